"""Many generations at once, by Gosper's Hashlife, down to tiles that are stepped as bit boards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from pasgames.plife import soup
from pasgames.plife.bit_board import (
    TILE,
    TILE_LEVEL,
    Stepper,
    Tiles,
    cells_of,
    population_of,
    tiles_of,
)
from pasgames.plife.rules import LIFE, Place, Rule, bounds
from shared.errors import Refused

MOST_STEPS, MOST_CELLS = 1_000_000_000, 1_000_000
MOST_REMEMBERED = 250_000  # futures: with their squares, up to about 200 MB
WORK_A_REPORT = 4096  # futures, again
_FIRST_STRIDE, _FEWEST_TO_LEAP = 512, 8  # generations
_LONGEST_SOUP = 4096  # generations, after which a colony that is still crowded may well repeat
_Quarters = tuple[int, ...]  # north-west, north-east, south-west, south-east


class _Full(Exception):
    pass


class _Root(NamedTuple):
    """The square that holds the whole colony."""

    square: int
    level: int  # its side is 2 ** level cells
    top: int  # in tiles
    left: int


class Plane:
    """A square is a number, which stands for four quarters or for a tile. 0 is empty."""

    def __init__(self, rule: Rule, report: Callable[[], object]) -> None:
        self._stepper, self._report = Stepper(rule), report
        self._quarters: list[_Quarters] = [(0, 0, 0, 0)]
        self._tiles = {0: 0}
        self._remembered = 0
        self._join, self._number_of = cache(self._new_square), cache(self._new_tile)
        self._future = cache(self._work_out)

    def close(self) -> None:
        """Frees the memory now. The caches refer to the plane, so dropping it would not."""
        del self._join, self._number_of, self._future

    def _new_square(self, *quarters: int) -> int:
        if not any(quarters):
            return 0
        self._quarters.append(quarters)
        return len(self._quarters) - 1

    def _new_tile(self, tile: int) -> int:
        if not tile:
            return 0
        self._tiles[number := len(self._quarters)] = tile
        self._quarters.append(())
        return number

    def plant(self, tiles: Tiles) -> _Root:
        rows, columns = bounds(tiles)
        depth = max(2, len(rows).bit_length(), len(columns).bit_length())
        squares = {
            (row - rows.start, column - columns.start): self._number_of(tile)
            for (row, column), tile in tiles.items()
        }
        for _ in range(depth):
            if len(squares) > WORK_A_REPORT:
                self._report()
            parents: dict[Place, list[int]] = defaultdict(lambda: [0] * 4)
            for (row, column), square in squares.items():
                parents[row >> 1, column >> 1][2 * (row & 1) + (column & 1)] = square
            squares = {place: self._join(*quarters) for place, quarters in parents.items()}
        return _Root(squares.get((0, 0), 0), TILE_LEVEL + depth, rows.start, columns.start)

    def tiles(self, square: int, level: int, top: int, left: int) -> Iterator[tuple[Place, int]]:
        if square and level == TILE_LEVEL:
            yield (top, left), self._tiles[square]
        elif square:
            half = 1 << level - 1 - TILE_LEVEL
            corners = product((top, top + half), (left, left + half))
            for quarter, corner in zip(self._quarters[square], corners, strict=True):
                yield from self.tiles(quarter, level - 1, *corner)

    def population(self, colony: _Root) -> int:
        @cache
        def count(square: int, level: int) -> int:
            if level == TILE_LEVEL:
                return self._tiles[square].bit_count()
            return sum(count(quarter, level - 1) for quarter in self._quarters[square])

        return count(colony.square, colony.level)

    def advance(self, colony: _Root, steps: int) -> _Root:
        # Nothing outruns a cell a step, so a margin of a quarter of the side is room enough.
        while 4 * steps > 1 << colony.level or not self._has_margin(colony.square):
            colony = self._framed(colony)
        square = self._future(self._framed(colony).square, colony.level + 1, steps)
        return colony._replace(square=square)

    def _has_margin(self, square: int) -> bool:
        a, b, c, d = (self._quarters[quarter] for quarter in self._quarters[square])
        return not any((*a[:3], b[0], b[1], b[3], c[0], c[2], c[3], *d[1:]))

    def _framed(self, colony: _Root) -> _Root:
        """In the middle of an empty square of twice the side."""
        (a, b, c, d), join = self._quarters[colony.square], self._join
        square = join(join(0, 0, 0, a), join(0, 0, b, 0), join(0, c, 0, 0), join(d, 0, 0, 0))
        margin = (1 << colony.level) // TILE // 2
        return _Root(square, colony.level + 1, colony.top - margin, colony.left - margin)

    def _work_out(self, square: int, level: int, steps: int) -> int:
        """The middle of the square after so many steps, up to a quarter of its side."""
        if not square:
            return 0
        self._remembered += 1
        if self._remembered % WORK_A_REPORT == 0:
            self._report()
        if self._remembered > MOST_REMEMBERED:
            raise _Full
        join, future, quarters, tiles = self._join, self._future, self._quarters, self._tiles
        nw, ne, sw, se = quarters[square]
        if (level := level - 1) == TILE_LEVEL:
            tile = self._stepper.middle(tiles[nw], tiles[ne], tiles[sw], tiles[se], steps)
            return self._number_of(tile)
        a, b, c, d = quarters[nw], quarters[ne], quarters[sw], quarters[se]
        north, south = join(a[1], b[0], a[3], b[2]), join(c[1], d[0], c[3], d[2])
        west, east = join(a[2], a[3], c[0], c[1]), join(b[2], b[3], d[0], d[1])
        middle = join(a[3], b[2], c[1], d[0])
        # Nine squares that overlap take the first steps, and four made of their middles the rest.
        first = min(steps, 1 << level - 2)
        nine = (nw, north, ne, west, middle, east, sw, south, se)
        nw, north, ne, west, middle, east, sw, south, se = [future(it, level, first) for it in nine]
        return join(
            future(join(nw, north, west, middle), level, steps - first),
            future(join(north, ne, middle, east), level, steps - first),
            future(join(west, middle, sw, south), level, steps - first),
            future(join(middle, east, south, se), level, steps - first),
        )


def leap(
    cells: Iterable[Place],
    rule: Rule = LIFE,
    steps: int = 1,
    progress: Callable[[int], object] = lambda generation: None,
) -> set[Place]:
    """The cells so many generations on. `progress` is told how far a long run has got."""
    return set(cells_of(leap_tiles(tiles_of(cells), rule, steps, progress)))


def leap_tiles(tiles: Tiles, rule: Rule, steps: int, progress: Callable[[int], object]) -> Tiles:
    """The same as `leap`, for a colony that is kept as tiles."""
    if not 0 <= steps <= MOST_STEPS:
        raise Refused(f"the number of steps must be from 0 to {MOST_STEPS:,}")
    return _Run(tiles, rule, steps, progress).finish()


class _Run:
    """Takes a colony so many generations on, each stretch in the way that suits it."""

    def __init__(
        self, tiles: Tiles, rule: Rule, steps: int, progress: Callable[[int], object]
    ) -> None:
        self._tiles, self._rule, self._steps, self._progress = tiles, rule, steps, progress
        self._stepper, self._done, self._stride = Stepper(rule), 0, _FIRST_STRIDE

    @property
    def _left(self) -> int:
        return self._steps - self._done

    def finish(self) -> Tiles:
        while self._done < min(self._steps, _LONGEST_SOUP) and soup.is_crowded(self._tiles):
            self._tiles, count = soup.advance(self._tiles, self._stepper, self._left)
            self._done += count
            self._report()
        self._check(population_of(self._tiles))
        while self._left >= _FEWEST_TO_LEAP:
            tried = min(self._stride, self._left)
            if not self._leap():
                # The shorter the stride that failed, the less there is to hope from the next.
                self._step(max(4, 4 * _FIRST_STRIDE // tried))
                self._stride = max(_FEWEST_TO_LEAP, tried // 4)
        self._step(self._left)
        return self._tiles

    def _leap(self) -> bool:
        """Goes on by Hashlife until its memory is full. False if not even one stride fits."""
        plane, before = Plane(self._rule, self._report), self._done
        with closing(plane):
            colony = plane.plant(self._tiles)
            with suppress(_Full):
                while count := min(self._stride, self._left):
                    colony = plane.advance(colony, count)
                    self._done += count
                    if self._done >= 8 * self._stride:
                        self._stride *= 2
            if self._done > before:
                self._check(plane.population(colony))
                self._tiles = dict(plane.tiles(*colony))
        return self._done > before

    def _step(self, count: int) -> None:
        """A generation at a time. A colony that only blinks is taken to the end at once."""
        former = None
        for _ in range(min(count, self._left)):
            after = self._stepper.next_generation(self._tiles)
            self._done += 1
            self._check(population_of(after))
            if after == former:
                self._tiles, self._done = self._tiles if self._left % 2 else after, self._steps
                return
            former, self._tiles = self._tiles, after
            self._report()

    def _check(self, population: int) -> None:
        if population > MOST_CELLS:
            raise Refused(f"generation {self._done:,} has more than {MOST_CELLS:,} cells")

    def _report(self) -> None:
        self._progress(self._done)
