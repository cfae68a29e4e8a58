"""A triangle of any size on one screen, with a cursor. Only the numbers in view are worked out."""

from functools import lru_cache
from math import comb

from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREY, LIGHT_CYAN, YELLOW, Style

_NUMBERS, _WIDEST = Area(2, 3, 17, 76), 24
_WITH_ARROWS = _NUMBERS.inset(0, -2)
_Place = tuple[int, int]


@lru_cache(2048)
def _short(row: int, column: int) -> str:
    digits = str(number := comb(row + column, column))
    return digits if len(digits) <= _WIDEST else f"{number:.6e}"


def _widths(size: int, top: int, columns: range) -> list[int]:
    """The widths of as many of these columns as fit whole."""
    widths: list[int] = []
    for column in columns:
        rows = range(top, size - column)[: _NUMBERS.height]
        width = 1 + max(len(_short(row, column)) for row in rows)
        if sum(widths) + width > _NUMBERS.width:
            break
        widths.append(width)
    return widths


def browse_numbers(ui: UI, size: int) -> None:
    console, height, row, column, top, left = ui.console, _NUMBERS.height, 0, 0, 0, 0
    leaps = {keys.PAGE_UP: (-height, 0), keys.PAGE_DOWN: (height, 0)}
    moves = keys.STEPS | leaps | {keys.HOME: (0, -size), keys.END: (0, size)}
    while True:
        top = max(min(top, row), row - height + 1)
        left = max(min(left, column), column + 1 - len(_widths(size, top, range(column, -1, -1))))
        shown = _draw(ui, size, (top, left), (row, column))
        is_more = top + height < size
        hints = [("Arrows", "Move"), ("Space", "Next" if is_more else "Done"), ("PgUp", "Back")]
        ui.prompt(
            f"Row {row + 1}, column {column + 1}: {row + column} choose {column}.",
            [*(hints if row else hints[:2]), ("Other keys", "Stop")],
        )
        ui.offer_hint("Arrows Move", keys.DOWN)
        # Whoever reads may want to copy.
        with (
            console.mouse(False),
            console.scrolling(keys.UP, keys.DOWN),
            console.pointing(_WITH_ARROWS),
        ):
            key = console.key()
        if key in (keys.SPACE, keys.ENTER) and is_more:
            row = top = top + height
        elif key in moves:
            row, column = max(0, min(row + moves[key][0], size - 1)), column + moves[key][1]
        elif (pointer := keys.pointer(key)) and not keys.clicked_at(key):
            if pointer.action == keys.PRESS:
                row, column = shown.get(pointer.cell, (row, column))
        else:
            return
        column = max(0, min(column, size - 1 - row))


def _offer_more(ui: UI, above: bool, below: bool) -> None:
    signs = (below, 4, "▼ more", keys.PAGE_DOWN), (above, 12, "▲ more", keys.PAGE_UP)
    for goes_on, left, words, key in signs:
        if goes_on:
            ui.console.write(_NUMBERS.bottom + 1, left, words, Style(YELLOW))
            ui.console.button(Area(_NUMBERS.bottom + 1, left, 1, len(words)), key)


def _draw(ui: UI, size: int, corner: _Place, at: _Place) -> dict[_Place, _Place]:
    """Returns which number each cell of the screen belongs to."""
    console, (top, left), sign = ui.console, corner, Style(YELLOW)
    widths = _widths(size, top, range(left, size - top))
    shown: dict[_Place, _Place] = {}
    ui.clear()
    for line, row in enumerate(range(top, size)[: _NUMBERS.height], _NUMBERS.top):
        end = _NUMBERS.left
        for column, width in zip(range(left, size - row), widths, strict=False):
            text, end = _short(row, column), end + width
            style = Style(BLACK, YELLOW) if (row, column) == at else Style(LIGHT_CYAN)
            console.write(line, end - len(text), text, style)
            shown |= {(line, x): (row, column) for x in range(end - width, end)}
            if (row, column) == at:
                console.focus = line, end - len(text)
        if left:
            console.write(line, 2, "◄", sign)
            shown[line, 2] = row, left - 1
        if left + len(widths) < size - row:
            console.write(line, 80, "►", sign)
            shown[line, 80] = row, left + len(widths)
    _offer_more(ui, above=bool(top), below=top + _NUMBERS.height < size)
    whole = str(comb(sum(at), at[1]))  # at most two lines
    lines = [whole[start : start + 80] for start in range(0, len(whole), 80)]
    console.write_lines(
        PICTURE.bottom + 1 - len(lines), 4 if len(whole) < 77 else 1, lines, Style(GREY)
    )
    return shown
