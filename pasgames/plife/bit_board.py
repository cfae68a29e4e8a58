"""Every cell of a board at once: the board is one integer, with a bit for each cell.

A colony is kept as tiles of 32 by 32 cells. A tile's rows lie 64 bits apart, so that shifts can
put it on a board beside its neighbours.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from pasgames.plife.rules import LIFE, Place, Rule

TILE_LEVEL = 5
TILE = 1 << TILE_LEVEL  # cells to a side
ROW = 2 * TILE  # bits

Tiles = Mapping[Place, int]  # those that are not empty, by their places in a grid of tiles


def block(rows: range, columns: range, width: int = ROW) -> int:
    """The bits of these rows and columns, on a board whose rows lie `width` bits apart."""
    line = (1 << columns.stop) - (1 << columns.start)
    lines = line.to_bytes(width // 8, "little") * len(rows)
    return int.from_bytes(lines, "little") << width * rows.start


WHOLE_TILE = block(range(TILE), range(TILE))
_KNOWN_AFTER_TWO = block(range(2, ROW - 2), range(2, ROW - 2))  # steps of a board of four tiles
_BITS = [[1 << row * ROW + column for column in range(TILE)] for row in range(TILE)]
_EDGES = {-1: range(1), 0: range(TILE), 1: range(TILE - 1, TILE)}
# For a tile and each tile around it: the way there, the cells that matter there, and their shift.
_NEIGHBOURS = [
    (down, across, block(_EDGES[down], _EDGES[across]), (1 - TILE * down) * ROW + 1 - TILE * across)
    for down, across in product(_EDGES, repeat=2)
]
_ITSELF = [it for it in _NEIGHBOURS if it[:2] == (0, 0)]
_RIM = WHOLE_TILE ^ block(range(1, TILE - 1), range(1, TILE - 1))


def tiles_of(cells: Iterable[Place]) -> Tiles:
    tiles: dict[Place, int] = defaultdict(int)
    for row, column in cells:
        tiles[row >> TILE_LEVEL, column >> TILE_LEVEL] |= _BITS[row % TILE][column % TILE]
    return dict(tiles)


def cells_of(tiles: Tiles) -> Iterator[Place]:
    for (down, across), tile in tiles.items():
        while tile:
            last = tile.bit_length() - 1
            tile ^= 1 << last
            yield down * TILE + last // ROW, across * TILE + last % ROW


def population_of(tiles: Tiles) -> int:
    return sum(map(int.bit_count, tiles.values()))


class Stepper:
    """Applies one rule to boards."""

    def __init__(self, rule: Rule) -> None:
        self._is_life = rule == LIFE
        # For each count of neighbours that can leave a cell alive: the count in ones, twos and
        # fours, and whether a dead cell is born and a live one stays.
        self._cases = [
            (n % 2, n // 2 % 2, n // 4, n in rule.born, n in rule.stay)
            for n in rule.born | rule.stay
        ]

    def next_generation(self, tiles: Tiles) -> Tiles:
        boards: dict[Place, int] = defaultdict(int)  # each tile, in a frame of one cell
        for (row, column), tile in tiles.items():
            for down, across, edge, shift in _NEIGHBOURS if tile & _RIM else _ITSELF:
                if part := tile & edge:
                    moved = part << shift if shift > 0 else part >> -shift
                    boards[row + down, column + across] |= moved
        stepped = ((at, self.step(board) >> 1 & WHOLE_TILE) for at, board in boards.items())
        return {at: tile for at, tile in stepped if tile}

    def middle(self, nw: int, ne: int, sw: int, se: int, steps: int) -> int:
        """The tile in the middle of these four, up to TILE / 2 generations on."""
        board = start = nw | ne << TILE | (sw | se << TILE) << TILE * ROW
        if steps >= 2:
            board, steps = self.step(self.step(board)) << 2 * ROW, steps - 2
            if board & _KNOWN_AFTER_TWO == start & _KNOWN_AFTER_TWO:  # it only blinks
                steps %= 2
        for _ in range(steps):
            board = self.step(board)
        return board >> (TILE // 2 - steps) * ROW + TILE // 2 & WHOLE_TILE

    def step(self, board: int, width: int = ROW) -> int:
        """The next generation, moved up by one row. The cells on the board's edges are wrong."""
        # Count, in binary, the two cells above and below each cell, and then those with the cell.
        alive, below = board >> width, board >> 2 * width
        pair_ones, pair_twos = board ^ below, board & below
        ones, twos = pair_ones ^ alive, pair_ones & alive | pair_twos
        # Bring in the columns on either side, and add their ones.
        west_ones, west_twos, east_ones, east_twos = ones << 1, twos << 1, ones >> 1, twos >> 1
        odd = west_ones ^ east_ones
        ones, carried = odd ^ pair_ones, west_ones & east_ones | odd & pair_ones
        # That leaves four twos to add.
        outer, inner = west_twos ^ east_twos, pair_twos ^ carried
        twos = outer ^ inner
        if self._is_life:  # it needs exactly one of the four, which is a third less work
            return twos & ((west_twos | east_twos) ^ (pair_twos | carried)) & (ones | alive)

        both_outer, both_inner = west_twos & east_twos, pair_twos & carried
        fours, eights = both_outer ^ both_inner | outer & inner, both_outer & both_inner
        # Which cells have each value of each digit.
        near = alive | ones | twos | fours | eights
        one, two = (near ^ ones, ones), (near ^ twos, twos)
        four = (near ^ (fours | eights), fours, eights)
        after = 0
        for in_ones, in_twos, in_fours, is_born, stays in self._cases:
            cells = one[in_ones] & two[in_twos] & four[in_fours]
            after |= cells if is_born and stays else cells & (alive if stays else near ^ alive)
        return after
