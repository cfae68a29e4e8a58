"""From a key to the end of its frame, for every program, on a real pseudo-terminal."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from random import Random
from time import perf_counter

import pexpect

from shared.errors import EndOfInput
from shared.runner import catalogue
from shared.runner.program import Context, load
from shared.runner.replay import parse_keys
from shared.screen import keys
from shared.screen.cells import Screen
from shared.screen.display import Display
from shared.terminals.blessed_terminal import BlessedTerminal

from bench_keeping import HOMES
from report import Report

KEYS = 1000
_USUAL = [*"0123456789" * 2, *[keys.ENTER] * 14, *keys.STEPS, *" yhsmdtbpeu"]
# For these, keys that lead to the heaviest screen, and the keys that are used there.
_SPECIAL = {
    "dtq": ("x" * 16 + "2 1 4 4 1 1 1 1", [*keys.STEPS, keys.SPACE, keys.SPACE]),
    "proker": ("", [*"12345" * 2, "b", "h", keys.ENTER, keys.ENTER, *keys.FUNCTION_KEYS[:7]]),
    "lpoker": (
        "b20<Enter>20<Enter>y" + "".join(f"P{n}<Enter>" for n in range(20)),
        [*keys.STEPS, *"dsl x", keys.ESCAPE],
    ),
    "makefile": ("", [*"abcdefgh", keys.ENTER]),
    "plife": ("", [*keys.STEPS, *"gr e", keys.ENTER]),
}


class Stopwatch(BlessedTerminal):
    """Hands over a key whenever the program has drawn and would wait."""

    def __init__(self, supply: Iterator[str | None]) -> None:
        super().__init__(Display())
        self.times: list[float] = []
        self._supply = supply
        self._pressed: float | None = None

    def _note_the_time(self) -> None:
        if self._pressed is not None:
            self.times.append(perf_counter() - self._pressed)
            self._pressed = None

    def show(self, screen: Screen) -> None:
        super().show(screen)
        self._note_the_time()

    def next_key(self, seconds: float | None) -> str | None:
        self._note_the_time()
        super().next_key(0)
        key = next(self._supply, "")
        if key == "":
            raise EndOfInput
        self._pressed = None if key is None else perf_counter()
        return key

    def drop_spare_keys(self) -> None:
        """Every key is timed."""

    def wait_for_quiet(self, screen: Screen) -> None:
        """These keys never pause, so the wait would eat them."""


def keys_for(name: str, count: int) -> Iterator[str | None]:
    """A game is played with the moves that its tests use, so that it gets somewhere."""
    opening, moves = _SPECIAL.get(name, ("", _USUAL))
    if name not in _SPECIAL:
        script = vars(import_module(f"tests.scenes.pasgames.{name}"))
        opening, moves = script.get("OPENING", ""), script.get("MOVES", moves)
    chosen = chain.from_iterable(map(_keys_of, Random(1).choices(moves, k=count)))
    return chain(parse_keys(opening), islice(chosen, count))


def _keys_of(move: str) -> Iterable[str | None]:
    return [move] if move == keys.SPACE else parse_keys(move)


def _time_keys(name: str, results: Path) -> None:
    program, terminal = load(name), Stopwatch(keys_for(name, KEYS))
    options = program.parse(["--dir", str(results.parent)])
    chance = Random(1)
    os.environ.update(dict.fromkeys(HOMES, str(results.parent)))
    with terminal.opened(), suppress(EndOfInput):
        while True:
            # With no --seed, each move is saved, as it is for a player.
            program.play(Context.start(terminal, options)._replace(chance=chance))
    results.write_text(json.dumps(terminal.times))


def measure(report: Report) -> None:
    slowest = {}
    for name in catalogue.PROGRAMS:
        with tempfile.TemporaryDirectory() as folder:
            results = Path(folder, "times")
            child = pexpect.spawn(
                sys.executable, [__file__, name, str(results)], dimensions=(25, 80)
            )
            child.logfile_read = output = BytesIO()
            while child.isalive():
                with suppress(pexpect.EOF):
                    child.read_nonblocking(1 << 20, None)
            if child.exitstatus != 0:
                raise RuntimeError(f"{name} failed: {output.getvalue()[-2000:]!r}")
            times = sorted(json.loads(results.read_text()))
        slowest[name] = 1e3 * times[len(times) * 99 // 100]
    print("99th percentile, ms:", ", ".join(f"{name} {ms:.1f}" for name, ms in slowest.items()))
    worst = max(slowest, key=slowest.__getitem__)
    report.at_most(f"Key to frame in the slowest program, {worst}, ms", slowest[worst], 1e3 / 60)


if __name__ == "__main__":
    _time_keys(sys.argv[1], Path(sys.argv[2]))
