"""Runs every benchmark, or those named. The status is 1 if a figure misses its target."""

import sys
from importlib import import_module

from report import Report

BENCHMARKS = (
    "solver",
    "charts",
    "bankroll",
    "exe",
    "keys",
    "keeping",
    "window",
    "pictures",
    "dtq",
    "kismet",
    "life",
    "liars",
    "review",
    "ledger",
    "commands",
)

if __name__ == "__main__":
    report = Report()
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}")
        import_module(f"bench_{name}").measure(report)
    sys.exit(bool(report.missed))
