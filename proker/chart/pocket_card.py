"""A chart as a card to cut out and fold, with its exceptions in an appendix."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import NamedTuple

from proker.chart import sheet
from proker.chart.chart import Chart
from proker.chart.playing import MeterRanges
from proker.poker.casino import CasinoMachine
from proker.words import chart as words
from shared.cards import Card
from shared.printing.fonts import BLACK, BLUE, GREY, PALE, RED, WHITE, Font, Ink, Run, width_of
from shared.printing.pdf import MARGIN, Page, height_of
from shared.printing.report import BOLD, ROOM, SMALL, Column, Report

_SIZE = 8.0
_PLAIN = Font(_SIZE)
_PANEL, _EDGE, _NUMBER, _EXAMPLE, _PADDING = ROOM / 2, 6, 18, 88, 1.5
_ACROSS = _PANEL - 2 * _EDGE
_BANNER_ROW, _TALLEST, _ROOM_ON_A_PAGE = 12, 397, 640  # a panel is at most 14 cm tall
_FEW = 4  # exceptions, which fit below a card
_APPENDIX_WIDTHS = (34, ROOM - 266, 122, 58, 52)


class _Block(NamedTuple):
    """A heading, a line of the chart or an entry of the legend. None is split between panels."""

    words: Sequence[Run]
    ground: Ink = WHITE
    number: str = ""
    example: Sequence[Run] = ()
    under: str = ""  # the heading to repeat, if it starts a panel
    detail: str = ""  # below the words, and as wide as the panel

    @property
    def room(self) -> float:
        return _ACROSS - (_NUMBER + _EXAMPLE if self.number else 2 * _PADDING)

    @property
    def height(self) -> float:
        below = height_of([(self.detail, _PLAIN)], _ACROSS - _NUMBER) if self.detail else 0
        return height_of(self.words, self.room) + below + 2 * _PADDING

    def draw(self, page: Page, left: float, top: float) -> None:
        page.box(left, top, _ACROSS, self.height, self.ground)
        indent, base = _NUMBER if self.number else _PADDING, top + _PADDING + 0.95 * _SIZE
        end = page.paragraph(left + indent, top + _PADDING, self.room, self.words)
        if self.detail:
            page.paragraph(left + indent, end, _ACROSS - _NUMBER, [(self.detail, _PLAIN)])
        if self.number:
            page.text(left + _NUMBER - 4, base, self.number, Font(_SIZE, ink=GREY), "right")
            page.runs(left + _ACROSS - _EXAMPLE + 6, base, self.example)


Panel = Sequence[_Block]
Banners = Sequence[Sequence[Run]]  # the rows above the left panel, and above the right


def _heading(text: str) -> _Block:
    return _Block([(text, Font(_SIZE, True, WHITE))], BLUE)


def _cards(example: sheet.Example, size: float) -> list[Run]:
    def run(card: Card, is_held: bool) -> Run:
        return f"{card.label} ", Font(size, is_held, RED if card.glyph in "♦♥" else BLACK)

    held, rest = example
    runs = [run(card, True) for card in held]
    if rest:
        *others, (last, font) = (run(card, False) for card in rest)
        runs += [("(", Font(size)), *others, (last.strip(), font), (")", Font(size))]
    return runs


def _blocks(chart: Chart, french: bool) -> Iterator[_Block]:
    heading, starred = (
        words.HOLD[french],
        {sheet.exception_line(chart, it) for it in chart.penalties},
    )
    if not chart.table.variant.wild:
        yield _heading(heading)
    for row in range(len(chart.lines)):
        for said, is_heading in sheet.notes_before(chart, row):
            if is_heading:
                yield _heading(heading := said[french])
            else:
                yield _Block([(said[french], Font(_SIZE, True, BLUE))], under=heading)
        name, detail = sheet.line_parts(chart, row, french)
        example, number = (
            _cards(sheet.example(chart, row), _SIZE - 0.5),
            f"{'*' if row + 1 in starred else ''}{row + 1}",
        )
        yield _Block(
            [(name, Font(_SIZE, True))], (WHITE, PALE)[row % 2], number, example, heading, detail
        )
    yield _heading(words.LEGEND[french])
    for term, meaning in sheet.legend(chart, french):
        entry = [(f"{term}  ", Font(_SIZE - 1, True, BLUE)), (meaning, Font(_SIZE - 1))]
        yield _Block(entry, under=words.LEGEND[french])


def _panels(blocks: Sequence[_Block], so_many: int, french: bool) -> list[list[_Block]]:
    """So many, of about one height. No heading is left at the foot of one."""
    tops = list(accumulate((it.height for it in blocks), initial=0.0))
    breaks = [at for at in range(1, len(blocks)) if blocks[at - 1].under]
    cuts = [
        min(breaks, key=lambda at: abs(tops[at] - tops[-1] * n / so_many))
        for n in range(1, so_many)
    ]
    panels = [list(blocks[a:b]) for a, b in zip([0, *cuts], [*cuts, len(blocks)], strict=True)]
    for panel in panels:
        if panel[0].under:
            panel.insert(0, _heading(words.CONTINUED.said(french, panel[0].under)))
    return panels


def _height(banners: Banners, panels: Sequence[Panel]) -> float:
    tallest = max(sum(it.height for it in panel) for panel in panels)
    return _banner_height(banners) + tallest + _EDGE


def _banner_height(banners: Banners) -> float:
    return _BANNER_ROW * (1 + max(map(len, banners)))


def _draw_card(report: Report, banners: Banners, panels: Sequence[Panel]) -> None:
    """Two panels side by side, or four in two rows."""
    height, rows = _height(banners, panels), len(panels) // 2
    page, top = report.reserve(rows * height + 8)
    for number, panel in enumerate(panels):
        left, y = MARGIN + number % 2 * _PANEL + _EDGE, top + number // 2 * height
        for row, (text, font) in enumerate(banners[number % 2]):
            fitted = font._replace(size=font.size * min(1, _ACROSS / width_of([(text, font)])))
            page.text(left, y + (row + 1.5) * _BANNER_ROW, text, fitted)
        y += _banner_height(banners)
        for block in panel:
            block.draw(page, left, y)
            y += block.height
    right, middle, bottom = MARGIN + ROOM, MARGIN + _PANEL, top + rows * height
    corners = [(MARGIN, top), (right, top), (right, bottom), (MARGIN, bottom), (MARGIN, top)]
    page.line(corners, GREY, dashed=True)
    page.line([(middle, top), (middle, bottom)], GREY, 0.25)
    if rows > 1:
        page.line([(MARGIN, top + height), (right, top + height)], GREY, 0.25)


def _appendix(report: Report, chart: Chart, french: bool) -> None:
    report.heading(f"{words.EXCEPTIONS[french]} ({chart.table.name})")
    if not chart.penalties:
        report.paragraph(words.NO_EXCEPTIONS[french])
        return
    report.paragraph(words.ABOUT_EXCEPTIONS[french])
    headings = zip(words.EXCEPTION_COLUMNS, _APPENDIX_WIDTHS, strict=True)
    report.table(
        [
            Column(heading[french], width, "right" if place > 2 else "left")
            for place, (heading, width) in enumerate(headings)
        ],
        [
            [
                [(str(sheet.exception_line(chart, it)), BOLD)],
                f"{sheet.exception_rule(chart, it)[french]}.",
                _cards(sheet.exception_example(it), 9),
                sheet.rarity(chart, it, french),
                sheet.points(it.gain, french, 5),
            ]
            for it in sheet.exceptions(chart)
        ],
    )
    report.paragraph([(words.ABOUT_POINTS[french], SMALL)])


def pocket_card(
    chart: Chart,
    french: bool,
    machine: CasinoMachine | None = None,
    ranges: MeterRanges | None = None,
    paper: str | None = None,
) -> bytes:
    """A PDF. Unless the paper is "a4" or "letter", it is A4 in French and Letter in English."""
    report = Report(words.CHART[french], words.CUT_OUT[french])
    notes = f"{words.DISCARDS[french]}  {words.STARRED[french] if chart.penalties else ''}"
    banners = [
        [
            (sheet.title(chart, machine, french), Font(13, True, BLUE)),
            (sheet.pays(chart, french, machine), _PLAIN),
        ],
        [(sheet.worth(chart, french, machine), Font(_SIZE, True)), (notes, _PLAIN)],
    ]
    for number, line in enumerate(sheet.meter_lines(french, machine, ranges)):
        banners[number % 2].append((line, Font(_SIZE, True, RED)))
    blocks = list(_blocks(chart, french))
    panels = next(
        it
        for it in (_panels(blocks, so_many, french) for so_many in count(2, 2))
        if _height(banners, it) <= _TALLEST
    )
    together = 4 if 2 * _height(banners, panels) <= _ROOM_ON_A_PAGE else 2
    for first in range(0, len(panels), together):
        _draw_card(report, banners, panels[first : first + together])
    if len(chart.penalties) > _FEW:
        report.new_page()
    _appendix(report, chart, french)
    return report.finish(on_a4=paper == "a4" if paper else french)
