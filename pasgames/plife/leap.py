"""Many generations at once, by Gosper's Hashlife.

A square of side 2 ** level is a number that stands for its four quarters. 0 is an empty square of
any size, and 1 a live cell.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise, product

from pasgames.plife.rules import Place, Rule, bounds
from shared.errors import Refused

MOST_STEPS, MOST_CELLS, _MOST_SQUARES = 1_000_000_000, 1_000_000, 1_500_000
_Quarters = tuple[int, ...]  # north-west, north-east, south-west, south-east


class _Plane:
    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._quarters: list[_Quarters] = [(0, 0, 0, 0), ()]
        self._numbers: dict[_Quarters, int] = {(0, 0, 0, 0): 0}
        self._futures: dict[tuple[int, int], int] = {}

    def _join(self, *quarters: int) -> int:
        number = self._numbers.setdefault(quarters, len(self._quarters))
        if number == len(self._quarters):
            if number > _MOST_SQUARES:
                raise Refused("that is too much work: ask for fewer steps")
            self._quarters.append(quarters)
        return number

    def square_of(self, cells: set[Place], level: int) -> int:
        squares = dict.fromkeys(cells, 1)
        for _ in range(level):
            parents: dict[Place, list[int]] = defaultdict(lambda: [0] * 4)
            for (row, column), square in squares.items():
                parents[row >> 1, column >> 1][2 * (row & 1) + (column & 1)] = square
            squares = {place: self._join(*quarters) for place, quarters in parents.items()}
        return squares.get((0, 0), 0)

    def cells_of(self, square: int, level: int, row: int, column: int) -> Iterator[Place]:
        if square == 1:
            yield row, column
        elif square:
            half = 1 << level - 1
            corners = product((row, row + half), (column, column + half))
            for quarter, corner in zip(self._quarters[square], corners, strict=True):
                yield from self.cells_of(quarter, level - 1, *corner)

    def framed(self, square: int) -> int:
        """In the middle of an empty square of twice the side."""
        (a, b, c, d), join = self._quarters[square], self._join
        return join(join(0, 0, 0, a), join(0, 0, b, 0), join(0, c, 0, 0), join(d, 0, 0, 0))

    def future(self, square: int, level: int, power: int) -> int:
        """The middle of the square, after 2 ** power generations or as many as it can tell."""
        key = square, min(power, level - 2)
        if square and key not in self._futures:
            self._futures[key] = self._work_out(square, level, key[1])
        return square and self._futures[key]

    def _work_out(self, square: int, level: int, power: int) -> int:
        join, quarters = self._join, self._quarters
        a, b, c, d = (quarters[quarter] for quarter in quarters[square])
        grid = (a[:2] + b[:2], a[2:] + b[2:], c[:2] + d[:2], c[2:] + d[2:])
        if level == 2:
            return join(
                *(self._next_cell(grid, row, column) for row in (1, 2) for column in (1, 2))
            )
        nine = [
            [
                self.future(join(*upper[n : n + 2], *lower[n : n + 2]), level - 1, power)
                for n in range(3)
            ]
            for upper, lower in pairwise(grid)
        ]
        fours = [(*nine[y][x : x + 2], *nine[y + 1][x : x + 2]) for y in (0, 1) for x in (0, 1)]
        if power == level - 2:
            return join(*(self.future(join(*four), level - 1, power) for four in fours))
        return join(*(join(*(quarters[it][3 - n] for n, it in enumerate(four))) for four in fours))

    def _next_cell(self, grid: tuple[_Quarters, ...], row: int, column: int) -> int:
        cell = grid[row][column]
        near = sum(sum(line[column - 1 : column + 2]) for line in grid[row - 1 : row + 2]) - cell
        return int(near in (self._rule.stay if cell else self._rule.born))


def leap(cells: set[Place], rule: Rule, steps: int) -> set[Place]:
    rows, columns = bounds(cells)
    top, left = rows.start - steps, columns.start - steps  # nothing outruns a cell a step
    level = (max(len(rows), len(columns)) + 2 * steps + 4).bit_length()
    plane = _Plane(rule)
    square = plane.square_of({(row - top, column - left) for row, column in cells}, level)
    for power in range(steps.bit_length()):
        if steps >> power & 1:
            square = plane.future(plane.framed(square), level + 1, power)
    after = set(islice(plane.cells_of(square, level, top, left), MOST_CELLS + 1))
    if len(after) > MOST_CELLS:
        raise Refused(f"that generation has more than {MOST_CELLS:,} cells")
    return after
