"""What can be written in the books. A record is never changed: a later one amends it.

A table lasts from one BEGIN to the next, and More gives it another deal. Both count from 1.
A player is known at a table by their place in its saved game, from 0.
"""

from datetime import date, datetime
from typing import Literal, NamedTuple

from lpoker.bidding import Bid, winnings
from lpoker.house_rules import HouseRules
from lpoker.money import USUAL_STAKE
from shared.errors import Refused
from shared.screen.glyphs import TEXT

MOST_CENTS = 10**15 - 1
NOTE_WIDTH = 60
NO_TABLE = 0

Who = int | str  # a place at the table, or a name
TransferKind = Literal["payment", "debt", "write-off"]


class Settings(NamedTuple):
    """The club's choices, which last until the next such record."""

    stake: int = USUAL_STAKE
    games: int | None = None  # to a deal
    rules: HouseRules = HouseRules()
    printer: str = ""
    sign: str = "$"


class Dealt(NamedTuple):
    """This deal is now in play."""

    table: int
    deal: int
    fingerprint: str
    players: int  # how many players' numbers the fingerprint covers
    seats: int | None = None  # how many are left, where the deal is from before a latecomer


class PastTable(NamedTuple):
    """A table that has no deal, for games that are entered afterwards."""

    table: int


class Named(NamedTuple):
    """The name of a new seat, or of whoever has been in an old one."""

    table: int
    player: int
    name: str


class Handover(NamedTuple):
    """Somebody else takes the seat. What was booked to it stays with whoever had it."""

    table: int
    player: int
    name: str


class Seating(NamedTuple):
    table: int
    order: tuple[int, ...] = ()  # clockwise; whoever is not in it sits after those who are
    away: frozenset[int] = frozenset()


class Entry(NamedTuple):
    """The result of one game."""

    table: int
    deal: int  # this and the game are 0 at a past table
    game: int
    numbers: tuple[str, ...]  # everyone's, so that it can be corrected after its deal has gone
    playing: tuple[int, ...]
    bidder: int
    bid: Bid
    total: int
    stake: int
    rules: HouseRules = HouseRules()
    is_struck: bool = False
    day: date | None = None  # if it is not that of the booking
    verdict: bool | None = None  # the host's word on whether it was made, for want of numbers

    @property
    def made(self) -> bool:
        return self.total >= self.bid.count if self.verdict is None else self.verdict

    @property
    def times(self) -> int:
        return self.rules.times(self.bid, len(self.playing))

    def gains(self) -> dict[int, int]:
        stakes = winnings(len(self.playing), self.playing.index(self.bidder), self.made)
        worth = 0 if self.is_struck else self.stake * self.times
        return {player: worth * share for player, share in zip(self.playing, stakes, strict=True)}

    def counted(self) -> "Entry":
        """The entry with the total that its numbers give."""
        found = "".join([self.numbers[player] for player in self.playing])
        return self._replace(total=self.bid.held_in(found), verdict=None)


class Correction(NamedTuple):
    line: int
    entry: Entry


class Transfer(NamedTuple):
    """Money outside the games. A debt adds to what the payer owes, and the others take from it."""

    kind: TransferKind
    table: int  # NO_TABLE if both are given by name
    payer: Who
    payee: Who
    cents: int
    day: date | None = None  # if it is not that of the booking
    note: str = ""

    @property
    def payers_gain(self) -> int:
        return -self.cents if self.kind == "debt" else self.cents


class Opening(NamedTuple):
    """A balance from earlier books, without the results behind it."""

    table: int
    who: Who
    cents: int


class Merger(NamedTuple):
    """All that is booked so far under the old name was this person's."""

    old: str
    new: str


class Closing(NamedTuple):
    season: int


class Undoing(NamedTuple):
    """That line no longer counts."""

    line: int


class Void(NamedTuple):
    """A line that says nothing, and keeps the numbers of those after it."""


Record = (
    Settings
    | Dealt
    | PastTable
    | Named
    | Handover
    | Seating
    | Entry
    | Correction
    | Transfer
    | Opening
    | Merger
    | Closing
    | Undoing
    | Void
)


class Line(NamedTuple):
    """A line of the books. They are numbered from 1."""

    when: datetime | None
    record: Record


def parse_note(text: str) -> str:
    from unicodedata import normalize

    note = normalize("NFC", text).strip()
    if len(note) > NOTE_WIDTH or not TEXT.issuperset(note):
        raise Refused(f"Use up to {NOTE_WIDTH} characters of the DOS set (code page 437).")
    return note
