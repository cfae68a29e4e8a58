"""Where printouts go. Secret numbers and what is meant for the group never share a file."""

from argparse import Namespace
from contextlib import suppress
from itertools import count
from os.path import isfile
from pathlib import Path

from lpoker import sheets
from lpoker.reports.document import Document, Progress
from lpoker.store import Store
from lpoker.store.folder import is_game_file
from shared.errors import FileProblem
from shared.printing import SYSTEM_PRINTER_NAMES, PdfPrinter, Printer, SystemPrinter, open_printer
from shared.saving import files

DEFAULT_PRINTER = "LPOKER.PRN"
_GROUP_TITLE = "L I A R S   P O K E R"
_MARGIN = " " * 9
_SHEET_MARK, _GROUP_MARK = sheets.TITLE.encode(), f"{_GROUP_TITLE}\r\n".encode()
_MOST_SEARCHED = 16_000_000


class Printers:
    def __init__(self, options: Namespace, store: Store) -> None:
        self._folder, self._is_raw, self._store = Path(options.dir), bool(options.raw), store
        self.chosen: str = options.printer or self._clubs_printer()  # or empty

    @property
    def sheets_target(self) -> str:
        return _apart(self.chosen or str(self._folder / DEFAULT_PRINTER), _GROUP_MARK)

    def for_sheets(self) -> tuple[Printer, str]:
        """With the label that finished pages have. Any other printer gets the 1988 bytes."""
        printer = open_printer(self.sheets_target, self._is_raw, secret=True)
        is_drawn = isinstance(printer, SystemPrinter) and not self._is_raw
        is_finished = is_drawn or isinstance(printer, PdfPrinter)
        return printer, self._store.deal_label() if is_finished else ""

    def print(self, document: Document, progress: Progress) -> str:
        """On the chosen printer. This and the two below say where the document went."""
        target = _apart(self.chosen, _SHEET_MARK)
        printer = open_printer(target, self._is_raw)
        if isinstance(printer, PdfPrinter):
            return _save(Path(target), document.pdf(progress))
        printer.lines([_MARGIN + line for line in (_GROUP_TITLE, "", *document.lines)])
        printer.form_feed()
        return printer.finish()

    def save_text(self, document: Document) -> str:
        text = "".join(f"{line}\n" for line in document.lines)
        return _save(self._folder / f"{document.stem}.TXT", text.encode())

    def save_pdf(self, document: Document, progress: Progress) -> str:
        return _save(self._folder / f"{document.stem}.PDF", document.pdf(progress))

    def _clubs_printer(self) -> str:
        with suppress(FileProblem):
            if target := self._store.open_books().settings.printer:
                return target if _is_a_queue(target) else str(self._folder / target)
        return ""


def _is_a_queue(target: str) -> bool:
    return target.partition(":")[0].lower() in SYSTEM_PRINTER_NAMES


def _save(target: Path, data: bytes) -> str:
    files.save(path := files.unused(target), data)
    return f"Printed to {path}"


def _apart(target: str, mark: bytes) -> str:
    """The target, or if it is a file with that mark in it, the first NAME-2.EXT without."""
    path = Path(target)
    if _is_a_queue(target):
        return target
    if is_game_file(path):
        raise FileProblem(f"{target} is a saved game's file, and cannot be the printer")
    if not _may_hold(path, mark):
        return target
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return str(next(it for it in numbered if not _may_hold(it, mark)))


def _may_hold(path: Path, mark: bytes) -> bool:
    try:
        return isfile(path) and mark in (files.read(path, _MOST_SEARCHED) or b"")
    except FileProblem:
        return True
