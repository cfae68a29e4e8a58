"""The two ways of choosing a cell: a key for each, or a square that the arrows move."""

from collections.abc import Sequence

from shared.screen import keys

# The cells lie as the keys do, growing outwards from the fingers' home positions.
_UNSHIFTED = "123456789" "qwertyuio" "asdfghjkl" "zxcvbnm,."  # fmt: skip
_SHIFTED = "!@#$%^&*(" "QWERTYUIO" "ASDFGHJKL" "ZXCVBNM<>"  # fmt: skip
_HOME = "weruio" "sdfjkl" "xcvm,."  # fmt: skip
CELL_KEYS = {18: _HOME, 24: "234789" + _HOME, 36: _UNSHIFTED, 72: _UNSHIFTED + _SHIFTED}


def needs_shift(key: str) -> bool:
    return bool(key) and key in _SHIFTED


def cell_for(key: str, cells: int) -> int | None:
    if not keys.is_character(key):
        return None
    found = CELL_KEYS[cells].find(key if cells > len(_UNSHIFTED) else key.lower())
    return None if found < 0 else found


def nearest(cell: int, in_play: Sequence[int], columns: int) -> int:
    row, column = divmod(cell, columns)
    return min(in_play, key=lambda at: (at // columns - row) ** 2 + (at % columns - column) ** 2)


def moved(cell: int, key: str, in_play: Sequence[int], columns: int, cells: int) -> int:
    """Left and Right run through the cells in reading order. Up and Down keep to the column
    while anything is left in it. All four wrap, and pass over matched cells."""
    down, across = keys.STEPS[key]
    step = down * columns + across
    onward = ((cell + step * times) % cells for times in range(1, cells // abs(step)))
    if (found := next((at for at in onward if at in in_play), None)) is not None:
        return found
    rows = cells // columns
    by_row = {at: (at // columns - cell // columns) * down % rows or rows for at in in_play}
    return min(in_play, key=lambda at: (by_row[at], abs(at % columns - cell % columns)))
