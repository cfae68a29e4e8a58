"""What each game's chart gives up beside perfect play, and how long `proker chart` takes."""

import json
from fractions import Fraction
from random import Random

from proker_timing import cold, run

from proker.poker.variants import GAMES

from report import Report

# The target is 25 cold returns. These are the misses that docs/performance.md states.
_USUAL_TIME, _TIME_WITH_A_JOKER = 50, 75


def _measure(report: Report, table: str, most_lost: float = 0.03, length: int = 70) -> None:
    flags = table.split()
    unit, best = cold(3, "return", *flags), json.loads(run("return", *flags)[1])["return"]
    took, answer = run("chart", *flags, "--lines", str(length))
    chart = json.loads(answer)
    print(f"{chart['machine']['title']}: {len(chart['lines'])} lines")
    loss = 100_000 * float(Fraction(best) - Fraction(chart["return"]))
    report.at_most("  thousandths of a point lost", loss, 1000 * most_lost)
    most = _TIME_WITH_A_JOKER if "joker" in table or length < 70 else _USUAL_TIME
    report.at_most(f"  {took:.1f} s, in cold returns", took / unit, most)


def measure(report: Report) -> None:
    _measure(report, "--game jacks", 0.002)
    _measure(report, "--game jacks", 0.09, length=16)
    for name in list(GAMES)[1:]:
        _measure(report, f"--game {name}")
    chance = Random(35)
    for name in chance.sample(sorted(GAMES), 3):
        table, meter = chance.choice(sorted(GAMES[name].tables)), chance.randrange(1300, 2500)
        pays = ",".join(map(str, (meter, *GAMES[name].tables[table][1:])))
        _measure(report, f"--game {name} --pays {pays}")
