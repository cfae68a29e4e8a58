"""One table, from its BEGIN to the next: who sits where, its deals, and what each has won."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from lpoker.accounts.records import Seating, Who
from lpoker.game import Game, fingerprint


class Deal(NamedTuple):
    fingerprint: str
    players: int
    when: datetime | None

    def is_of(self, game: Game) -> bool:
        return self.fingerprint == fingerprint(game, self.players)


class Table(NamedTuple):
    seating: Seating
    account: int
    names: tuple[str, ...] = ()
    won: tuple[int, ...] = ()
    deals: tuple[Deal, ...] = ()
    deal: int = 1  # the one in play

    @property
    def number(self) -> int:
        return self.seating.table

    @property
    def seats(self) -> list[int]:
        return list(dict.fromkeys((*self.seating.order, *range(len(self.names)))))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player not in self.seating.away)

    def name_of(self, who: Who) -> str:
        return who if isinstance(who, str) else self.names[who]

    def place_of(self, name: str) -> int | None:
        places = (place for place, it in enumerate(self.names) if it.lower() == name.lower())
        return next(places, None)

    def seated(self, player: int, seat: int) -> Seating:
        order = [other for other in self.seats if other != player]
        order.insert(seat, player)
        return self.seating._replace(order=tuple(order))

    def first_from(self, player: int, playing: Sequence[int]) -> int:
        """That player, or if they are not playing the next on their left."""
        seats = self.seats
        start = seats.index(player)
        return next(other for other in seats[start:] + seats[:start] if other in playing)

    def label(self, deal: int, game: int) -> str:
        return f"{deal}/{game}" if len(self.deals) > 1 else str(game)
