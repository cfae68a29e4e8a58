"""What each game's chart gives up beside perfect play, and how long it and its steps take."""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from random import Random

from proker_timing import run

from proker.chart import USUAL_LINES
from proker.chart.deriving import derive
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.solver.one_hand import solve
from proker.work import Work

from report import Report

_COLD_RETURNS, _FRAME = 25, 16.7  # ms
# The misses that docs/performance.md states.
_STATED_TIME, _STATED_TIMES = 30, {"all-american": 38, "joker-two-pair": 50}
# In points. For these tables it is what release 1 lost, and for any other it is 0.03.
_MOST_LOST = {
    "jacks": 0.000995,
    "jacks --lines 16": 0.060151,
    "jacks --pays 2000,50,25,8,5,4,3,2,1": 0.000847,
    "tens": 0.004027,
    "bonus": 0.001684,
    "bonus-deluxe": 0.002108,
    "double-bonus": 0.005919,
    "double-double-bonus": 0.001944,
    "triple-double-bonus": 0.000844,
    "aces-and-faces": 0.001111,
    "super-double-bonus": 0.002761,
    "deuces": 0.004648,
    "deuces-nsu": 0.002455,
    "bonus-deuces": 0.003451,
    "joker-kings": 0.016352,
}


def _measure(report: Report, table: str) -> None:
    """Three charts are timed among seven cold returns, and the least of each is taken."""
    chart_flags, flags = (f"--game {it}".split() for it in (table, table.partition(" --lines")[0]))
    units, charts = [run("return", *flags)], []
    for _ in range(3):
        charts.append(run("chart", *chart_flags))
        units += [run("return", *flags) for _ in range(2)]
    took, unit = (min(seconds for seconds, _ in it) for it in (charts, units))
    chart, best = json.loads(charts[0][1]), json.loads(units[0][1])["return"]
    print(f"{chart['machine']['title']}: {len(chart['lines'])} lines")
    loss = 100_000 * float(Fraction(best) - Fraction(chart["return"]))
    report.at_most("  thousandths of a point lost", loss, 1000 * _MOST_LOST.get(table, 0.03))
    stated = _STATED_TIMES.get(table.split()[0], _STATED_TIME)
    report.at_most(f"  {took:.1f} s, in cold returns", took / unit, _COLD_RETURNS, stated)


def _step_times(game: str) -> list[float]:
    """In CPU milliseconds. As at the table, the odds of a hand have been shown first."""
    table = PayTable(GAMES[game])
    solve(table.variant.deck[:5], table)
    work, times = Work(derive(table, USUAL_LINES)), []
    while work.result is None:
        start = time.process_time()
        work.step()
        times.append(1000 * (time.process_time() - start))
    return times


def _measure_steps(report: Report) -> None:
    """A key may have to wait for one step. Each game has a new process, with nothing cached."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for game in GAMES:
            # Both runs have the same steps, so the lesser time leaves out the machine's hiccups.
            times = list(map(min, *pool.map(_step_times, [game] * 2)))
            report.at_most(f"{game}: the longest of {len(times):,} steps, ms", max(times), _FRAME)


def measure(report: Report) -> None:
    _measure_steps(report)
    for table in {**_MOST_LOST, **GAMES}:
        _measure(report, table)
    chance = Random(37)
    for name in chance.sample(sorted(GAMES), 3):
        table, meter = chance.choice(sorted(GAMES[name].tables)), chance.randrange(1300, 2500)
        pays = ",".join(map(str, (meter, *GAMES[name].tables[table][1:])))
        _measure(report, f"{name} --pays {pays}")
