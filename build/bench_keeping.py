"""How long a saved game takes to come back, after a few moves and after very many."""

import os
import tempfile
from contextlib import suppress
from itertools import chain, repeat
from random import Random
from statistics import median
from time import process_time
from unittest.mock import patch

from shared.errors import EndOfInput
from shared.runner.program import Context, load
from shared.runner.replay import parse_keys
from shared.saving.user import user_folder
from shared.terminals.headless import HeadlessTerminal

from report import Report

HOMES = ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
FEW, MANY, TRIES = 10, 10_000, 25
# Games that need never end: the keys that open one, and those of each move.
_GAMES = {
    "chucklck": ("0.01<Enter>3<Enter>", "<Enter>3<Enter>"),
    "keno": ("<Enter>", "s"),
    "artillry": ("45<Enter><Point:press,9,30>", "<Point:drag,9,31><Point:drag,8,30>"),
}


def _play(name: str, keys: str, times: int = 1, opening: str = "") -> None:
    program = load(name)
    supply = chain(parse_keys(opening), *repeat(list(parse_keys(keys)), times))
    context = Context.start(HeadlessTerminal(supply), program.parse(["--dir", os.environ["HOME"]]))
    with suppress(EndOfInput):
        program.play(context._replace(chance=Random(1)))


def _seconds_to_continue(name: str, moves: int) -> float:
    opening, move = _GAMES[name]
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, dict.fromkeys(HOMES, home)):
        _play(name, move, moves, opening)
        times = []
        for _ in range(TRIES):
            start = process_time()
            _play(name, "c")
            times.append(process_time() - start)
        if not any(it.endswith(".json") for it in os.listdir(user_folder() / "waiting")):
            raise RuntimeError(f"no game of {name} was waiting")
    return median(times)


def measure(report: Report) -> None:
    for name in _GAMES:
        few, many = (_seconds_to_continue(name, moves) for moves in (FEW, MANY))
        what = f"Continuing {name} after {MANY:,} moves, over {FEW} ({1e3 * few:.1f} ms)"
        report.at_most(what, many / few, 1.5)
