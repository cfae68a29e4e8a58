"""The file that holds the books. BEGIN and More leave it where it is, and it only grows."""

from contextlib import suppress
from typing import NamedTuple

from lpoker.accounts.books import Books
from lpoker.game import Damaged, Game
from lpoker.store.folder import LEDGER_FILE, PLAYERS_FILE, Changes, Folder, backup_name
from lpoker.store.formats import File, books_table, tables
from lpoker.store.formats.books_table import MOST_LINES
from shared.errors import DeviceProblem, FileProblem

SIZE_LIMIT = 16_000_000


class Full(FileProblem):
    def __init__(self) -> None:
        super().__init__(
            f"{LEDGER_FILE} is full at {MOST_LINES:,} rows. "
            "Settle up, and move it to another folder to start new books"
        )


class Stored(NamedTuple):
    books: Books
    file: File | None = None
    warning: str = ""  # why the file is not being used
    is_all_ours: bool = False  # of this version, and with nothing in it that a save would drop
    backup: File | None = None  # which earlier versions made


class LedgerFile:
    """For use while the folder is opened."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._last = Stored(Books())  # good while the file has the same bytes

    def read(self, game: Game | None) -> Stored:
        file = self._folder.file(LEDGER_FILE, SIZE_LIMIT)
        if file and file == self._last.file:
            return self._last
        try:
            encoding = file and self._folder.declared_encoding(file)
            if not file or books_table.version_of(file) < books_table.VERSION:
                return self._early(file, game, encoding)
            books, has_extras = books_table.decode(file, encoding)
        except Damaged as damage:
            assert file
            return Stored(Books(), file, f"{file.path.name} {damage}; it is not used.")
        self._last = Stored(books, file, is_all_ours=not has_extras)
        return self._last

    def write(self, changes: Changes, stored: Stored, books: Books) -> str:
        """Add the books' new lines to the changes. Returns anything to be said."""
        if len(books.lines) > MOST_LINES:
            raise Full
        path, data, kept = self._folder.path(LEDGER_FILE), None, []
        if not stored.is_all_ours:
            kept = self._folder.keep(changes, ".OLD", stored.file, stored.backup)
        elif stored.file:
            new_rows = books_table.encode(books, len(stored.books.lines))
            data = tables.joined(stored.file.data, new_rows)
        if stored.backup:  # so that nobody renames it over the books
            changes[stored.backup.path] = None
        changes[path] = data = data or books_table.encode(books)
        self._last = Stored(books, File(path, data), is_all_ours=True)
        return f"The ledger as it was is kept as {' and '.join(kept)}." if kept else ""

    def _early(self, file: File | None, game: Game | None, encoding: str | None) -> Stored:
        backup, earlier = self._folder.file(backup_name(LEDGER_FILE), SIZE_LIMIT), None
        if not (file or backup):
            return Stored(Books())
        from lpoker.store.formats import early_ledgers

        games = list(filter(None, [game, self._backed_up_game()]))
        with suppress(Damaged):  # it is kept all the same
            if backup:
                its_encoding = self._folder.declared_encoding(backup)
                earlier = early_ledgers.decode(backup, games[::-1], its_encoding)
        latest = early_ledgers.decode(file, games, encoding) if file else None
        return Stored(early_ledgers.books_from(latest, earlier), file, backup=backup)

    def _backed_up_game(self) -> Game | None:
        try:
            file = self._folder.file(backup_name(PLAYERS_FILE))
            return self._folder.game_in(file, None).game if file else None
        except DeviceProblem:
            raise
        except FileProblem:
            return None
