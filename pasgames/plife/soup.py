"""A crowded colony, stepped as one large bit board. Hashlife finds nothing to reuse in a soup."""

from array import array
from itertools import product

from pasgames.plife.bit_board import ROW, TILE, Stepper, Tiles, block, population_of
from pasgames.plife.rules import bounds

_LEAST_CELLS, _MOST_ROOM_A_CELL, _MOST_ROOM = 2000, 128, 4096**2
_STRIDE = TILE // 2  # generations between two looks at the board's edges
_WORK_A_CALL = 200_000_000  # cells times generations: about a tenth of a second
_WORD = "I"  # holds one row of a tile


def is_crowded(tiles: Tiles) -> bool:
    rows, columns = bounds(tiles)
    cells = population_of(tiles)
    room = len(rows) * len(columns) * TILE**2
    return cells >= _LEAST_CELLS and room <= min(cells * _MOST_ROOM_A_CELL, _MOST_ROOM)


def advance(tiles: Tiles, stepper: Stepper, most_steps: int) -> tuple[Tiles, int]:
    """Steps for a moment, or until the colony needs a larger board. Returns it, and the steps."""
    rows, columns = (range(it.start - 1, it.stop + 1) for it in bounds(tiles))
    height, width = TILE * len(rows), TILE * len(columns)
    margin = _STRIDE + 1
    inside = block(range(margin, height - margin), range(margin, width - margin), width)
    board, done = _packed(tiles, rows, columns), 0
    most_steps = min(most_steps, max(_STRIDE, _WORK_A_CALL // (height * width)))
    while done < most_steps and board & inside == board:
        steps = min(_STRIDE, most_steps - done)
        board <<= steps * width  # as each step moves it up a row
        for _ in range(steps):
            board = stepper.step(board, width)
        done += steps
    return _unpacked(board, rows, columns), done


def _words_of(row: int, column: int, rows: range, columns: range) -> slice:
    """Where a tile's rows are, among the words of the board."""
    first = (row - rows.start) * TILE * len(columns) + column - columns.start
    return slice(first, first + TILE * len(columns), len(columns))


def _packed(tiles: Tiles, rows: range, columns: range) -> int:
    words = array(_WORD, bytes(len(rows) * len(columns) * TILE**2 // 8))
    for (row, column), tile in tiles.items():
        spaced = array(_WORD, tile.to_bytes(TILE * ROW // 8, "little"))
        words[_words_of(row, column, rows, columns)] = spaced[::2]
    return int.from_bytes(words, "little")


def _unpacked(board: int, rows: range, columns: range) -> Tiles:
    words = array(_WORD, board.to_bytes(len(rows) * len(columns) * TILE**2 // 8, "little"))
    tiles, spaced = {}, array(_WORD, bytes(TILE * ROW // 8))
    for row, column in product(rows, columns):
        spaced[::2] = words[_words_of(row, column, rows, columns)]
        if tile := int.from_bytes(spaced, "little"):
            tiles[row, column] = tile
    return tiles
