"""Every entry that counts, in order of booking."""

from collections.abc import Iterator

from lpoker.accounts.books import Books
from lpoker.accounts.people import everyone
from lpoker.accounts.undoing import history
from lpoker.names import alphabetical
from lpoker.reports.document import Document, document
from lpoker.reports.spreadsheet import Amount, name_headings, text_cell
from lpoker.reports.statement import gains_of
from lpoker.reports.wording import day_words, iso_day, lines_section, what_line_says


def as_document(books: Books) -> Document:
    lines = [
        f"{line:5}  {day_words(books, line):10}  {what_line_says(books, line)}"
        for line in reversed(history(books))
    ]
    return document(
        "HISTORY", "History", [lines_section(" Line  Date        What", lines)], ["History", *lines]
    )


def as_json(books: Books) -> list[dict[str, object]]:
    return [
        {"line": line, "date": iso_day(books, line), "what": what_line_says(books, line)}
        for line in reversed(history(books))
    ]


def as_rows(books: Books) -> Iterator[list[object]]:
    """A column for each person, which adds up to their balance."""
    names = alphabetical(everyone(books))
    columns = list(gains_of(books, names).values())
    yield [*name_headings(("line", "date", "what"), names)]
    for line in sorted(set[int]().union(*columns)):
        words = day_words(books, line), text_cell(what_line_says(books, line))
        yield [line, *words, *(Amount(column.get(line, 0)) for column in columns)]
