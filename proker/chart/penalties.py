"""The exceptions to a chart that matter most, and the penalty cards by which to know them.

One pass over every deal finds which hold should most often give way to which. Another collects the
deals that offer both, so that a rule is charged for those in which it is wrong.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

from proker.chart.chart import Chart, Hand, Penalty, Place, Sign
from proker.chart.patterns import patterns_of
from proker.chart.survey import Layout, batches
from proker.poker.hands import kept
from proker.solver.returns import all_draws
from proker.work import Steps, stage
from shared.cards import RANKS

_MOST_PENALTIES, _SWAPS_TRIED = 10, 16
_NEGLIGIBLE = Fraction(1, 10**7)  # of the bet
_PRICE_OF_A_SIGN = 0.1  # a rule with one more must gain so much more


class _Mark(NamedTuple):
    place: Place  # in the chart
    wilds: int
    suited: bool
    key: int


_Swap = tuple[_Mark, _Mark]  # the chart's hold, and a better one


class _Case(NamedTuple):
    layout: Layout
    choice: int
    usual: int
    better: int
    gain: int  # in each of the layout's deals


def find_penalties(chart: Chart) -> Steps[list[Penalty]]:
    fitting, nowhere = patterns_of(chart.table.variant).fitting, Place(len(chart.lines), 0, 0)

    @cache
    def mark(wilds: int, suited: bool, key: int) -> _Mark:
        return _Mark(chart.place_of(fitting(wilds, suited, key)) or nowhere, wilds, suited, key)

    swaps = yield from stage(0, 0.45, _costliest(chart, mark))
    cases = yield from stage(0.45, 0.9, _cases(chart, mark, swaps))
    found = []
    for listed in cases.values():
        found.append(_best_rule(chart, listed))
        yield 0.9 + 0.1 * len(found) / len(cases)
    worthy = [it for it in found if it and it.gain > _NEGLIGIBLE]
    return sorted(worthy, key=lambda it: -it.gain)[:_MOST_PENALTIES]


def _costliest(chart: Chart, mark: Callable[[int, bool, int], _Mark]) -> Steps[list[_Swap]]:
    lost = Counter[_Swap]()
    for layout, rows, share in batches(chart.table, mark):
        for marks, scores in rows:
            usual, best = min(marks), max(scores)
            if loss := best - scores[marks.index(usual)]:
                lost[usual, marks[scores.index(best)]] += layout.deals * loss
        yield share
    return [swap for swap, _ in lost.most_common(_SWAPS_TRIED) if swap[0] != swap[1]]


def _cases(
    chart: Chart, mark: Callable[[int, bool, int], _Mark], swaps: Sequence[_Swap]
) -> Steps[dict[_Swap, list[_Case]]]:
    rivals, cases = defaultdict[_Mark, list[_Mark]](list), defaultdict[_Swap, list[_Case]](list)
    for usual, better in swaps:
        rivals[usual].append(better)
    for layout, rows, share in batches(chart.table, mark):
        for choice, (marks, scores) in enumerate(rows):
            usual = min(marks)
            for better in rivals.get(usual, ()):
                if better in marks:
                    old, new = marks.index(usual), marks.index(better)
                    case = _Case(layout, choice, old, new, scores[new] - scores[old])
                    cases[usual, better].append(case)
        yield share
    return cases


def _signs(hand: Hand, both: int, wild: int) -> Iterator[Sign]:
    """All that are true of this hand. `both` is the cards that either hold keeps."""
    held, others = ([it for it in kept(hand, part) if it.rank != wild] for part in (both, ~both))
    ranks = [card.rank for card in held]
    for card in sorted(held, reverse=True):
        if ranks.count(card.rank) == 1:
            yield Sign(card.rank, True, any(it.suit == card.suit for it in others))
    for rank in RANKS:
        yield Sign(rank, False, any(it.rank == rank for it in others))


def _best_rule(chart: Chart, cases: Sequence[_Case]) -> Penalty | None:
    variant = chart.table.variant
    alike = defaultdict[tuple[Sign, ...], list[_Case]](list)
    for it in cases:
        hand = it.layout.hand(it.choice)
        alike[tuple(_signs(hand, it.usual | it.better, variant.wild))].append(it)
    gains = Counter[tuple[Sign, ...]]()
    for signs, listed in alike.items():
        gain = sum(it.gain * it.layout.deals for it in listed)
        for rule in ((), *combinations(signs, 1), *combinations(signs, 2)):
            gains[rule] += gain
    rule = max(gains, key=lambda it: gains[it] / (1 + _PRICE_OF_A_SIGN) ** len(it))
    if gains[rule] <= 0:
        return None
    met = [it for signs, listed in alike.items() if {*rule} <= {*signs} for it in listed]
    clearest = max(met, key=lambda it: it.gain)
    return Penalty(
        clearest.layout.hand(clearest.choice),
        clearest.better,
        rule,
        sum(it.layout.deals for it in met),
        Fraction(gains[rule], all_draws(variant) * chart.table.coins),
    )
