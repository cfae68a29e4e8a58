"""Something to hand round, as lines of text or as a PDF."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

Progress = Callable[[float], object]  # is told the share that is done, if the work is long


class Section(NamedTuple):
    heading: str
    rows: Sequence[Sequence[str]]  # each of words and then of amounts, if it has any


class Document(NamedTuple):
    stem: str  # of its file's name
    lines: list[str]
    pdf: Callable[[Progress], bytes]
    in_brief: list[str]  # for a QR code


_WORDS_WIDTH, _AMOUNT_WIDTH = 28, 12
_PAPER_WIDTH = 71
_AMOUNT_POINTS = 85
ROWS_A_REPORT = 500


def document(stem: str, title: str, sections: Sequence[Section], in_brief: list[str]) -> Document:
    """Sections without rows are left out."""
    filled = [section for section in sections if section.rows]
    lines = [title, *(line for section in filled for line in ("", *_lines(section)))]
    return Document(stem, lines, lambda progress: _pdf(title, filled, progress), in_brief)


def _lines(section: Section) -> Iterator[str]:
    from textwrap import wrap

    yield section.heading.upper()
    room = _PAPER_WIDTH - _AMOUNT_WIDTH * (len(section.rows[0]) - 1)
    width = min(room, max(_WORDS_WIDTH, *(len(row[0]) + 1 for row in section.rows)))
    for words, *amounts in section.rows:
        *firsts, last = (
            [words] if len(words) < room else wrap(words, room - 1, subsequent_indent="  ")
        )
        yield from firsts
        figures = "".join(f" {amount:>{_AMOUNT_WIDTH - 1}}" for amount in amounts)
        yield f"{last + ' ':.<{width}}{figures}" if amounts else last


def _pdf(title: str, sections: Sequence[Section], progress: Progress) -> bytes:
    from shared.printing.report import ROOM, Column, Report

    done, total = count(1), sum(len(section.rows) for section in sections)

    def watched(rows: Sequence[Sequence[str]]) -> Iterator[Sequence[str]]:
        for row in rows:
            if (number := next(done)) % ROWS_A_REPORT == 0:
                progress(number / total)
            yield row

    report = Report("Liars Poker", title)
    for heading, rows in sections:
        amounts = [Column("", _AMOUNT_POINTS, "right")] * (len(rows[0]) - 1)
        report.heading(heading)
        report.table([Column("", ROOM - _AMOUNT_POINTS * len(amounts)), *amounts], watched(rows))
    return report.finish()
