"""The saved game of one folder, with its backups and its books."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random

from lpoker.accounts import dealing
from lpoker.accounts.books import Books
from lpoker.accounts.records import Record
from lpoker.game import Damaged, Game, deal, fingerprint, namesake
from lpoker.store.folder import COUNTS_FILE, LEDGER_FILE, PLAYERS_FILE, Changes, Folder, backup_name
from lpoker.store.formats import DBASE, LEGACY, Saved, UnknownEncoding, dbase, legacy
from lpoker.store.ledger_file import SIZE_LIMIT, DamagedBooks, Full, LedgerFile, Stored, Watcher
from lpoker.store.repair import Repair
from shared.errors import DeviceProblem, FileProblem, NotAFile, Refused, TooLarge
from shared.saving import files
from shared.saving.saved_file import NewerVersion

Change = Callable[[Books], Sequence[Record]]

_NO_BAR_TO_A_DEAL = (DamagedBooks, UnknownEncoding, Full)  # the books catch up with it later


class NoGame(FileProblem):
    pass


class Changed(FileProblem):
    """Something else saved here since we last looked. Trying again will not help."""


class Store:
    def __init__(
        self,
        folder: Path,
        encoding: str | None = None,
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        """The encoding is for tables that do not declare their own."""
        self._folder, self.clock = Folder(folder, encoding), clock
        self._ledger = LedgerFile(self._folder)

    def set_watcher(self, watcher: Watcher) -> None:
        """It is shown the work on long books, and may stop it: nothing has been saved by then."""
        self._ledger.watcher = watcher

    def set_encoding(self, file_name: str, encoding: str) -> None:
        self._folder.encodings[file_name] = encoding

    def load(self) -> Saved:
        with self._folder.opened():
            return self._with_delay(self._load())

    def format(self) -> str:
        """That of the game here. The 1988 program leaves empty files where it finds none."""
        with self._folder.opened(), suppress(FileProblem):
            file = self._folder.file(PLAYERS_FILE)
            return LEGACY if file and not file.data else self._load().format
        return DBASE

    def begin(self, game: Game, file_format: str) -> str:
        """Save a new deal, and say what became of the old one."""
        with self._folder.saving():
            changes, old = self._encode(game, file_format), self._readable_game()
            if old:
                self._back_up(changes)
                note = f"The old deal, for {len(old.game.players)}, is now LPOKER.BAK."
            else:
                unreadable = map(self._folder.file, (PLAYERS_FILE, COUNTS_FILE))
                kept = self._folder.keep(changes, ".BAD", *unreadable)
                note = f"The unreadable files are kept as {', '.join(kept)}." if kept else ""
            try:
                stored, books = self._books(old.game if old and not old.doubt else None)
                if stored.books.lines:
                    books = books.after(dealing.new_table(books, game), self.clock())
                    note = self._ledger.write(changes, stored, books, begins=True) or note
            except _NO_BAR_TO_A_DEAL:
                note = f"{LEDGER_FILE} needs attention before a game is booked."
            self._folder.commit(changes)
            return self._folder.delay or note

    def deal_more(self, old: Game, games: int, chance: Random) -> Saved:
        """Fresh numbers for the same table. The books go on, and the used deal is the backup."""
        with self._folder.saving():
            current = self._same_deal(old)
            stored, books = self._books(current.game)
            game = deal(books.names, games, chance)
            changes = self._encode(game, current.format)
            self._back_up(changes)
            books = books.after([dealing.next_deal(books, game)], self.clock())
            self._ledger.write(changes, stored, books)
            self._folder.commit(changes)
            return self._with_delay(Saved(game, current.format))

    def swap_with_backup(self) -> Saved:
        """Bring back the deal before the last BEGIN or More. This one becomes the backup."""
        with self._folder.saving():
            folder, changes = self._folder, Changes()
            if not (backup := folder.file(backup_name(PLAYERS_FILE))):
                raise Refused("There is no earlier deal here.")
            folder.game_in(backup)  # which refuses one that cannot be read
            self._back_up(changes)
            for name in (PLAYERS_FILE, COUNTS_FILE):
                old = folder.file(backup_name(name))
                changes[folder.path(name)] = old.path if old else None
            folder.commit(changes)
            return self._with_delay(self._load())

    def update(self, old: Saved, game: Game) -> Saved:
        """Save a change to the deal that was loaded as `old`, in the format that it has now."""
        with self._folder.saving():
            current = old._replace(has_extras=False)
            with suppress(NoGame):
                current = self._load().certain()
            if current.game not in (old.game, game):
                raise Changed(f"Another copy has changed {PLAYERS_FILE}. RESTORE it and try again")
            changes: Changes = {}
            with suppress(*_NO_BAR_TO_A_DEAL, NewerVersion, TooLarge):
                stored, books = self._books(current.game)
                if stored.books.lines and (names := dealing.renamings(books, current.game, game)):
                    self._ledger.write(changes, stored, books.after(names, self.clock()))
            return self._rewrite(current, game, current.format, changes)

    def convert(self, file_format: str) -> Saved:
        with self._folder.saving():
            current = self._load().certain()
            converted = self._rewrite(current, current.game, file_format, {})
            return converted._replace(warnings=current.warnings + converted.warnings)

    def open_books(self, game: Game | None = None) -> Books:
        """A game that is given must still be the deal that is saved here."""
        with self._folder.opened():
            return self._books(self._game_here(game))[1]

    def book(self, change: Change, game: Game | None = None) -> tuple[Books, str]:
        """Add what `change` makes of the books as they are now. Returns anything to be said.

        If that changes a name at the table, the saved game gets it too.
        """
        with self._folder.saving():
            game = self._game_here(game)
            stored, before = self._books(game)
            books = before.after(change(before), self.clock())
            changes: Changes = {}
            note = self._ledger.write(changes, stored, books)
            if game and books.names != before.names:
                if any(namesake(books.names, seat) for seat in range(len(books.names))):
                    raise Refused("That would give two seats one name: EDIT one of them first.")
                current = self._load()
                self._rewrite(current, game.renamed(books.names), current.format, changes)
            else:
                self._folder.commit(changes)
            return books, self._folder.delay or note

    def mend(self, repair: Repair, books: Books) -> str:
        """Go on with one of the repair's books. Says where the damaged ones are."""
        with self._folder.saving():
            if self._folder.file(LEDGER_FILE, SIZE_LIMIT) != repair.file:
                raise Changed(f"{LEDGER_FILE} has just changed. Look at it again")
            return self._replace_books(books, ".BAD")

    def archive(self) -> str:
        """Start new books with the same balances, settings and deal. Says where the old are."""
        from lpoker.accounts.archive import carried_forward

        with self._folder.saving():
            game = self._game_here(None)
            return self._replace_books(carried_forward(self._books(game)[1], game), ".OLD")

    def deal_label(self) -> str:
        """What tells this deal's sheets from the last one's."""
        number, when = 1, None
        with suppress(FileProblem):
            table = self.open_books().table
            number, when = table.deal, table.deals[table.deal - 1].when if table.deals else None
        with files.reporting(PLAYERS_FILE, "read"):  # the books may not have seen it dealt
            when = when or datetime.fromtimestamp(self._folder.path(PLAYERS_FILE).stat().st_mtime)
        return f"Deal {number}, {when:%Y-%m-%d %H:%M}"

    def _replace_books(self, books: Books, suffix: str) -> str:
        changes: Changes = {}
        kept = self._ledger.replace(changes, books, suffix)
        self._folder.commit(changes)
        return self._folder.delay or (f"The old books are kept as {kept[0]}." if kept else "")

    def _books(self, game: Game | None) -> tuple[Stored, Books]:
        """The books as they are stored, and with this as the deal in play."""
        stored = self._ledger.read(game)
        missed = dealing.catching_up(stored.books, game) if game else []
        return stored, stored.books.after(missed) if missed else stored.books

    def _game_here(self, expected: Game | None) -> Game | None:
        if expected:
            return self._same_deal(expected).game
        with suppress(NoGame):
            return self._load().certain().game
        return None

    def _readable_game(self) -> Saved | None:
        try:
            return self._load()
        except (DeviceProblem, NotAFile, TooLarge):
            raise
        except FileProblem:
            return None

    def _same_deal(self, game: Game) -> Saved:
        current, seats = self._load().certain(), len(game.players)
        if fingerprint(current.game, seats) != fingerprint(game, seats):
            raise Changed(f"{PLAYERS_FILE} holds another deal now. RESTORE it and try again")
        return current

    def _with_delay(self, saved: Saved) -> Saved:
        return saved._replace(warnings=(*saved.warnings, *filter(None, [self._folder.delay])))

    def _load(self) -> Saved:
        file = self._folder.file(PLAYERS_FILE)
        if file is None:
            raise NoGame(f"No game was found here: {PLAYERS_FILE} is missing")
        saved = self._folder.game_in(file)
        try:
            counts = self._counts()
        except FileProblem as problem:
            warning = str(problem)
        else:
            if counts == (len(saved.game.players), saved.game.games):
                return saved
            warning = "{} says {} players, {} games".format(COUNTS_FILE, *counts)
        return saved._replace(warnings=(*saved.warnings, f"{warning}; going by {file.path.name}."))

    def _counts(self) -> tuple[int, int]:
        file = self._folder.file(COUNTS_FILE)
        if file is None:
            raise FileProblem(f"{COUNTS_FILE} is missing")
        try:
            is_legacy = legacy.is_counts(file.data)
            return legacy.decode_counts(file) if is_legacy else dbase.decode_counts(file)
        except Damaged:
            raise FileProblem(f"{file.path.name} is damaged") from None

    def _encode(self, game: Game, file_format: str) -> Changes:
        players, counts = (dbase if file_format == DBASE else legacy).encode(game)
        return {self._folder.path(PLAYERS_FILE): players, self._folder.path(COUNTS_FILE): counts}

    def _rewrite(self, current: Saved, game: Game, file_format: str, others: Changes) -> Saved:
        changes, folder = self._encode(game, file_format) | others, self._folder
        kept = folder.keep(changes, ".OLD", folder.file(PLAYERS_FILE)) if current.has_extras else []
        try:
            self._counts()
        except DeviceProblem:
            raise
        except FileProblem:
            kept += folder.keep(changes, ".BAD", folder.file(COUNTS_FILE))
        self._folder.commit(changes)
        notes = (f"Saved. What we could not use is kept in {' and '.join(kept)}.",) if kept else ()
        return self._with_delay(Saved(game, file_format, notes))

    def _back_up(self, changes: Changes) -> None:
        for name in (PLAYERS_FILE, COUNTS_FILE):
            file = self._folder.file(name)
            changes[self._folder.path(backup_name(name))] = file.path if file else None
