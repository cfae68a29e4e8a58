"""How the arrows move the white square."""

from collections.abc import Sequence

from shared.screen import keys


def nearest(cell: int, in_play: Sequence[int], columns: int) -> int:
    """The cell in play that is closest to this one."""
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
