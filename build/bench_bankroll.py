"""`proker bankroll` from cold, beside `proker return` from cold, on tables drawn by seed."""

from random import Random

from proker_timing import cold

from proker.poker.variants import GAMES

from report import Report

_SESSIONS = (
    ("10,000 hands", "--bets 200 --hands 10000", 5),
    ("10,000 hands on ten lines", "--bets 2000 --hands 10000 --plays 10", 8),
    ("100,000 hands with 1% cash back", "--bets 2000 --hands 100000 --cash-back 1", 25),
    ("100,000 hands on 100 lines", "--bets 50000 --hands 100000 --plays 100", 25),
)


def measure(report: Report) -> None:
    chance = Random(35)
    for name in ("jacks", *chance.sample(sorted(GAMES), 3)):
        table = ("--game", name, "--pays", chance.choice(sorted(GAMES[name].tables)))
        unit = cold(5, "return", *table)
        print(f"{name} {table[-1]}, in cold returns of {unit * 1e3:.0f} ms")
        for what, flags, most in _SESSIONS:
            took = cold(3, "bankroll", *table, *flags.split())
            report.at_most(f"  {what}, {took:.2f} s", took / unit, most)
