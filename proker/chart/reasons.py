"""Why one hold is the right one: the chart's line that says so, or the card that overrules it."""

from collections.abc import Sequence
from functools import lru_cache

from proker.chart.chart import Chart, Hand
from proker.poker.hands import STRAIGHTS, kept
from proker.poker.pay_table import PayTable
from proker.solver.one_hand import ranked, solve
from proker.words import chart as words
from proker.words.patterns import FLUSH, STRAIGHT, filled
from proker.words.phrase import Phrase
from shared.cards import Card

ROOM = 140  # letters, which always wrap into two rows of the screen


def reason(chart: Chart, hand: Sequence[Card], mask: int | None = None) -> Phrase:
    """`mask` is the player's hold, if there is one to compare."""
    row, usual = chart.play(hand)
    holds = solve(hand, chart.table)
    best = ranked(holds)[0]
    if holds[usual].score < best.score and (
        mask is None or holds[mask].score >= holds[usual].score
    ):
        return _exception(chart.table, tuple(hand), row, usual, best.mask)
    line = filled(words.LINE, row + 1, chart.hold_words(row))
    if mask is None or holds[mask].score == holds[usual].score:
        return line
    listed = chart.listed(hand)
    if not (yours := listed.get(mask)):
        extra = kept(hand, mask & ~usual)
        if usual and not usual & ~mask:
            return filled(words.NEEDLESS, line, _spelt(extra))
        return filled(words.NOT_LISTED, line)
    if yours.row == row:
        return filled(
            words.NAMED_FIRST if yours.column > listed[usual].column else words.HIGHER, line
        )
    in_full = filled(words.BEFORE, line, yours.row + 1, chart.hold_words(yours.row))
    briefly = filled(words.BEFORE_BRIEFLY, line, yours.row + 1)
    return in_full if max(map(len, in_full)) <= ROOM else briefly


def _spelt(cards: Sequence[Card]) -> Phrase:
    labels = " ".join(card.label for card in cards)
    return Phrase(labels, labels) if cards else words.NO_CARD


@lru_cache(8)
def _exception(table: PayTable, hand: Hand, row: int, usual: int, better: int) -> Phrase:
    """The deciding card is the discard that most others could replace, to make the chart right."""

    def is_chart_right(place: int, card: Card) -> bool:
        holds = solve([*hand[:place], card, *hand[place + 1 :]], table)
        return holds[usual].score >= holds[better].score

    def stand_ins(place: int) -> list[Card]:
        naturals = (it for it in table.variant.deck if it.rank != table.variant.wild)
        return [card for card in naturals if card not in hand and is_chart_right(place, card)]

    others = {place: stand_ins(place) for place in kept(range(5), ~(usual | better))}
    held = kept(hand, usual)
    if not any(others.values()):
        return filled(words.TOO_FINE, row + 1, _spelt(kept(hand, better)), _spelt(held))
    place = max(others, key=lambda it: len(others[it]))
    card, naturals = hand[place], [it for it in held if it.rank != table.variant.wild]
    ranks = {it.rank for it in (card, *naturals)}
    same_rank = [it for it in others[place] if it.rank == card.rank]
    if naturals and all(it.suit == card.suit for it in naturals) and same_rank:
        spoilt = FLUSH
    elif naturals and len(ranks) > len(naturals) and any(ranks <= run for run in STRAIGHTS):
        spoilt = STRAIGHT
    else:
        return filled(words.TIPS, row + 1, card.label, others[place][0].label)
    return filled(words.SPOILS, row + 1, card.label, _spelt(held), spoilt)
