"""What can be written in the books. A record is never changed: a later one amends it.

A table lasts from one BEGIN to the next, and More gives it another deal. Both count from 1.
A player is known at a table by their place in its saved game, from 0.
"""

from datetime import datetime
from typing import NamedTuple

from lpoker.bidding import Bid, winnings
from lpoker.house_rules import HouseRules

MOST_CENTS = 10**15 - 1

Who = int | str  # a place at the table, or a name


class Dealt(NamedTuple):
    """This deal is now in play. Tables whose debts were carried over share an account."""

    table: int
    deal: int
    account: int
    fingerprint: str
    players: int  # how many players' numbers the fingerprint covers


class Named(NamedTuple):
    table: int
    player: int
    name: str


class Seating(NamedTuple):
    table: int
    order: tuple[int, ...] = ()  # clockwise; whoever is not in it sits after those who are
    away: frozenset[int] = frozenset()
    rules: HouseRules = HouseRules()


class Entry(NamedTuple):
    """The result of one game."""

    table: int
    deal: int
    game: int
    numbers: tuple[str, ...]  # everyone's, so that it can be corrected after its deal has gone
    playing: tuple[int, ...]
    bidder: int
    bid: Bid
    total: int
    stake: int
    rules: HouseRules = HouseRules()
    is_struck: bool = False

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

    def counted(self) -> "Entry":
        """With the total that its numbers give."""
        found = "".join([self.numbers[player] for player in self.playing])
        return self._replace(total=self.bid.held_in(found))


class Correction(NamedTuple):
    line: int
    entry: Entry


class Payment(NamedTuple):
    table: int
    payer: Who
    payee: Who
    cents: int


class Undoing(NamedTuple):
    """The result or the payment of that line no longer counts."""

    line: int


class Opening(NamedTuple):
    """A balance that a ledger of version 2 carried over, without the results behind it."""

    table: int
    who: Who
    cents: int


class BroughtForward(NamedTuple):
    """Every debt that was left behind joins this table's account."""

    table: int


class Merger(NamedTuple):
    """All that is booked so far under the old name was this person's."""

    old: str
    new: str


class Closing(NamedTuple):
    season: int


Record = (
    Dealt
    | Named
    | Seating
    | Entry
    | Correction
    | Payment
    | Undoing
    | Opening
    | BroughtForward
    | Merger
    | Closing
)


class Line(NamedTuple):
    """A line of the books. They are numbered from 1."""

    when: datetime | None
    record: Record
