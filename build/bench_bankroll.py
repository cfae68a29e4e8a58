"""`proker bankroll` from cold, beside `proker return` from cold."""

import compileall
import subprocess
import sys
from pathlib import Path
from statistics import median

from bench_solver import seconds
from report import Report

_SESSION = ("bankroll", "--bets", "200", "--hands", "10000")
_METER = ("--coins", "5", "--pays", "4683,250,125,40,25,20,15,10,5")


def cold(times: int, *words: str) -> float:
    def run() -> None:
        command = [sys.executable, "-m", "proker", *words, "--json"]
        subprocess.run(command, check=True, capture_output=True)

    return median(seconds(run) for _ in range(times))


def measure(report: Report) -> None:
    for package in ("proker", "shared"):  # as installing does, whatever the environment says
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    for name, flags in (
        ("9/6", ()),
        ("Double Double Bonus", ("--game", "double-double-bonus")),
        ("a meter", _METER),
    ):
        unit, took = cold(7, "return", *flags), cold(5, *_SESSION, *flags)
        report.at_most(f"10,000 hands of {name}, {took * 1e3:.0f} ms: cold returns", took / unit, 5)
    unit = cold(7, "return")
    for more in (("--cash-back", "0.5"), ("--plays", "10")):
        took = cold(1, *_SESSION, *more)
        print(f"9/6 with {' '.join(more)}: {took:.1f} s, or {took / unit:.0f} cold returns")
