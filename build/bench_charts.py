"""What each game's chart gives up beside perfect play, and how long it and its steps take."""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from random import Random

from proker_timing import cold, run

from proker.chart import USUAL_LINES
from proker.chart.deriving import derive
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.work import Work

from report import Report

# The target is 25 cold returns. These are the misses that docs/performance.md states.
_USUAL_TIME, _TIME_WITH_A_JOKER = 50, 75
_FRAME = 16.7  # ms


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


def _step_times(game: str) -> list[float]:
    """In CPU milliseconds."""
    work, times = Work(derive(PayTable(GAMES[game]), USUAL_LINES)), []
    while work.result is None:
        start = time.process_time()
        work.step()
        times.append(1000 * (time.process_time() - start))
    return times


def _measure_steps(report: Report) -> None:
    """A key may have to wait for one step. Each game has a new process, with nothing cached."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for game in ("jacks", "deuces", "joker-kings", Random(8).choice(sorted(GAMES))):
            times = pool.submit(_step_times, game).result()
            report.at_most(f"{game}: the longest of {len(times):,} steps, ms", max(times), _FRAME)


def measure(report: Report) -> None:
    _measure_steps(report)
    _measure(report, "--game jacks", 0.002)
    _measure(report, "--game jacks", 0.09, length=16)
    for name in list(GAMES)[1:]:
        _measure(report, f"--game {name}")
    chance = Random(35)
    for name in chance.sample(sorted(GAMES), 3):
        table, meter = chance.choice(sorted(GAMES[name].tables)), chance.randrange(1300, 2500)
        pays = ",".join(map(str, (meter, *GAMES[name].tables[table][1:])))
        _measure(report, f"--game {name} --pays {pays}")
