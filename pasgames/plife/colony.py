"""The live cells, kept as tiles so that a large colony is quick to step, to draw and to save."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache, cached_property
from itertools import product

from pasgames.plife.bit_board import (
    ROW,
    TILE,
    Stepper,
    Tiles,
    block,
    cells_of,
    population_of,
    tiles_of,
)
from pasgames.plife.rules import Place, Rule, bounds


class Colony(Set[Place]):
    """A set of cells that never changes."""

    def __init__(self, cells: Iterable[Place] = (), tiles: Tiles | None = None) -> None:
        self.tiles = tiles or tiles_of(cells)

    def __contains__(self, place: object) -> bool:
        match place:
            case (int(row), int(column)):
                tile = self.tiles.get((row // TILE, column // TILE), 0)
                return bool(tile >> row % TILE * ROW + column % TILE & 1)
        return False

    def __iter__(self) -> Iterator[Place]:
        return cells_of(self.tiles)

    def __len__(self) -> int:
        return self._population

    def __eq__(self, other: object) -> bool:
        return self.tiles == other.tiles if isinstance(other, Colony) else super().__eq__(other)

    @cached_property
    def _population(self) -> int:
        return population_of(self.tiles)

    def toggled(self, places: Iterable[Place]) -> "Colony":
        tiles = dict(self.tiles)
        for at, bits in tiles_of(places).items():
            if tile := tiles.pop(at, 0) ^ bits:
                tiles[at] = tile
        return Colony(tiles=tiles)

    def stepped(self, rule: Rule) -> "Colony":
        return Colony(tiles=Stepper(rule).next_generation(self.tiles))

    def bounds(self) -> tuple[range, range]:
        """The rows and the columns of the least box that holds the colony."""
        return self._bounds

    @cached_property
    def _bounds(self) -> tuple[range, range]:
        rows, columns = bounds(self.tiles)
        outer_rows, outer_columns = ({*it[:1], *it[-1:]} for it in (rows, columns))
        # The tiles along each side are laid over each other, as only their outermost cells count.
        sides: dict[Place, int] = defaultdict(int)
        for (row, column), tile in self.tiles.items():
            if row in outer_rows or column in outer_columns:
                sides[_side(row, rows), _side(column, columns)] |= tile
        return bounds(list(cells_of(sides)))

    def squares(self, side: int, rows: range, columns: range) -> set[Place]:
        """Which of these squares hold a cell, in a grid of squares whose side is a power of two."""
        if side >= TILE:
            tiles = side // TILE
            held = {(row // tiles, column // tiles) for row, column in self.tiles}
        else:
            each = TILE // side
            in_view = (range(it[0] // each, it[-1] // each + 1) for it in (rows, columns))
            held = {
                (row * each + down, column * each + across)
                for row, column in product(*in_view)
                if (tile := self.tiles.get((row, column)))
                for down, across, square in _squares_of_a_tile(side)
                if tile & square
            }
        return {(row, column) for row, column in held if row in rows and column in columns}


def _side(line: int, lines: range) -> int:
    """The first and the last stand for themselves, and the second for all between them."""
    return line if line == lines[-1] else min(line, lines[0] + 1)


@cache
def _squares_of_a_tile(side: int) -> list[tuple[int, int, int]]:
    """The row, the column and the bits of each."""
    first = block(range(side), range(side))
    return [
        (down, across, first << side * (down * ROW + across))
        for down, across in product(range(TILE // side), repeat=2)
    ]
