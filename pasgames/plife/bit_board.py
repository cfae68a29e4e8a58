"""Every cell of a board at once: the board is one integer, with a bit for each cell.

A tile is a quarter of a board. Its rows lie as far apart as a board's, so shifts put four together.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from pasgames.plife.rules import Place, Rule

TILE_LEVEL = 5
TILE = 1 << TILE_LEVEL  # cells to a side
_ROW = 2 * TILE


def _square(side: int) -> int:
    return sum(((1 << side) - 1) << _ROW * row for row in range(side))


_A_TILE = _square(TILE)
_KNOWN = [_square(_ROW - 2 * steps) for steps in range(1, TILE // 2 + 1)]


def tiles_of(cells: Iterable[Place]) -> dict[Place, int]:
    """By their places in a grid of tiles."""
    tiles: dict[Place, int] = defaultdict(int)
    for row, column in cells:
        tiles[row // TILE, column // TILE] |= 1 << row % TILE * _ROW + column % TILE
    return tiles


def cells_of(tiles: Mapping[Place, int]) -> Iterator[Place]:
    for (down, across), tile in tiles.items():
        while tile:
            last = tile.bit_length() - 1
            tile ^= 1 << last
            yield down * TILE + last // _ROW, across * TILE + last % _ROW


class Stepper:
    def __init__(self, rule: Rule) -> None:
        # For each count of a 3 by 3 block that can leave its middle alive: the count in ones,
        # twos and fours, and whether a dead middle is born and a live one stays.
        self._cases = [
            (n % 2, n // 2 % 2, n // 4, n in rule.born, n - 1 in rule.stay)
            for n in range(1, 10)
            if n in rule.born or n - 1 in rule.stay
        ]

    def middle(self, nw: int, ne: int, sw: int, se: int, steps: int) -> int:
        """The tile in the middle of these four, up to TILE / 2 generations on."""
        board = nw | ne << TILE | (sw | se << TILE) << TILE * _ROW
        for known in _KNOWN[:steps]:
            board = self._step(board, known)
        return board >> (TILE // 2 - steps) * (_ROW + 1) & _A_TILE

    def _step(self, board: int, known: int) -> int:
        """The edge cannot be known, so it is dropped: each cell moves one up and one left."""
        # Add each three side by side, in binary.
        second, third = board >> 1, board >> 2
        odd = board ^ second
        ones, twos = odd ^ third, board & second | odd & third
        # Add three such sums, one above another.
        below, lowest = ones >> _ROW, ones >> 2 * _ROW
        odd = ones ^ below
        ones, carried = odd ^ lowest, ones & below | odd & lowest
        below, lowest = twos >> _ROW, twos >> 2 * _ROW
        odd = twos ^ below
        twos, fours = odd ^ lowest, twos & below | odd & lowest
        twos, carried = twos ^ carried, twos & carried
        fours, eights = fours ^ carried, fours & carried

        # Which cells have each value of each digit, and of the middle.
        one, two = (known ^ ones, ones), (known ^ twos, twos)
        four = (known ^ (fours | eights), fours, eights)
        alive, after = second >> _ROW, 0
        for in_ones, in_twos, in_fours, is_born, stays in self._cases:
            cells = one[in_ones] & two[in_twos] & four[in_fours]
            after |= cells if is_born and stays else cells & (alive if stays else known ^ alive)
        return after & known
