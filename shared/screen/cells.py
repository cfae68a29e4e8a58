"""The 80x25 cell screen, with no I/O. Rows and columns count from 1, as they did in DOS."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple, TypeVar

from shared.screen.colours import BLACK, GREY, Style
from shared.screen.display import Display
from shared.screen.glyphs import GLYPHS
from shared.screen.sprites import Mosaic, Sprite

T = TypeVar("T")

ROWS, COLUMNS = 25, 80
FEWEST_ROWS = ROWS - 1
PLAIN = Style(GREY)
SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"

Cell = tuple[str, Style]


class Area(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @classmethod
    def centred(cls, height: int, width: int) -> "Area":
        return cls((ROWS - 1 - height) // 2 + 1, (COLUMNS - width) // 2 + 1, height, width)

    @property
    def bottom(self) -> int:
        return self.top + self.height - 1

    @property
    def right(self) -> int:
        return self.left + self.width - 1

    def inset(self, rows: int = 1, columns: int = 1) -> "Area":
        return Area(
            self.top + rows, self.left + columns, self.height - 2 * rows, self.width - 2 * columns
        )

    def contains(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


WHOLE = Area(1, 1, ROWS, COLUMNS)


class Art(NamedTuple):
    """A picture over cells that already hold its text form. Not every terminal shows it."""

    area: Area
    draw: Callable[..., str | Mosaic]  # given a width, a height and the arguments, SVG elements
    arguments: tuple[Hashable, ...] = ()
    ground: int = BLACK
    side: Hashable = None  # when this changes in one place, the picture is seen to turn over


class MouseUse(NamedTuple):
    """What a screen wants of the mouse, beyond clicks."""

    wheel: tuple[str, str] | None = None  # the keys for up and down
    area: Area | None = None  # where presses and drags are followed
    over_buttons: bool = False  # there too, where otherwise a press is the button's key
    hover: bool = False
    is_pausing: bool = False  # a click now would be kept for whatever comes next


class Screen:
    def __init__(self) -> None:
        self.display = Display()  # what it will be shown on
        self.rows: list[list[Cell]] = [[(" ", PLAIN)] * COLUMNS for _ in range(ROWS)]
        self.cursor: tuple[int, int] | None = None
        self.focus: tuple[int, int] | None = None  # a hidden cursor rests here, for screen readers
        self.mouse_use = MouseUse()
        self.sprites: dict[Area, tuple[Sprite, ...]] = {}  # by the area of their picture
        self.clipped: str | None = None  # the last text that did not fit, for tests to find
        # What is drawn over a cell takes away its button and its picture.
        self.buttons: list[list[str | None]] = [[None] * COLUMNS for _ in range(ROWS)]
        self.art: list[list[Art | None]] = [[None] * COLUMNS for _ in range(ROWS)]
        # By a US keyboard's characters: the keys that their places give, where places are known.
        self.key_places: Mapping[str, str] = {}

    def put(self, row: int, column: int, cells: Sequence[Cell]) -> None:
        start, end = column - 1, column - 1 + len(cells)
        if not (1 <= row <= ROWS and start >= 0 and end <= COLUMNS):
            self.clipped = "".join(glyph for glyph, _ in cells)
            if not 1 <= row <= ROWS or start >= COLUMNS or end <= 0:
                return
            cells = cells[max(0, -start) : COLUMNS - start]
            start, end = max(0, start), min(end, COLUMNS)
        self.rows[row - 1][start:end] = cells
        self.buttons[row - 1][start:end] = self.art[row - 1][start:end] = [None] * len(cells)

    def button(self, area: Area, key: str) -> None:
        """A click on these cells, as they are drawn now, stands for the key."""
        _mark(self.buttons, area, key)

    def forget_buttons(self) -> None:
        _mark(self.buttons, WHOLE, None)

    def key_at(self, row: int, column: int) -> str | None:
        return self.buttons[row - 1][column - 1] if WHOLE.contains(row, column) else None

    def cover(self, art: Art) -> None:
        _mark(self.art, art.area, art)
        self.sprites.pop(art.area, None)

    def scene(self, art: Art, sprites: Iterable[Sprite]) -> None:
        """A picture with things that move over it, the last of them on top."""
        self.cover(art)
        self.sprites[art.area] = tuple(sprites)

    def write(self, row: int, column: int, text: str, style: Style = PLAIN) -> int:
        """Show the text and return the column after it. What DOS could not show becomes '?'."""
        self.put(row, column, _cells_of(text, style))
        return column + len(text)

    def write_lines(self, row: int, column: int, lines: Sequence[str], style: Style) -> None:
        for offset, line in enumerate(lines):
            self.write(row + offset, column, line, style)

    def centre(self, row: int, text: str, style: Style = PLAIN, within: Area = WHOLE) -> None:
        if len(text) > within.width:
            self.clipped = text
        self.write(row, within.left + (within.width - len(text)) // 2, text, style)

    def fill(self, area: Area = WHOLE, style: Style = PLAIN, glyph: str = " ") -> None:
        if self.focus and area.contains(*self.focus):
            self.focus = None
        cells = [(glyph, style)] * area.width
        for row in range(area.top, area.bottom + 1):
            self.put(row, area.left, cells)

    def box(self, area: Area, style: Style, lines: str = DOUBLE, title: str = "") -> None:
        """A frame with an empty inside."""
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        inner = area.width - 2
        self.write(area.top, area.left, top_left + across * inner + top_right, style)
        side = [(down, style), *[(" ", style)] * inner, (down, style)]
        for row in range(area.top + 1, area.bottom):
            self.put(row, area.left, side)
        self.write(area.bottom, area.left, bottom_left + across * inner + bottom_right, style)
        if title:
            self.centre(area.top, f" {title} ", style, area)

    @contextmanager
    def overlay(self) -> Iterator[None]:
        """Whatever is drawn inside this block is taken away again at its end."""
        rows, art = [row.copy() for row in self.rows], [row.copy() for row in self.art]
        buttons, self.buttons = self.buttons, [[None] * COLUMNS for _ in range(ROWS)]
        cursor, self.cursor = self.cursor, None
        places, self.key_places = self.key_places, {}
        focus, self.focus = self.focus, None
        use, self.mouse_use = self.mouse_use, MouseUse()
        sprites = self.sprites.copy()
        try:
            yield
        finally:
            self.rows, self.art, self.buttons, self.cursor = rows, art, buttons, cursor
            self.key_places, self.focus, self.mouse_use, self.sprites = places, focus, use, sprites

    def snapshot(self) -> "Screen":
        """The screen as it is now, whatever is drawn later."""
        kept = Screen()
        kept.rows, kept.art = [row.copy() for row in self.rows], [row.copy() for row in self.art]
        kept.buttons, kept.sprites = [row.copy() for row in self.buttons], self.sprites.copy()
        kept.cursor, kept.focus, kept.mouse_use = self.cursor, self.focus, self.mouse_use
        return kept

    def line(self, row: int) -> str:
        return "".join([glyph for glyph, _ in self.rows[row - 1]])

    def text(self) -> str:
        return "\n".join(self.line(row).rstrip() for row in range(1, ROWS + 1))


@lru_cache(2048)  # most of a frame's text is that of the frame before
def _cells_of(text: str, style: Style) -> tuple[Cell, ...]:
    shown = text if GLYPHS.issuperset(text) else [it if it in GLYPHS else "?" for it in text]
    return tuple(zip(shown, repeat(style)))


def _mark(layer: list[list[T]], area: Area, mark: T) -> None:
    start, end = max(0, area.left - 1), min(area.right, COLUMNS)
    for row in layer[max(0, area.top - 1) : max(0, area.bottom)] if start < end else ():
        row[start:end] = [mark] * (end - start)
