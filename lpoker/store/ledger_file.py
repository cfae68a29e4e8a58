"""The file that holds the books, and its backup. It only grows, whatever is dealt."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from typing import NamedTuple

from lpoker.accounts.books import Books
from lpoker.accounts.season import LONGEST_BREAK
from lpoker.game import Damaged, Game
from lpoker.store.folder import (
    LEDGER_BACKUP,
    LEDGER_FILE,
    PLAYERS_FILE,
    Changes,
    Folder,
    backup_name,
)
from lpoker.store.formats import File, UnknownEncoding, books_table, tables
from lpoker.store.formats.books_table import Rows
from lpoker.store.formats.rows import MOST_LINES
from lpoker.store.repair import Repair, differences, repair_of
from shared.errors import DeviceProblem, FileProblem
from shared.progress import Report, unreported
from shared.wording import counted

SIZE_LIMIT = 16_000_000
QUICK_LINES, QUICK_SIZE = 5_000, 2_500_000  # rows and bytes, which take about half a second

Watcher = Callable[[], AbstractContextManager[Report]]  # shows progress while its block lasts


def unwatched() -> AbstractContextManager[Report]:
    return nullcontext(unreported)


class Full(FileProblem):
    def __init__(self) -> None:
        super().__init__(
            f"{LEDGER_FILE} is full at {MOST_LINES:,} rows. "
            "Run lpoker archive, which keeps it and carries every balance into new books"
        )


class DamagedBooks(FileProblem):
    """Nothing is totalled or booked until the host has chosen a way on."""

    def __init__(self, repair: Repair) -> None:
        first, *others = repair.damage
        more = f" (and {counted(len(others), 'more row')})" if others else ""
        super().__init__(f"{LEDGER_FILE} is damaged. {first}{more}. Run lpoker check")
        self.repair = repair


class Stored(NamedTuple):
    books: Books
    file: File | None = None
    is_all_ours: bool = False  # of this version, and with nothing in it that a save would drop
    early_backup: File | None = None  # which versions 1 and 2 made


class LedgerFile:
    """For use while the folder is opened."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.watcher: Watcher = unwatched
        self._last = Stored(Books())  # good while the file has the same bytes

    def read(self, game: Game | None) -> Stored:
        file = self._folder.file(LEDGER_FILE, SIZE_LIMIT)
        if file and file == self._last.file:
            return self._last
        found = file or self._folder.file(LEDGER_BACKUP, SIZE_LIMIT)
        is_long = found and len(found.data) > QUICK_SIZE
        with self.watcher() if is_long else unwatched() as report:
            return self._read(file, game, report)

    def _read(self, file: File | None, game: Game | None, report: Report) -> Stored:
        if not file and self._folder.path(LEDGER_BACKUP).exists():
            raise self._damaged(None, report, whole="It is missing, though its backup is here")
        try:
            if not (file and books_table.has_lines(file)):
                return self._early(file, game)
            rows = books_table.rows_in(file, self._folder.encoding_of(file), report)
        except Damaged as damage:
            assert file
            if isinstance(damage, tables.WrongEncoding) and self._folder.encoding_of(file):
                raise FileProblem(f"{file.path.name} {damage}") from None  # it may be whole
            raise self._damaged(file, report, whole=f"It {damage}") from None
        books, faults = books_table.books_from(rows, report)
        if faults or self._differs_from_its_backup(file, rows, report):
            raise self._damaged(file, report, rows)
        is_ours = rows.version == books_table.VERSION and tables.declares_code_page(file.data)
        self._last = Stored(books, file, is_ours and not rows.has_extras)
        return self._last

    def write(self, changes: Changes, stored: Stored, books: Books, begins: bool = False) -> str:
        """Add the books' new lines to the changes. Returns anything to be said.

        The first save of an evening, and each BEGIN, make a backup of the books as they were.
        """
        if len(books.lines) > MOST_LINES:
            raise Full
        folder, kept, data = self._folder, [], None
        new_rows = books_table.encode(books, len(stored.books.lines))
        if stored.file and stored.is_all_ours:
            data = tables.joined(before := stored.file.data, new_rows)
        else:
            kept = folder.keep(changes, ".OLD", stored.file, stored.early_backup)
        if not data:
            data = tables.joined(before := self._encode_all(stored.books), new_rows)
        assert data
        if stored.books.lines and (begins or _is_a_new_evening(stored.books, books)):
            changes[folder.path(LEDGER_BACKUP)] = before
        if stored.early_backup:  # so that nobody renames it over the books
            changes[stored.early_backup.path] = None
        changes[path := folder.path(LEDGER_FILE)] = data
        self._last = Stored(books, File(path, data), is_all_ours=True)
        return f"The ledger as it was is kept as {' and '.join(kept)}." if kept else ""

    def replace(self, changes: Changes, books: Books, suffix: str) -> list[str]:
        """Put other books in its place. The old ones are kept, under the names that are returned.

        So is their backup, which the next evening would otherwise replace.
        """
        folder = self._folder
        old = [folder.file(name, SIZE_LIMIT) for name in (LEDGER_FILE, LEDGER_BACKUP)]
        kept = folder.keep(changes, suffix, *old)
        changes[folder.path(LEDGER_FILE)] = data = self._encode_all(books)
        changes[folder.path(LEDGER_BACKUP)] = data
        return kept

    def _encode_all(self, books: Books) -> bytes:
        with self.watcher() if len(books.lines) > QUICK_LINES else unwatched() as report:
            return books_table.encode(books, report=report)

    def _differs_from_its_backup(self, file: File, rows: Rows, report: Report) -> bool:
        found = self._folder.file(LEDGER_BACKUP, SIZE_LIMIT)
        if not found or tables.begins_with(file.data, found.data):
            return False
        backup = self._backup(report)
        return bool(backup and any(differences(rows, backup)))

    def _backup(self, report: Report) -> Rows | None:
        with suppress(Damaged):
            if found := self._folder.file(LEDGER_BACKUP, SIZE_LIMIT):
                return books_table.rows_in(found, self._folder.encoding_of(found), report)
        return None

    def _damaged(
        self, file: File | None, report: Report, rows: Rows | None = None, whole: str = ""
    ) -> DamagedBooks:
        return DamagedBooks(repair_of(file, rows or Rows({}), whole, self._backup(report), report))

    def _early(self, file: File | None, game: Game | None) -> Stored:
        backup, earlier = self._folder.file(backup_name(LEDGER_FILE), SIZE_LIMIT), None
        if not (file or backup):
            return Stored(Books())
        from lpoker.store.formats import early_ledgers

        games = list(filter(None, [game, self._backed_up_game()]))
        with suppress(Damaged):  # it is kept all the same
            if backup:
                its_encoding = self._folder.encoding_of(backup)
                earlier = early_ledgers.decode(backup, games[::-1], its_encoding)
        latest = early_ledgers.decode(file, games, self._folder.encoding_of(file)) if file else None
        return Stored(early_ledgers.books_from(latest, earlier), file, early_backup=backup)

    def _backed_up_game(self) -> Game | None:
        try:
            file = self._folder.file(backup_name(PLAYERS_FILE))
            return self._folder.game_in(file).certain().game if file else None
        except (DeviceProblem, UnknownEncoding):
            raise
        except FileProblem:
            return None


def _is_a_new_evening(before: Books, after: Books) -> bool:
    last = next((when for when, _ in reversed(before.lines) if when), datetime.min)
    return abs((after.lines[-1].when or last) - last) > LONGEST_BREAK
