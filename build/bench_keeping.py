"""What a key costs for being kept, and how long a game takes to catch up, with no terminal."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import median
from time import perf_counter
from unittest.mock import patch

from shared.errors import EndOfInput
from shared.runner import catalogue
from shared.runner.program import Context, load
from shared.saving.game_file import SEEDS
from shared.screen.cells import Screen
from shared.terminals.headless import HeadlessTerminal

from bench_keys import KEYS, keys_for
from report import Report

_HOMES = ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


class SeedOne(Random):
    """A game that is kept takes its seed from this, and so is the game of --seed 1."""

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return 1 if start == SEEDS else super().randrange(start, stop, step)


class Stopwatch(HeadlessTerminal):
    def __init__(self, supply: Iterator[str | None]) -> None:
        super().__init__(supply, patience=1000)
        self.times: list[float] = []
        self._pressed: float | None = None

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if self._pressed is not None:
            self.times.append(perf_counter() - self._pressed)
        key = super().read(screen, seconds)
        self._pressed = None if key is None else perf_counter()
        return key


def _times(name: str, supply: Iterator[str | None], *flags: str) -> list[float]:
    """In milliseconds, from each key to the next wait."""
    program, terminal = load(name), Stopwatch(supply)
    with suppress(EndOfInput):
        while True:
            context = Context.start(terminal, program.parse([*flags, "--dir", os.environ["HOME"]]))
            program.play(context if flags else context._replace(chance=SeedOne()))
    return [1e3 * seconds for seconds in terminal.times]


def measure(report: Report) -> None:
    added, slowest, catching_up = {}, {}, {}
    for name in filter(catalogue.measure_of, catalogue.PROGRAMS):
        with (
            tempfile.TemporaryDirectory() as home,
            patch.dict(os.environ, dict.fromkeys(_HOMES, home)),
        ):
            kept = _times(name, keys_for(name, KEYS))
            catching_up[name] = _times(name, iter("c"))[0]
            unkept = _times(name, keys_for(name, KEYS), "--seed", "1")
        added[name] = median(kept) - median(unkept)
        slowest[name] = sorted(kept)[len(kept) * 99 // 100]
    for what, figures, target in (
        ("Added to the median key by keeping it", added, 0.5),
        ("A kept key at the 99th percentile", slowest, 1e3 / 60),
        (f"Catching up on at most {KEYS:,} keys", catching_up, 3000),
    ):
        worst = max(figures, key=figures.__getitem__)
        report.at_most(f"{what}, in {worst}, ms", figures[worst], target)
