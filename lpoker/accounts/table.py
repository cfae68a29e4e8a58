"""One table, from its BEGIN to the next: who sits where, and its deals."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from lpoker.accounts.records import Seating
from lpoker.game import Game, fingerprint


class Deal(NamedTuple):
    fingerprint: str
    players: int
    when: datetime | None

    def is_of(self, game: Game) -> bool:
        return self.fingerprint == fingerprint(game, self.players)


class Table(NamedTuple):
    seating: Seating
    first_line: int = 0
    accounts: tuple[int, ...] = ()  # of each place
    deals: tuple[Deal, ...] = ()
    deal: int = 0  # the one in play

    @property
    def number(self) -> int:
        return self.seating.table

    @property
    def seats(self) -> list[int]:
        """The places, clockwise."""
        places = range(len(self.accounts))
        return [it for it in dict.fromkeys((*self.seating.order, *places)) if it in places]

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player not in self.seating.away)

    def seated(self, player: int, seat: int) -> Seating:
        """The seating once the player has moved to that seat."""
        order = [other for other in self.seats if other != player]
        order.insert(seat, player)
        return self.seating._replace(order=tuple(order))

    def first_from(self, player: int, playing: Sequence[int]) -> int:
        """That player, or if they are not playing the next on their left."""
        seats = self.seats
        start = seats.index(player) if player in seats else 0
        return next(other for other in seats[start:] + seats[:start] if other in playing)

    def label(self, deal: int, game: int) -> str:
        if not deal:
            return "past"
        return f"{deal}/{game}" if len(self.deals) > 1 else str(game)
