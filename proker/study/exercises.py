"""Hands to drill with."""

from collections.abc import Iterator
from math import exp
from random import Random

from proker.chart.chart import Chart, Hand
from proker.chart.patterns import patterns_of
from proker.poker.pay_table import PayTable
from proker.solver.one_hand import solve
from proker.study.history import History, Tally, kind_of

_SLOPPINESS = 0.25  # in bets: the odds of taking a hold fall by e for each so much that it loses
_WORST_COST = 0.07  # in bets: about the most that one rival can cost such a player
_USUAL = Tally(10, 8)  # stands in for the decisions that a player has not yet made
_PATIENCE, _CHANGES = 2000, 150


def likely_cost(hand: Hand, table: PayTable) -> tuple[str, float]:
    """The kind of decision, and what a fallible player loses by it on average, in bets.

    Such a player weighs the best hold of each kind that has a name, and is the likelier to take a
    wrong one the less it loses. So a toss-up costs little, and so does a hand that plays itself.
    """
    variant, holds = table.variant, solve(hand, table)
    named = (it for it, fit in zip(holds, patterns_of(table).in_hand(hand), strict=True) if fit)
    rivals = {kind_of(hand, it.mask, variant): it for it in sorted(named, key=lambda it: it.score)}
    kind = max(rivals, key=lambda it: rivals[it].score)
    if kind in ("made", "pair", "high_cards"):
        del rivals["fresh"]  # nobody is tempted to throw these away
    losses = [float(rivals[kind].expected - it.expected) for it in rivals.values()]
    odds = [exp(-loss / _SLOPPINESS) for loss in losses]
    return kind, sum(loss * it for loss, it in zip(losses, odds, strict=True)) / sum(odds)


def costly_decisions(table: PayTable, chance: Random, history: History) -> Iterator[Hand]:
    """Fair deals, each kept as often as it is costly, and as this player gets its kind wrong."""
    slips = {kind: _slips(tally) for kind, tally in history.kinds.items()}
    worst, misses = max(_slips(Tally()), *slips.values(), 0), 0
    while (misses := misses + 1) < _PATIENCE:
        hand = tuple(chance.sample(table.variant.deck, 5))
        kind, cost = likely_cost(hand, table)
        if chance.random() < cost / _WORST_COST * slips.get(kind, _slips(Tally())) / worst:
            misses = 0
            yield hand


def _slips(tally: Tally) -> float:
    hands, right, *_ = tally.plus(_USUAL)
    return 1 - right / hands


def of_one_line(chart: Chart, row: int, chance: Random) -> Iterator[Hand]:
    """Hands for one line of a chart, found by varying its example, since some lines are rare."""
    variant, hand = chart.table.variant, list(chart.examples[row])
    while True:
        for _ in range(_CHANGES):
            other = [*chance.sample(hand, 4), chance.choice(variant.deck)]
            if len(set(other)) == 5 and (played := chart.play(other))[0] == row:
                holds = solve(other, chart.table)
                if holds[played[1]].score == max(hold.score for hold in holds):
                    hand = other
        suits = chance.sample(range(4), 4)
        yield tuple(
            card if card.rank == variant.wild else card._replace(suit=suits[card.suit])
            for card in chance.sample(hand, 5)
        )
