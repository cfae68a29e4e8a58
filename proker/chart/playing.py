"""Plays every deal by a chart, on its own pay table or on another."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import NamedTuple

from proker.chart.chart import Chart
from proker.chart.layouts import Layout, Marks, highest_score, layouts
from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.solver.lanes import Lanes
from proker.solver.returns import all_draws, expected_return
from proker.work import Steps, stage

STILL_RIGHT = Fraction(2, 10_000)  # of the bet: how much more a chart may lose at another meter
_HIGHEST_METER = 8  # times today's: the range is not followed further
_PAUSES_IN_ONE = 40  # marking is quicker here than in the survey, and each pause redraws a bar
_KEY_BITS, _COLUMN_BITS, _ROW_BITS, _HOLD_BITS = 42, 7, 8, 5

MeterRanges = dict[int, tuple[int, int]]  # in cents, by the place of the hand


class Played(NamedTuple):
    layout: Layout
    holds: int  # a column of those that the chart takes
    scores: int  # and one of their scores
    each_score: list[int]  # the same, by choice of ranks


def play_all(chart: Chart, table: PayTable, note: Callable[[Played], None]) -> Steps[int]:
    """Gives each layout to `note` as it is played, and returns the total of the scores.

    A hold's place in the chart rides above its score, so the largest lane is the chart's choice.
    Where that leaves the same ranks in two suits, the one that scores more is taken.
    """
    score_bits = highest_score(table).bit_length()
    low_bits = score_bits + _HOLD_BITS
    largest = 1 << low_bits + _KEY_BITS + _COLUMN_BITS + _ROW_BITS
    width = Lanes.width_for(largest)

    @cache
    def priority(wilds: int, is_suited: bool, key: int) -> bytes:
        if not (place := chart.place_of(chart.vocabulary.fitting(wilds, is_suited, key))):
            return bytes(width)
        earliness = (len(chart.lines) - place.row + 1 << _COLUMN_BITS) - 1 - place.column
        return Lanes.lane((earliness << _KEY_BITS | key) << low_bits, width)

    def priorities(layout: Layout, hold: int, is_suited: bool) -> Steps[int]:
        return Lanes.column((yield from layout.marks(priority, hold, is_suited)))

    marks, total = Marks(priorities), 0

    def list_holds(layout: Layout, listed: list[int]) -> Steps[None]:
        ones = layout.lanes.ones
        for hold in range(32):
            if column := (yield from marks.of(layout, layout.kind(hold))):
                listed.append(column + (layout.scores(hold) << _HOLD_BITS) + hold * ones)

    for layout in layouts(table, largest):
        ones, listed = layout.lanes.ones, list[int]()
        yield from islice(list_holds(layout, listed), _PAUSES_IN_ONE, None, _PAUSES_IN_ONE)
        chosen = layout.lanes.maximum(listed)
        scores = chosen >> _HOLD_BITS & ones * ((1 << score_bits) - 1)
        numbers = layout.lanes.numbers(scores)
        total += layout.deals * sum(numbers)
        note(Played(layout, chosen & ones * 31, scores, numbers))
        yield layout.share
    return total


def return_on(chart: Chart, table: PayTable) -> Steps[Fraction]:
    """The return of playing by the chart. The table's game must have the chart's wild cards."""
    if table.variant.wild != chart.table.variant.wild:
        raise ValueError("a chart is for one kind of wild card")
    total = yield from play_all(chart, table, lambda _: None)
    return Fraction(total, all_draws(table.variant) * table.coins)


def meter_ranges(chart: Chart, machine: CasinoMachine) -> Steps[MeterRanges]:
    """For each of the machine's meters, with the others as they stand."""
    found, count = {}, len(machine.metered)
    for done, place in enumerate(machine.metered):
        steps = meter_range(chart, machine, place)
        found[place] = yield from stage(done / count, (done + 1) / count, steps)
    return found


def meter_range(chart: Chart, machine: CasinoMachine, place: int) -> Steps[tuple[int, int]]:
    """The least and most cents on that meter at which the machine's chart is still right.

    The search goes down to what the glass pays, in steps of about a hundredth of today's meter.
    """
    today = machine.cents[place]
    step = max(1, 10 ** (len(str(today)) - 3))
    higher = yield from stage(0, 0.4, return_on(chart, machine.with_meter(place, 2 * today).table))
    slope = (higher - chart.value) / today  # the chart's holds do not change with the meter
    allowed = expected_return(chart.table) - chart.value + STILL_RIGHT

    def last_right(meters: range) -> Steps[int]:
        """The loss is convex in the meter, so the right ones all come first."""
        right, wrong = -1, len(meters)
        while wrong - right > 1:
            cents = meters[middle := (right + wrong) // 2]
            perfect = expected_return(machine.with_meter(place, cents).table)
            is_right = perfect - chart.value - slope * (cents - today) <= allowed
            right, wrong = (middle, wrong) if is_right else (right, middle)
            yield 1 / (wrong - right).bit_length()
        return meters[right] if right >= 0 else today

    start, reset = today - today % step, machine.glass[place] * machine.denomination
    low = yield from stage(0.4, 0.7, last_right(range(start, max(1, reset) - 1, -step)))
    high = yield from stage(0.7, 1, last_right(range(start + step, _HIGHEST_METER * today, step)))
    return low, high
