"""PLIFE's long runs as whole commands, in CPU time, beside Golly's. Needs bgolly."""

import os
import sys
import tempfile
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from subprocess import DEVNULL, PIPE, Popen
from typing import NamedTuple

from pasgames.plife import reading, writing
from pasgames.plife.pattern import Pattern

from report import Report

LIDKA = "x = 9, y = 15\nbo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!\n"
SOUP_SEEDS, SOUP_SIDE = (101, 102, 103), 600


class Run(NamedTuple):
    printed: str
    seconds: float
    megabytes: float


def _run(*command: object) -> Run:
    child = Popen(list(map(str, command)), stdout=PIPE, stderr=DEVNULL, text=True)
    assert child.stdout
    printed = child.stdout.read()
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0, command
    return Run(printed, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)


def _race(pattern: Path, steps: int) -> tuple[Run, Run, Run]:
    """PLIFE, HashLife and QuickLife, once it is known that they reach the same cells."""
    ours = _run(Path(sys.executable).with_name("plife"), "--rle", "--steps", steps, pattern)
    golly = "bgolly", "-q", "-q", "-m", steps, "-a"
    hashed, quick = (_run(*golly, it, pattern) for it in ("HashLife", "QuickLife"))
    _run(*golly, "QuickLife", "-o", theirs := pattern.with_name("theirs.rle"), pattern)
    assert reading.parse(ours.printed) == reading.read(theirs)
    return ours, hashed, quick


def _report(
    report: Report,
    name: str,
    races: list[tuple[Run, Run, Run]],
    target: float,
) -> None:
    ours, hashed, quick = (median(it.seconds for it in runs) for runs in zip(*races, strict=True))
    print(f"{name}: {ours:.2f} s; HashLife {hashed:.2f} s; QuickLife {quick:.2f} s")
    ratio = median(ours.seconds / hashed.seconds for ours, hashed, _ in races)
    report.at_most(f"{name}: times bgolly's HashLife", ratio, target)
    report.at_most(f"{name}: peak MB", max(ours.megabytes for ours, _, _ in races), 300)


def _soup(folder: Path, seed: int) -> Path:
    chance = Random(seed)
    cells = {at for at in product(range(SOUP_SIDE), range(SOUP_SIDE)) if chance.random() < 0.5}
    return writing.save(folder / "soup.rle", Pattern(cells))


def measure(report: Report) -> None:
    with tempfile.TemporaryDirectory() as name:
        (lidka := Path(name, "lidka.rle")).write_text(LIDKA)
        _report(report, "Lidka, 29,055 generations", [_race(lidka, 29_055) for _ in range(3)], 4)
        soups = [_race(_soup(Path(name), seed), 1000) for seed in SOUP_SEEDS]
        _report(report, "A soup of 600 by 600, 1,000 generations", soups, 0.75)
