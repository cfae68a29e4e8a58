"""A season: its evenings, the standings, and each player's record. Payments play no part."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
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
        return f"Season {self.number}, closed" if self.is_closed else f"Season {self.number}"


def current_season(books: Books) -> int:
    return len(books.closings) + 1


def season_at(books: Books, line: int, day: date | None = None) -> int:
    """The season of a result: that of its day if it was given one, and else of its booking."""
    for number, closing_line in enumerate(books.closings, 1):
        closed = books.day_of(closing_line)
        if day < closed if day and closed and day != closed else line < closing_line:
            return number
    return current_season(books)


def season_of(books: Books, number: int) -> Season:
    results = books.results
    nights = _by_evening(
        books, [line for line, it in results.items() if season_at(books, line, it.day) == number]
    )
    counted = [[line for line in lines if not results[line].is_struck] for _, lines in nights]
    names_of = cache(lambda accounts: list(map(books.register.name_of, accounts)))
    step = -(-sum(map(len, counted)) // CURVE_STEPS)
    people: dict[str, Standing] = {}
    evenings, moments, games = [], list[Balances]([{}]), 0
    for (day, lines), counting in zip(nights, counted, strict=True):
        winnings: Counter[str] = Counter()
        for line in counting:
            _score(results[line], names_of(books.accounts[line]), people, winnings)
            if (games := games + 1) % step == 0:
                moments.append({name: it.cents for name, it in people.items()})
        for name in winnings:
            people[name].evenings += 1
        if counting:
            evenings.append(Evening(day, lines, len(counting), dict(winnings.most_common())))
    for name, standing in people.items():
        standing.curve = [moment.get(name, 0) for moment in moments]
        if games % step:
            standing.curve.append(standing.cents)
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
    if entry.made:
        bidder.made += 1
    bidder.as_bidder += gains[entry.bidder]


def _by_evening(books: Books, lines: list[int]) -> list[tuple[date | None, list[int]]]:
    """In order of date. Results without one come first, as an evening for each table."""
    dated: dict[date, list[int]] = defaultdict(list)
    undated: dict[int, list[int]] = defaultdict(list)
    day, last = date.min, datetime.min
    for line in lines:
        entry, when = books.results[line], books.lines[line - 1].when
        if entry.day:
            dated[entry.day].append(line)
        elif when:
            day, last = day if abs(when - last) <= LONGEST_BREAK else when.date(), when
            dated[day].append(line)
        else:
            undated[entry.table].append(line)
    return [*((None, found) for found in undated.values()), *sorted(dated.items())]


def evening_on(books: Books, day: date | None = None) -> Evening:
    """The evening of that day, in whatever season it was, or else the latest."""
    nights = _by_evening(books, list(books.results))
    for found, lines in reversed(nights):
        counting = [line for line in lines if not books.results[line].is_struck]
        if counting and day in (None, found):
            winnings: Counter[str] = Counter()
            for line in counting:
                _score(books.results[line], books.names_in(line), {}, winnings)
            return Evening(found, lines, len(counting), dict(winnings.most_common()))
    raise Refused(f"No game was played on {day}." if day else "There are no results yet.")


def closing(books: Books) -> Closing:
    number = current_season(books)
    if not season_of(books, number).evenings:
        raise Refused(f"Season {number} has no results yet, so there is nothing to close.")
    return Closing(number)
