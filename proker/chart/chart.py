"""A chart, and how it plays a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from proker.chart.patterns import Fit, Pattern, Patterns, line_words, patterns_of
from proker.poker.pay_table import PayTable
from proker.solver.one_hand import solve
from proker.words.patterns import SECTIONS, capital, joined
from proker.words.phrase import Phrase
from shared.cards import Card

Hand = tuple[Card, ...]


class Sign(NamedTuple):
    """Something about the cards that neither of two holds keeps."""

    rank: int
    is_suit: bool  # if so, it is about the suit of the held card of that rank, and not the rank
    is_there: bool


class Penalty(NamedTuple):
    """An exception: where these signs are found, another hold is better than the chart's."""

    example: Hand
    better: int
    signs: tuple[Sign, ...]
    deals: int  # in which it applies
    gain: Fraction  # to the return


class Place(NamedTuple):
    """Of two holds, the chart takes the one whose place comes first."""

    row: int
    column: int
    lowness: int


@dataclass
class Chart:
    table: PayTable
    lines: Sequence[Sequence[int]]  # of patterns, by number
    value: Fraction = Fraction()  # the return of playing by it
    examples: Sequence[Hand] = ()  # a hand for each line
    penalties: Sequence[Penalty] = ()  # those that gain most come first

    @cached_property
    def vocabulary(self) -> Patterns:
        return patterns_of(self.table)

    @cached_property
    def places(self) -> dict[int, tuple[int, int]]:
        """The row and column of each pattern that is listed."""
        return {it: (row, n) for row, line in enumerate(self.lines) for n, it in enumerate(line)}

    def place_of(self, fit: Fit | None) -> Place | None:
        if not fit or not (listed := [self.places[it] for it in fit[1] if it in self.places]):
            return None
        return Place(*min(listed), -fit[0])

    def listed(self, hand: Sequence[Card]) -> dict[int, Place]:
        """The holds that some line names."""
        places = map(self.place_of, self.vocabulary.in_hand(hand))
        return {hold: place for hold, place in enumerate(places) if place}

    def play(self, hand: Sequence[Card]) -> tuple[int, int]:
        """The line that applies, from 0, and the hold."""
        listed = self.listed(hand)
        first = min(listed.values())
        tied = [hold for hold, place in listed.items() if place == first]
        if len(tied) > 1:  # the same ranks, in other suits
            solved = solve(hand, self.table)
            tied.sort(key=lambda hold: -solved[hold].score)
        return first.row, tied[0]

    def patterns(self, row: int) -> list[Pattern]:
        return [self.vocabulary.all[number] for number in self.lines[row]]

    def section(self, row: int) -> Phrase | None:
        """In a game with wild cards, which hands the line is for."""
        in_deck, dealt = self.table.variant.wild_cards, self.patterns(row)[0].wilds
        return SECTIONS[in_deck][dealt] if in_deck and dealt is not None else None

    def hold_words(self, row: int) -> Phrase:
        return capital(line_words(self.patterns(row)))

    def words(self, row: int) -> Phrase:
        """With its section, for where it is quoted alone."""
        if section := self.section(row):
            return joined([section, line_words(self.patterns(row))], Phrase(" - ", " - "))
        return self.hold_words(row)
