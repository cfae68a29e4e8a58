"""A report that flows down its pages: headings, paragraphs, tables, and room for a plot."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shared.printing.fonts import BLUE, GREY, PALE, Font, Run, wrap
from shared.printing.pdf import (
    LEADING,
    MARGIN,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    Align,
    Page,
    bind,
    height_of,
)

ROOM = PAGE_WIDTH - 2 * MARGIN  # across the page
BODY, BOLD, SMALL = Font(10), Font(10, bold=True), Font(8, ink=GREY)
_TITLE, _HEADING = Font(20, True, BLUE), Font(13, True, BLUE)
_BOTTOM = PAGE_HEIGHT - MARGIN - 12
_PADDING = 3  # around a cell's words
_AFTER_A_HEADING = 50  # so much must fit below it

Cell = str | Sequence[Run]


class Column(NamedTuple):
    heading: str
    width: float  # in points; ROOM is all there is
    align: Align = "left"


class Report:
    def __init__(self, title: str, subtitle: str = "") -> None:
        self._title, self.pages, self._top = title, [Page()], float(MARGIN)
        self.paragraph([(title, _TITLE)], 0)
        self.paragraph([(subtitle, Font(10, ink=GREY))])

    def reserve(self, height: float) -> tuple[Page, float]:
        """Room to draw in, from MARGIN across: its page, and its top."""
        self._turn_unless_there_is(height)
        self._top += height
        return self.pages[-1], self._top - height

    def _turn_unless_there_is(self, height: float) -> bool:
        if is_full := self._top + height > _BOTTOM and self._top > MARGIN:
            self.new_page()
        return is_full

    def new_page(self) -> None:
        self.pages.append(Page())
        self._top = MARGIN

    def heading(self, text: str) -> None:
        self._top += 8
        self._turn_unless_there_is(height_of([(text, _HEADING)], ROOM) + _AFTER_A_HEADING)
        self.paragraph([(text, _HEADING)], 0)
        page, top = self.reserve(5)
        page.line([(MARGIN, top), (MARGIN + ROOM, top)], BLUE, 1)

    def paragraph(self, words: Cell, space_after: float = 6) -> None:
        runs = _runs(words, BODY)
        size = max(font.size for _, font in runs)
        for line in wrap(runs, ROOM):
            page, top = self.reserve(LEADING * size)
            page.runs(MARGIN, top + 0.95 * size, line)
        self._top += space_after

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> None:
        """Cells wrap, every other row is shaded, and each page repeats the headings."""
        headings = [[(column.heading, Font(9, True, GREY))] for column in columns]
        for number, row in enumerate(rows):
            cells = [_runs(cell, BODY) for cell in row]
            needed = _row_height(columns, cells)
            if not number:
                needed += _row_height(columns, headings)
            if self._turn_unless_there_is(needed) or not number:
                self._row(columns, headings, is_shaded=False)
            self._row(columns, cells, is_shaded=not number % 2)
        self._top += 6

    def _row(
        self, columns: Sequence[Column], cells: Sequence[Sequence[Run]], is_shaded: bool
    ) -> None:
        height, left = _row_height(columns, cells), float(MARGIN)
        page, top = self.reserve(height)
        if is_shaded:
            page.box(left, top, sum(column.width for column in columns), height, PALE)
        for column, cell in zip(columns, cells, strict=True):
            room, size = column.width - 2 * _PADDING, max(font.size for _, font in cell)
            x = left + _PADDING + {"left": 0, "centre": room / 2, "right": room}[column.align]
            for number, line in enumerate(wrap(cell, room)):
                page.runs(
                    x, top + _PADDING / 2 + (0.95 + number * LEADING) * size, line, column.align
                )
            left += column.width

    def finish(self, before: Sequence[Page] = (), on_a4: bool = False) -> bytes:
        """The PDF, with its pages numbered. Any pages `before` it are left as they are."""
        for number, page in enumerate(self.pages if len(self.pages) > 1 else (), 1):
            foot = f"{number} / {len(self.pages)}"
            page.text(PAGE_WIDTH / 2, PAGE_HEIGHT - MARGIN + 4, foot, SMALL, "centre")
        return bind([*before, *self.pages], self._title, on_a4)


def _runs(words: Cell, font: Font) -> Sequence[Run]:
    return [(words, font)] if isinstance(words, str) else words or [("", font)]


def _row_height(columns: Sequence[Column], cells: Sequence[Sequence[Run]]) -> float:
    pairs = zip(columns, cells, strict=True)
    return _PADDING + max(height_of(cell, column.width - 2 * _PADDING) for column, cell in pairs)
