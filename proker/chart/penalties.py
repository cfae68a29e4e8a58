"""The exceptions to a chart that matter most, and the penalty cards by which to know them.

One pass over every deal finds which hold should most often give way to which. Another collects the
deals that offer both, so that a rule is charged for those in which it is wrong.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, compress, count
from typing import NamedTuple

from proker.chart.chart import Chart, Hand, Penalty, Sign
from proker.chart.layouts import Layout
from proker.chart.playing import Played, play_all
from proker.poker.hands import kept
from proker.solver.returns import all_draws
from proker.work import Steps, release, stage
from shared.cards import RANKS

_MOST_PENALTIES, _SWAPS_TRIED = 10, 16
_NEGLIGIBLE = Fraction(1, 10**7)  # of the bet
_PRICE_OF_A_SIGN = 0.1  # a rule with one more must gain so much more
_CASES_AT_A_TIME, _SETS_AT_A_TIME = 150, 20  # between pauses
_RANK_SIGNS = {(rank, it): Sign(rank, False, it) for rank in RANKS for it in (False, True)}

_Kind = tuple[int, bool, int]  # of a hold: the wild cards dealt, whether it is suited, and its key
_Swap = tuple[_Kind, _Kind]  # the chart's hold, and a better one


class _Case(NamedTuple):
    layout: Layout
    choice: int
    usual: int
    better: int
    gain: int  # in each of the layout's deals


class _Batch(NamedTuple):
    """A layout as the chart plays it. The lists are by choice of ranks."""

    layout: Layout
    holds: list[int]
    scores: list[int]
    usual: list[_Kind]


def audit(chart: Chart) -> Steps[tuple[Fraction, list[Penalty]]]:
    """The chart's exact return, and its exceptions."""
    table, lost, batches = chart.table, Counter[_Swap](), list[_Batch]()

    def note(played: Played) -> None:
        layout, holds, scores, each_score = played
        chosen, kinds = layout.lanes.numbers(holds), _kinds_in(layout)
        usual = [(*kinds[hold], layout.columns.keys[hold][at]) for at, hold in enumerate(chosen)]
        batches.append(batch := _Batch(layout, chosen, each_score, usual))
        _count_losses(batch, scores, lost)

    total = yield from stage(0, 0.6, play_all(chart, table, note))
    swaps = [swap for swap, _ in lost.most_common(_SWAPS_TRIED) if swap[0] != swap[1]]
    cases = yield from stage(0.6, 0.8, _cases(batches, swaps))
    yield from (0.8 for _ in release(batches, 10))
    found = []
    for done, listed in enumerate(cases.values()):
        found.append((yield from _best_rule(chart, listed, 0.8 + 0.2 * done / len(cases))))
    yield 1
    worthy = sorted((it for it in found if it and it.gain > _NEGLIGIBLE), key=lambda it: -it.gain)
    return Fraction(total, all_draws(table.variant) * table.coins), worthy[:_MOST_PENALTIES]


def _kinds_in(layout: Layout) -> list[tuple[int, bool]]:
    """By hold, the part of its kind that does not depend on the ranks."""
    wilds = layout.columns.shape.wilds.bit_count()
    return [(wilds, layout.kind(hold)[1]) for hold in range(32)]


def _count_losses(batch: _Batch, scores: int, lost: Counter[_Swap]) -> None:
    layout, lanes, kinds = batch.layout, batch.layout.lanes, _kinds_in(batch.layout)
    # The hold rides below its score, and the first of two that tie wins.
    best = lanes.maximum((layout.scores(it) << 5) + (31 - it) * lanes.ones for it in range(32))
    for choice, excess in enumerate(lanes.numbers(best - (scores << 5))):
        if excess >> 5:
            hold = 31 - (excess & 31)
            better = (*kinds[hold], layout.columns.keys[hold][choice])
            lost[batch.usual[choice], better] += layout.deals * (excess >> 5)


def _cases(batches: Sequence[_Batch], swaps: Sequence[_Swap]) -> Steps[dict[_Swap, list[_Case]]]:
    """Every deal in which the chart takes the first hold of a swap, and the second is there too."""
    rivals, cases = defaultdict[_Kind, list[_Kind]](list), defaultdict[_Swap, list[_Case]](list)
    for usual, better in swaps:
        rivals[usual].append(better)
    for layout, holds, scores, usuals in batches:
        kinds, keys = _kinds_in(layout), layout.columns.keys
        for done, choice in enumerate(compress(count(), map(rivals.__contains__, usuals)), 1):
            if not done % _CASES_AT_A_TIME:
                yield layout.share
            held = [column[choice] for column in keys]
            for better in rivals[usuals[choice]]:
                if better[2] not in held:
                    continue
                fitting = (it for it in range(32) if (*kinds[it], held[it]) == better)
                if (new := next(fitting, None)) is not None:
                    gain = layout.lanes.number(layout.scores(new), choice) - scores[choice]
                    case = _Case(layout, choice, holds[choice], new, gain)
                    cases[usuals[choice], better].append(case)
        yield layout.share
    return cases


def _signs(hand: Hand, both: int, wild: int) -> Iterator[Sign]:
    """All that are true of this hand. `both` is the cards that either hold keeps."""
    held, others = ([it for it in kept(hand, part) if it.rank != wild] for part in (both, ~both))
    ranks = [card.rank for card in held]
    for card in sorted(held, reverse=True):
        if ranks.count(card.rank) == 1:
            yield Sign(card.rank, True, any(it.suit == card.suit for it in others))
    there = {it.rank for it in others}
    yield from (_RANK_SIGNS[rank, rank in there] for rank in RANKS)


def _best_rule(chart: Chart, cases: Sequence[_Case], share: float) -> Steps[Penalty | None]:
    """`share` is how much of the audit is done."""
    variant = chart.table.variant
    alike = defaultdict[tuple[Sign, ...], list[_Case]](list)
    for done, it in enumerate(cases):
        if not done % _CASES_AT_A_TIME:
            yield share
        hand = it.layout.hand(it.choice)
        alike[tuple(_signs(hand, it.usual | it.better, variant.wild))].append(it)
    gains = Counter[tuple[Sign, ...]]()
    for done, (signs, listed) in enumerate(alike.items()):
        if not done % _SETS_AT_A_TIME:
            yield share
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
