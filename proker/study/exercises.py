"""Hands to drill with."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from proker.chart.chart import Chart
from proker.poker.pay_table import PayTable
from proker.solver.one_hand import ranked, solve
from proker.study.history import kind_of
from shared.cards import Card

CLOSE = Fraction(1, 20)  # of a bet
_PATIENCE, _CHANGES = 2000, 150


def close_decisions(table: PayTable, chance: Random) -> Iterator[tuple[Card, ...]]:
    """The two best holds are of different kinds, and nearly as good as each other."""
    variant, misses = table.variant, 0
    while (misses := misses + 1) < _PATIENCE:
        hand = tuple(chance.sample(variant.deck, 5))
        best, second, *_ = ranked(solve(hand, table))
        kinds = {kind_of(hand, hold.mask, variant) for hold in (best, second)}
        if 0 < best.expected - second.expected < CLOSE and len(kinds) == 2:
            misses = 0
            yield hand


def of_one_line(chart: Chart, row: int, chance: Random) -> Iterator[tuple[Card, ...]]:
    """Some lines come once in many thousand deals, so this wanders from the line's example."""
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
