"""A chart: how it is derived, and how it plays a hand."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from proker.chart.patterns import Pattern, line_words, patterns_of
from proker.chart.search import Search
from proker.chart.survey import Group, survey
from proker.poker.pay_table import PayTable
from proker.solver.one_hand import solve
from proker.solver.returns import all_draws
from proker.words.phrase import Phrase
from shared.cards import Card


@dataclass
class Chart:
    table: PayTable
    lines: Sequence[Sequence[int]]  # of patterns, by number
    value: Fraction = Fraction()  # the return of playing by it
    examples: list[tuple[Card, ...]] = field(default_factory=list)  # a hand for each line

    @cached_property
    def _places(self) -> dict[int, tuple[int, int]]:
        return {it: (row, n) for row, line in enumerate(self.lines) for n, it in enumerate(line)}

    def play(self, hand: Sequence[Card]) -> tuple[int, int]:
        """The line that applies, from 0, and the hold."""
        places = self._places
        offers = [
            ((places[number], -fit[0]), hold)
            for hold, fit in enumerate(patterns_of(self.table.variant).in_hand(hand))
            if fit
            for number in fit[1]
            if number in places
        ]
        first = min(offers)[0]
        tied = [hold for order, hold in offers if order == first]
        if len(tied) > 1:  # the same ranks, in other suits
            solved = solve(hand, self.table)
            tied.sort(key=lambda hold: -solved[hold].score)
        return first[0][0], tied[0]

    def patterns(self, row: int) -> list[Pattern]:
        return [patterns_of(self.table.variant).all[number] for number in self.lines[row]]

    def words(self, row: int) -> Phrase:
        return words_for(self.table, self.patterns(row))


def words_for(table: PayTable, line: Sequence[Pattern]) -> Phrase:
    in_deck, dealt = table.variant.wild_cards, line[0].wilds
    if not in_deck or dealt is None:
        return Phrase(*(words[0].upper() + words[1:] for words in line_words(line)))
    if in_deck == 1:
        section = Phrase("Joker", "Joker") if dealt else Phrase("No joker", "Sans joker")
    elif dealt:
        section = Phrase(f"{dealt} deuce{'s' * (dealt > 1)}", f"{dealt} deux")
    else:
        section = Phrase("No deuce", "Sans deux")
    return Phrase(*(f"{a} - {b}" for a, b in zip(section, line_words(line), strict=True)))


def derive(table: PayTable, most_lines: int) -> Generator[float, None, Chart]:
    """Yields the share that is done, often enough for a screen to stay alive."""
    variant = table.variant
    groups = yield from survey(table)
    search = Search(patterns_of(variant).all, all_draws(variant) * table.coins)
    chart = Chart(table, (yield from search.run(groups, most_lines)))
    total, places = 0, chart._places
    typical: dict[int, tuple[tuple[bool, int], Group]] = {}
    for group in groups:
        (row, _), loss = min((places[it], loss) for it, loss in group.offers() if it in places)
        total += group.worth - loss
        if (merit := (not loss, group.deals)) > typical.get(row, [(False, 0)])[0]:
            typical[row] = merit, group
    reached = sorted(typical)
    return Chart(
        table,
        [chart.lines[row] for row in reached],
        Fraction(total, all_draws(variant) * table.coins),
        [typical[row][1].hand(variant) for row in reached],
    )
