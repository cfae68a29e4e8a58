"""Runs every benchmark, or those named. The status is 1 if a figure misses its target."""

import subprocess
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
    names = sys.argv[1:] or BENCHMARKS
    if len(names) > 1:
        # Each has its own process, since a child's peak memory starts from that of its parent.
        failed = [it for it in names if subprocess.call([sys.executable, __file__, it])]
        sys.exit(f"Missed in: {', '.join(failed)}" if failed else 0)
    print(f"\n{names[0]}", flush=True)
    import_module(f"bench_{names[0]}").measure(report := Report())
    sys.exit(bool(report.missed))
