"""The books of an evening: who sits where, the house rules, and every result of every deal.

A player is known by their place in the saved game, from 0, which never changes. Money is in cents.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lpoker.bidding import Bid, winnings
from lpoker.game import Game
from lpoker.house_rules import HouseRules
from lpoker.released.ledger import HIGHEST_STAKE, LOWEST_STAKE, Result, settle


class Entry(NamedTuple):
    deal: int  # from 1: more games for the same table are another deal
    game: int
    numbers: tuple[str, ...]  # everyone's, so that it can be corrected after its deal has gone
    playing: tuple[int, ...]
    bidder: int
    bid: Bid
    stake: int
    rules: HouseRules = HouseRules()
    is_struck: bool = False

    @property
    def total(self) -> int:
        return sum(self.bid.held_in(self.numbers[player]) for player in self.playing)

    @property
    def made(self) -> bool:
        return self.total >= self.bid.count

    @property
    def times(self) -> int:
        return self.rules.times(self.bid, len(self.playing))

    def gains(self) -> dict[int, int]:
        stakes = winnings(len(self.playing), self.playing.index(self.bidder), self.made)
        worth = 0 if self.is_struck else self.stake * self.times
        return {player: worth * share for player, share in zip(self.playing, stakes, strict=True)}

    @property
    def is_plain(self) -> bool:
        """Whether a Result, and so a version 1 ledger, says all that there is to it."""
        is_everyone = self.playing == tuple(range(len(self.numbers)))
        is_usual = self.rules == HouseRules() and LOWEST_STAKE <= self.stake <= HIGHEST_STAKE
        return is_everyone and is_usual and not self.is_struck

    def as_result(self) -> Result:
        result = _Detailed(
            self.game, len(self.numbers), self.bidder, self.bid, self.total, self.stake
        )
        result.entry = self
        return result


class _Detailed(Result):
    """A Result whose sums are right when somebody sat out, or a house rule applied."""

    entry: Entry

    def counts(self, deal: Game) -> list[int]:
        counts = enumerate(super().counts(deal))
        return [count * (player in self.entry.playing) for player, count in counts]

    def gains(self) -> list[int]:
        gains = self.entry.gains()
        return [gains.get(player, 0) for player in range(self.players)]


def numbers_of(game: Game, played: int) -> tuple[str, ...]:
    return tuple(player.numbers[played - 1] for player in game.players)


def entry_of(result: Result, game: Game, deal: int = 1) -> Entry:
    if entry := getattr(result, "entry", None):
        assert isinstance(entry, Entry)
        return entry
    numbers, everyone = numbers_of(game, result.game)[: result.players], range(result.players)
    return Entry(
        deal, result.game, numbers, tuple(everyone), result.bidder, result.bid, result.stake
    )


class Debt(NamedTuple):
    payer: str
    payee: str
    cents: int


@dataclass(frozen=True)
class Books:
    entries: tuple[Entry, ...] = ()
    deal: int = 1
    order: tuple[int, ...] = ()  # clockwise; whoever is not in it sits after those who are
    away: frozenset[int] = frozenset()
    rules: HouseRules = HouseRules()  # noqa: RUF009
    # From before a BEGIN: by player, or by name for somebody who is not at this table.
    carried: tuple[tuple[int | str, int], ...] = ()

    @property
    def is_plain(self) -> bool:
        return self == Books(self.entries) and all(entry.is_plain for entry in self.entries)

    @property
    def current(self) -> list[Entry]:
        """The results of this deal that count."""
        return [entry for entry in self.entries if entry.deal == self.deal and not entry.is_struck]

    def seats(self, players: int) -> list[int]:
        return [
            player for player in dict.fromkeys((*self.order, *range(players))) if player < players
        ]

    def playing(self, players: int) -> tuple[int, ...]:
        return tuple(player for player in self.seats(players) if player not in self.away)

    def leader(self, playing: Sequence[int], players: int) -> int:
        """The last bidder, or if they are away the next on their left."""
        seats = self.seats(players)
        bidders = [seats[0], *(entry.bidder for entry in self.entries if not entry.is_struck)]
        start = seats.index(bidders[-1])
        return next(player for player in seats[start:] + seats[:start] if player in playing)

    def seated(self, player: int, seat: int, players: int) -> "Books":
        order = [other for other in self.seats(players) if other != player]
        order.insert(seat, player)
        return replace(self, order=() if order == sorted(order) else tuple(order))

    def balances(self, names: Sequence[str]) -> dict[str, int]:
        """By name, in the order of the seats."""
        totals = {names[player]: 0 for player in self.seats(len(names))}
        gains = (gain for entry in self.entries for gain in entry.gains().items())
        for who, cents in (*self.carried, *gains):
            player = _player_called(who, names) if isinstance(who, str) else who
            name = player if isinstance(player, str) else names[player]
            totals[name] = totals.get(name, 0) + cents
        return totals

    def debts(self, names: Sequence[str]) -> list[Debt]:
        balances = self.balances(names)
        everyone, payments = list(balances), settle(list(balances.values()))
        return [Debt(everyone[payer], everyone[payee], cents) for payer, payee, cents in payments]

    def carried_to(self, old_names: Sequence[str], names: Sequence[str]) -> "Books":
        """Fresh books for another table, which open with these balances."""
        owing = [(name, cents) for name, cents in self.balances(old_names).items() if cents]
        return Books(carried=tuple((_player_called(name, names), cents) for name, cents in owing))


def _player_called(name: str, names: Sequence[str]) -> int | str:
    """Their place, or the name itself if they are not at the table."""
    if name in names:
        return names.index(name)
    plain = [other.strip().lower() for other in names]
    return plain.index(name.strip().lower()) if name.strip().lower() in plain else name
