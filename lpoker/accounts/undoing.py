"""What can be taken back."""

from lpoker.accounts.books import Books
from lpoker.accounts.records import Merger, Undoing
from shared.errors import Refused


def history(books: Books) -> list[int]:
    """The lines of the results, transfers, joined names and closed seasons, the latest first."""
    mergers = (line for line, it in books.renamings.items() if isinstance(it, Merger))
    return sorted((*books.results, *books.transfers, *mergers, *books.closings), reverse=True)


def undoing(books: Books, line: int | None = None) -> Undoing:
    """Of that line, or else of the latest."""
    lines = history(books)
    if not lines:
        raise Refused("There is nothing to undo.")
    if line and line not in lines:
        raise Refused(f"Line {line} holds nothing that can be undone.")
    if line in books.closings[:-1]:
        raise Refused("A later season is closed too: undo that first.")
    return Undoing(line or lines[0])


def booked_with(books: Books, line: int) -> list[int]:
    """That line and the like transfers of the same minute, such as the shares of one bill."""

    def batch(at: int) -> object:
        when, transfer = books.lines[at - 1].when, books.transfers[at]
        return when and when.replace(second=0, microsecond=0), transfer.kind, transfer.note

    if line not in books.transfers:
        return [line]
    return [other for other in books.transfers if batch(other) == batch(line)]
