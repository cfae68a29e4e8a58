"""PDF pages, in the standard fonts alone, so that nothing need be embedded."""

import io
from collections.abc import Sequence
from typing import Literal

import pydyf

from shared.printing.fonts import BLACK, Font, Ink, Run, width_of, wrap
from shared.printing.paper import WIDTH

PAGE_WIDTH, PAGE_HEIGHT = 612, 792  # US Letter, in points
MARGIN = 40  # whatever is inside it fits on A4 as well
LEADING = 1.25  # from line to line, in font sizes
Align = Literal["left", "centre", "right"]

_FONT_SIZE, _LINE_HEIGHT, _TOP_MARGIN = 11, 14, 72  # of typed pages
_COURIER_WIDTH = 0.6
_A4 = [8.36, -49.89, 603.64, PAGE_HEIGHT]  # around the same marks: centred, and from the same top
_FULL_SIZE_LINES = 49  # a longer or wider page gets smaller print


class Page:
    """Places are in points, from the top left corner. Text stands on its `y`."""

    def __init__(self) -> None:
        self.content = pydyf.Stream()
        self.faces: set[str] = set()

    def text(self, x: float, y: float, text: str, font: Font, align: Align = "left") -> None:
        self.runs(x, y, [(text, font)], align)

    def runs(self, x: float, y: float, runs: Sequence[Run], align: Align = "left") -> None:
        """Draw one line of text in several fonts."""
        x -= width_of(runs) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.content.begin_text()
        self.content.set_text_matrix(1, 0, 0, 1, x, PAGE_HEIGHT - y)
        for text, font in runs:
            self.content.set_color_rgb(*font.ink)
            for face, letters in font.encode(text):
                self._show(face, font.size, letters)
        self.content.end_text()

    def paragraph(self, x: float, top: float, room: float, runs: Sequence[Run]) -> float:
        """Draw wrapped text below `top`, and return where it ends."""
        size = max(font.size for _, font in runs)
        for line in wrap(runs, room):
            self.runs(x, top + 0.95 * size, line)
            top += LEADING * size
        return top

    def typed(self, x: float, y: float, text: str, size: float) -> None:
        self.content.begin_text()
        self.content.set_text_matrix(1, 0, 0, 1, x, PAGE_HEIGHT - y)
        self._show("Courier", size, text.encode("cp1252", errors="replace"))
        self.content.end_text()

    def _show(self, face: str, size: float, letters: bytes) -> None:
        self.faces.add(face)
        self.content.set_font_size(face, size)
        self.content.show_text(f"<{letters.hex()}>")

    def line(
        self,
        points: Sequence[tuple[float, float]],
        ink: Ink = BLACK,
        thickness: float = 0.5,
        dashed: bool = False,
    ) -> None:
        self.content.set_color_rgb(*ink, stroke=True)
        self.content.set_line_width(thickness)
        self.content.set_dash([3, 3] if dashed else [], 0)
        for number, (x, y) in enumerate(points):
            (self.content.line_to if number else self.content.move_to)(x, PAGE_HEIGHT - y)
        self.content.stroke()

    def box(self, x: float, top: float, width: float, height: float, ink: Ink) -> None:
        """Draw a filled rectangle."""
        self.content.set_color_rgb(*ink)
        self.content.rectangle(x, PAGE_HEIGHT - top - height, width, height)
        self.content.fill()


def height_of(runs: Sequence[Run], room: float) -> float:
    """How high the runs are when wrapped as a paragraph."""
    return len(wrap(runs, room)) * LEADING * max(font.size for _, font in runs)


def bind(pages: Sequence[Page], title: str = "", on_a4: bool = False) -> bytes:
    box = _A4 if on_a4 else [0, 0, PAGE_WIDTH, PAGE_HEIGHT]
    document, fonts = pydyf.PDF(), pydyf.Dictionary()
    if title:
        document.info["Title"] = pydyf.String(title)
    for face in sorted({face for page in pages for face in page.faces}):
        font = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": f"/{face}"})
        if face != "Symbol":
            font["Encoding"] = "/WinAnsiEncoding"
        document.add_object(font)
        fonts[face] = font.reference
    for page in pages:
        document.add_object(page.content)
        entries = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": pydyf.Array(box),
            "Contents": page.content.reference,
            "Resources": pydyf.Dictionary({"Font": fonts}),
        }
        document.add_page(pydyf.Dictionary(entries))
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()


def render(pages: list[list[str]]) -> bytes:
    """Pages of tractor paper, as they were typed."""
    return bind(list(map(_typed_page, pages)))


def _typed_page(lines: list[str]) -> Page:
    page, columns = Page(), max([WIDTH, *map(len, lines)])
    scale = min(WIDTH / columns, _FULL_SIZE_LINES / max(1, len(lines)))
    left = (PAGE_WIDTH - columns * scale * _FONT_SIZE * _COURIER_WIDTH) / 2
    for number, line in enumerate(lines):
        page.typed(left, _TOP_MARGIN + number * scale * _LINE_HEIGHT, line, scale * _FONT_SIZE)
    return page
