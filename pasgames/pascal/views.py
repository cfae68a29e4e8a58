"""A triangle of any size on one screen: numbers under a cursor, stars, or a picture."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from pasgames.kit.stage import PICTURE, Stage
from shared.art.pixels import Canvas, paint
from shared.art.svg import hex_of
from shared.screen import colours, keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_CYAN, WHITE, YELLOW, Style

_NUMBERS, _WIDEST = Area(2, 3, 17, 76), 24
_INKS = (YELLOW, LIGHT_CYAN, colours.PINK, colours.LIGHT_GREEN, colours.LIGHT_RED, WHITE)
_Rows = Sequence[Sequence[int]]


def _short(number: int) -> str:
    digits = str(number)
    return digits if len(digits) <= _WIDEST else f"{number:.6e}"


def _columns_from(rows: _Rows, left: int) -> list[int]:
    """The widths of the columns that fit whole."""
    widths: list[int] = []
    for column in range(left, len(rows[0])):
        width = 1 + max(len(_short(row[column])) for row in rows if column < len(row))
        if sum(widths) + width > _NUMBERS.width:
            break
        widths.append(width)
    return widths


def browse_numbers(stage: Stage, rows: _Rows) -> None:
    size, height, row, column, top, left = len(rows), _NUMBERS.height, 0, 0, 0, 0
    leaps = {keys.PAGE_UP: (-height, 0), keys.PAGE_DOWN: (height, 0)}
    moves = keys.STEPS | leaps | {keys.HOME: (0, -size), keys.END: (0, size)}
    while True:
        top, left = max(min(top, row), row - height + 1), min(left, column)
        visible = rows[top : top + height]
        while column >= left + len(_columns_from(visible, left)):
            left += 1
        _draw_numbers(stage, rows, (top, left), (row, column))
        is_more = top + height < size
        hints = [("Arrows", "Move"), ("Space", "Next" if is_more else "Done"), ("PgUp", "Back")]
        stage.prompt(
            f"Row {row + 1}, column {column + 1}: {row + column} choose {column}.",
            [*hints, ("Other keys", "Stop")],
        )
        with stage.console.mouse(False):  # whoever reads may want to copy
            key = stage.console.key()
        if key in (keys.SPACE, keys.ENTER) and is_more:
            row = top = top + height
        elif key in moves:
            row, column = max(0, min(row + moves[key][0], size - 1)), column + moves[key][1]
        else:
            return
        column = max(0, min(column, size - 1 - row))


def _draw_numbers(stage: Stage, rows: _Rows, corner: tuple[int, int], at: tuple[int, int]) -> None:
    console, (top, left), sign = stage.console, corner, Style(YELLOW)
    visible = rows[top : top + _NUMBERS.height]
    widths = _columns_from(visible, left)
    stage.clear()
    for line, numbers in enumerate(visible):
        row, x = _NUMBERS.top + line, _NUMBERS.left
        for column, (number, width) in enumerate(zip(numbers[left:], widths, strict=False), left):
            style = Style(BLACK, YELLOW) if (top + line, column) == at else Style(LIGHT_CYAN)
            x += width
            console.write(row, x - len(_short(number)), _short(number), style)
        console.write(row, 2, "◄" * bool(left), sign)
        console.write(row, 80, "►" * (left + len(widths) < len(numbers)), sign)
    more = "▲ more  " * bool(top) + "▼ more" * (top + len(visible) < len(rows))
    console.write(_NUMBERS.bottom + 1, 4, more, sign)
    whole = str(rows[at[0]][at[1]])  # at most two lines
    lines = [whole[start : start + 80] for start in range(0, len(whole), 80)]
    console.write_lines(
        PICTURE.bottom + 1 - len(lines), 1 + 3 * (len(whole) < 77), lines, Style(GREY)
    )


@lru_cache(1)
def _inks(multiple: int, size: int) -> list[list[int | None]]:
    """Upright, with a colour for each remainder and none for the multiples."""
    rows = [[1 % multiple]]
    while len(rows) < size:
        pairs = zip([0, *rows[-1]], [*rows[-1], 0], strict=True)
        rows.append([(left + right) % multiple for left, right in pairs])
    return [[_INKS[(it - 1) % len(_INKS)] if it else None for it in row] for row in rows]


def _drawing(width: int, height: int, multiple: int, size: int) -> str:
    down = min(height / size, width / size * 0.866)
    across, paths = down / 0.866, dict.fromkeys(_INKS, "")
    for y, row in enumerate(_inks(multiple, size)):
        x = (width - len(row) * across) / 2
        for ink, run in groupby(row):
            length = len(list(run)) * across
            if ink:
                paths[ink] += f"M{x:.1f} {y * down:.1f}h{length:.1f}v{down:.1f}h{-length:.1f}z"
            x += length
    return "".join(
        f'<path d="{path}" fill="{hex_of(ink)}"/>' for ink, path in paths.items() if path
    )


def draw_picture(stage: Stage, area: Area, multiple: int, size: int) -> None:
    """Where several numbers share a pixel, it is dimmer the more of them are multiples."""
    rows, canvas = _inks(multiple, size), Canvas(area.width, 2 * area.height)
    scale = min(canvas.height / size, canvas.width / size / 2)
    if scale >= 1:
        scale = int(scale)
        for y, row in enumerate(rows):
            for x, ink in enumerate(row):
                left = canvas.width // 2 + (2 * x - len(row)) * scale
                canvas.rectangle(left, y * scale, 2 * scale, scale, ink)
    else:
        shares: dict[tuple[int, int], list[bool]] = {}
        for y, row in enumerate(rows):
            for x, ink in enumerate(row):
                pixel = int(canvas.width / 2 + (2 * x + 1 - len(row)) * scale), int(y * scale)
                shares.setdefault(pixel, []).append(ink is not None)
        fullest = sorted(sum(it) / len(it) for it in shares.values())[len(shares) * 9 // 10] or 1
        for pixel, marks in shares.items():
            light = min(1, sum(marks) / len(marks) / fullest) ** 0.5
            shade = colours.rgb(*(round(part * light) for part in colours.channels(YELLOW)))
            canvas.plot(*pixel, shade if light else None)
    paint(stage.console, area.top, area.left, canvas.picture())
    stage.console.cover(Art(area, _drawing, (multiple, size)))
