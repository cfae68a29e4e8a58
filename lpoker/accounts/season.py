"""A season: its evenings, the standings, and each player's record. Payments play no part."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.records import Closing, Entry
from shared.errors import Refused

LONGEST_BREAK = timedelta(hours=6)  # within it, a game after midnight is still that evening's
CURVE_STEPS = 100
NO_DATE = "no date"


class Evening(NamedTuple):
    day: date | None
    lines: list[int]  # of its results, with those that are struck out
    games: int
    winnings: Balances  # the most first

    @property
    def title(self) -> str:
        return str(self.day or NO_DATE)


@dataclass
class Standing:
    name: str
    cents: int = 0
    evenings: int = 0
    games: int = 0
    bids: int = 0  # final bids
    made: int = 0
    as_bidder: int = 0  # what those bids won
    curve: list[int] = field(default_factory=list)  # `cents` through the season, from 0


class Season(NamedTuple):
    number: int
    is_closed: bool
    evenings: list[Evening]
    standings: list[Standing]  # the leader first

    @property
    def title(self) -> str:
        return f"Season {self.number}" + ", closed" * self.is_closed


def current_season(books: Books) -> int:
    return len(books.closings) + 1


def season_of(books: Books, number: int) -> Season:
    first, last = [0, *books.closings, len(books.lines) + 1][number - 1 : number + 1]
    nights = _by_evening(books, [line for line in books.results if first < line < last])
    names = {
        table.number: [books.spellings[name.lower()] for name in table.names]
        for table in books.tables.values()
    }
    counted = [
        [books.results[line] for line in lines if not books.results[line].is_struck]
        for _, lines in nights
    ]
    step = -(-sum(map(len, counted)) // CURVE_STEPS)
    people: dict[str, Standing] = {}
    evenings, moments, games = [], list[Balances]([{}]), 0
    for (day, lines), entries in zip(nights, counted, strict=True):
        winnings: Counter[str] = Counter()
        for entry in entries:
            _score(entry, names[entry.table], people, winnings)
            if (games := games + 1) % step == 0:
                moments.append({name: it.cents for name, it in people.items()})
        for name in winnings:
            people[name].evenings += 1
        if entries:
            evenings.append(Evening(day, lines, len(entries), dict(winnings.most_common())))
    for name, standing in people.items():
        standing.curve = [moment.get(name, 0) for moment in moments]
        standing.curve += [standing.cents] * bool(games % step)
    standings = sorted(people.values(), key=lambda it: -it.cents)
    return Season(number, number < current_season(books), evenings, standings)


def _score(
    entry: Entry, names: list[str], people: dict[str, Standing], night: Counter[str]
) -> None:
    gains = entry.gains()
    for player, cents in gains.items():
        name = names[player]
        standing = people.get(name) or people.setdefault(name, Standing(name))
        standing.cents += cents
        standing.games += 1
        night[name] += cents
    bidder = people[names[entry.bidder]]
    bidder.bids += 1
    bidder.made += entry.made
    bidder.as_bidder += gains[entry.bidder]


def _by_evening(books: Books, lines: list[int]) -> list[tuple[date | None, list[int]]]:
    """Results without a date make one evening for each table."""
    nights: dict[date | int, list[int]] = defaultdict(list)
    day, last = date.min, datetime.min
    for line in lines:
        if when := books.lines[line - 1].when:
            day, last = day if abs(when - last) <= LONGEST_BREAK else when.date(), when
        nights[day if when else books.results[line].table].append(line)
    return [(key if isinstance(key, date) else None, found) for key, found in nights.items()]


def closing(books: Books) -> Closing:
    number = current_season(books)
    if not season_of(books, number).evenings:
        raise Refused(f"Season {number} has no results yet, so there is nothing to close.")
    return Closing(number)
