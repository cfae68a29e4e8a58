"""Turns tractor paper into PDF pages."""

import io

import pydyf

from shared.printing import PAGE_LINES, WIDTH

# US Letter, with the print small enough to fit A4 as well.
_PAGE_WIDTH, _PAGE_HEIGHT = 612, 792
_FONT_SIZE, _LINE_HEIGHT, _TOP_MARGIN = 11, 14, 72
_COURIER_WIDTH = 0.6
_FULL_SIZE_LINES = 49  # a longer or wider page gets smaller print


def pages_of(job: str) -> list[list[str]]:
    """The pages that have print on them, without the paper that was advanced for tearing off."""
    pages = []
    for stretch in job.split("\f"):
        lines = stretch.split("\r\n")
        for start in range(0, len(lines), PAGE_LINES):
            text = "\n".join(line.rstrip() for line in lines[start : start + PAGE_LINES])
            if text.strip():
                pages.append(text.strip("\n").split("\n"))
    return pages


def render(pages: list[list[str]]) -> bytes:
    document = pydyf.PDF()
    names = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Courier"}
    font = pydyf.Dictionary(names | {"Encoding": "/WinAnsiEncoding"})
    document.add_object(font)
    for lines in pages:
        columns = max([WIDTH, *map(len, lines)])
        scale = min(WIDTH / columns, _FULL_SIZE_LINES / max(1, len(lines)), 1)
        left = (_PAGE_WIDTH - columns * scale * _FONT_SIZE * _COURIER_WIDTH) / 2
        content = pydyf.Stream()
        content.begin_text()
        content.set_font_size("Courier", scale * _FONT_SIZE)
        for number, line in enumerate(lines):
            top = _PAGE_HEIGHT - _TOP_MARGIN - number * scale * _LINE_HEIGHT
            content.set_text_matrix(1, 0, 0, 1, left, top)
            content.show_text(f"<{line.encode('cp1252', errors='replace').hex()}>")
        content.end_text()
        document.add_object(content)
        fonts = pydyf.Dictionary({"Courier": font.reference})
        page = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": pydyf.Array([0, 0, _PAGE_WIDTH, _PAGE_HEIGHT]),
            "Contents": content.reference,
            "Resources": pydyf.Dictionary({"Font": fonts}),
        }
        document.add_page(pydyf.Dictionary(page))
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()
