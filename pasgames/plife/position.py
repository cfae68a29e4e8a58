"""All that is saved of PLIFE: the colony, those that U brings back, and the view."""

import re
from typing import Annotated, NamedTuple

from pasgames.plife.bit_board import ROW, TILE, WHOLE_TILE
from pasgames.plife.colony import Colony
from pasgames.plife.dish import MOST_FORMERS, SPEEDS, Dish, Former, is_inside
from pasgames.plife.rules import LIFE, Rule
from shared.saving.saved_game import SIZE_LIMIT
from shared.wording import counted

MOST_TILES = SIZE_LIMIT // 44  # since even the briefest tile takes so many bytes
_ROOM_FOR_FORMERS = 2000  # tiles in all, which take about half of a saved game's room
_Coordinate = Annotated[int, range(-(10**16), 10**16)]
_Place = tuple[_Coordinate, _Coordinate]


class SavedTile(NamedTuple):
    row: _Coordinate  # in the grid of tiles
    column: _Coordinate
    skipped: Annotated[int, range(TILE * ROW)]  # the bits below its first cell
    bits: str  # the others, in hexadecimal

    @classmethod
    def of(cls, row: int, column: int, tile: int) -> "SavedTile":
        skipped = (tile & -tile).bit_length() - 1
        return cls(row, column, skipped, f"{tile >> skipped:x}")

    @property
    def tile(self) -> int:
        return int(self.bits, 16) << self.skipped

    def is_sound(self) -> bool:
        return bool(re.fullmatch("[1-9a-f][0-9a-f]*", self.bits)) and not self.tile & ~WHOLE_TILE


class SavedColony(NamedTuple):
    tiles: list[SavedTile]
    born: frozenset[Annotated[int, range(1, 9)]]
    stay: frozenset[Annotated[int, range(9)]]
    generation: Annotated[int, range(10**17)]
    is_endless: bool

    @classmethod
    def of(cls, colony: Former) -> "SavedColony":
        tiles = [SavedTile.of(*place, tile) for place, tile in sorted(colony.cells.tiles.items())]
        return cls(tiles, *colony.rule, colony.age, colony.is_endless)

    def restored(self) -> Former:
        cells = Colony(tiles={(it.row, it.column): it.tile for it in self.tiles})
        return Former(cells, Rule(self.born, self.stay), self.generation, self.is_endless)

    def is_sound(self) -> bool:
        if self.is_endless:
            return True
        colony = self.restored()
        return colony.rule == LIFE and all(map(is_inside, colony.cells))


class Position(NamedTuple):
    colony: SavedColony
    formers: Annotated[list[SavedColony], range(MOST_FORMERS + 1)]
    cursor: _Place
    middle: _Place
    zoom: int
    speed: int

    @classmethod
    def of(cls, dish: Dish) -> "Position":
        formers: list[SavedColony] = []
        room = _ROOM_FOR_FORMERS - len(dish.cells.tiles)
        for former in reversed(dish.formers):
            if len(former.cells.tiles) <= room:
                room -= len(former.cells.tiles)
                formers.insert(0, SavedColony.of(former))
        colony = SavedColony.of(dish.as_former())
        return cls(colony, formers, dish.cursor, dish.middle, dish.zoom, dish.speed)

    def restored(self) -> Dish:
        formers = [it.restored() for it in self.formers]
        dish = Dish(formers=formers, cursor=self.cursor, middle=self.middle, zoom=self.zoom)
        dish.cells, dish.rule, dish.age, dish.is_endless = self.colony.restored()
        dish.speed = self.speed
        if not dish.shows(dish.cursor):
            dish.look_at_the_middle()
        return dish

    def is_sound(self) -> bool:
        is_a_zoom = self.zoom > 0 and self.zoom.bit_count() == 1
        return self.speed in SPEEDS and (is_a_zoom if self.colony.is_endless else self.zoom == 1)

    @property
    def summary(self) -> str:
        if not (cells := len(self.colony.restored().cells)):
            return "An empty field. U brings the last colony back."
        return f"{counted(cells, 'cell')} at generation {self.colony.generation:,}"[:54]

    @property
    def is_under_way(self) -> bool:
        return False  # there are no rounds to lose

    @property
    def is_over(self) -> bool:
        return not (self.colony.tiles or self.formers)
