"""The saved game of one folder, with its backups and its books."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random

from lpoker.accounts.books import Books
from lpoker.accounts.people import merger
from lpoker.accounts.records import Record
from lpoker.game import Damaged, Game, deal, fingerprint
from lpoker.store.folder import COUNTS_FILE, LEDGER_FILE, PLAYERS_FILE, Changes, Folder, backup_name
from lpoker.store.formats import DBASE, LEGACY, Saved, dbase, legacy
from lpoker.store.ledger_file import Full, LedgerFile, Stored
from shared.errors import DeviceProblem, FileProblem, NotAFile, TooLarge
from shared.saving import files
from shared.saving.saved_file import NewerVersion

Change = Callable[[Books], Sequence[Record]]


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
        self._folder, self._encoding, self._clock = Folder(folder), encoding, clock
        self._ledger = LedgerFile(self._folder)

    def load(self) -> Saved:
        with self._folder.opened():
            return self._with_delay(self._load())

    def format(self) -> str:
        """That of the game here. The 1988 program leaves empty files where it finds none."""
        with self._folder.opened(), suppress(FileProblem):
            file = self._folder.file(PLAYERS_FILE)
            return LEGACY if file and not file.data else self._load().format
        return DBASE

    def begin(self, game: Game, file_format: str, carry: bool = False) -> str:
        """Save a new deal, and say what became of the old one. `carry` keeps the balances."""
        with self._folder.saving():
            changes, old = self._encode(game, file_format), self._readable_game()
            if old:
                self._back_up(changes)
                note = f"The game that was here ({len(old.players)} players) is now LPOKER.BAK."
            else:
                unreadable = map(self._folder.file, (PLAYERS_FILE, COUNTS_FILE))
                kept = self._folder.keep(changes, ".BAD", *unreadable)
                note = f"The unreadable files are kept as {', '.join(kept)}." if kept else ""
            stored, books = self._books(old)
            if stored.warning:
                note = stored.warning
            elif stored.books.lines:
                if any(books.balances.values()):
                    carried = "The balances are carried over. The old deal is LPOKER.BAK."
                    note = carried if carry else "The old debts stay in the books: see Settle up."
                new = books.new_table(game, books.table.account if carry else None)
                try:
                    self._ledger.write(changes, stored, books.after(new, self._clock()))
                except Full:  # which must not stop a deal
                    note = f"{LEDGER_FILE} is full, and nothing is carried over."
            self._commit(changes)
            return self._folder.delay or note

    def deal_more(self, old: Game, games: int, chance: Random) -> Saved:
        """Fresh numbers for the same table. The books go on, and the used deal is the backup."""
        with self._folder.saving():
            current = self._same_deal(old)
            game = deal(current.game.names, games, chance)
            changes = self._encode(game, current.format)
            self._back_up(changes)
            stored, books = self._books(current.game)
            self._ledger.write(changes, stored, books.after([books.next_deal(game)], self._clock()))
            self._commit(changes)
            return self._with_delay(Saved(game, current.format))

    def update(self, old: Saved, game: Game) -> Saved:
        """Save a change to the deal that was loaded as `old`, in the format that it has now."""
        with self._folder.saving():
            current = old._replace(has_extras=False)
            with suppress(NoGame):
                current = self._load()
            if current.game not in (old.game, game):
                raise Changed(f"Another copy has changed {PLAYERS_FILE}. RESTORE it and try again")
            changes: Changes = {}
            with suppress(Full, NewerVersion, TooLarge):  # none of which may stop ADD or EDIT
                stored, books = self._books(current.game)
                if stored.is_all_ours and (names := books.catching_up_with(game)):
                    self._ledger.write(changes, stored, books.after(names, self._clock()))
            return self._rewrite(current, game, current.format, changes)

    def convert(self, file_format: str) -> Saved:
        with self._folder.saving():
            current = self._load()
            converted = self._rewrite(current, current.game, file_format, {})
            return converted._replace(warnings=current.warnings + converted.warnings)

    def open_books(self, game: Game | None = None) -> tuple[Books, str]:
        """With why the ledger file, if there is one, is not being used.

        A game that is given must still be the deal that is saved here.
        """
        with self._folder.opened():
            stored, books = self._books(self._game_here(game))
            return books, stored.warning

    def book(self, change: Change, game: Game | None = None) -> tuple[Books, str]:
        """Add what `change` makes of the books as they are now. Returns anything to be said."""
        with self._folder.saving():
            stored, books = self._books(self._game_here(game))
            books = books.after(change(books), self._clock())
            changes: Changes = {}
            note = self._ledger.write(changes, stored, books)
            self._commit(changes)
            return books, self._folder.delay or note

    def merge(self, old: str, new: str) -> None:
        """Make two spellings one person, in the books and at the table."""
        with self._folder.saving():
            game = self._game_here(None)
            stored, books = self._books(game)
            changes: Changes = {}
            merged = books.after([merger(books, old, new)], self._clock())
            self._ledger.write(changes, stored, merged)
            if game and merged.table.names != books.table.names:
                current = self._load()
                self._rewrite(current, game.renamed(merged.table.names), current.format, changes)
            else:
                self._commit(changes)

    def has_books(self) -> bool:
        with suppress(FileProblem):
            return self._folder.path(LEDGER_FILE).exists()
        return False

    def deal_label(self) -> str:
        """What tells this deal's sheets from the last one's."""
        number, when = 1, None
        with suppress(FileProblem):
            table = self.open_books()[0].table
            number, when = table.deal, table.deals[table.deal - 1].when if table.deals else None
        with files.reporting(PLAYERS_FILE, "read"):  # the books may not have seen it dealt
            when = when or datetime.fromtimestamp(self._folder.path(PLAYERS_FILE).stat().st_mtime)
        return f"Deal {number}, {when:%Y-%m-%d %H:%M}"

    def _books(self, game: Game | None) -> tuple[Stored, Books]:
        """As they are stored, and with this as the deal in play."""
        stored = self._ledger.read(game)
        missed = stored.books.catching_up_with(game) if game else []
        return stored, stored.books.after(missed) if missed else stored.books

    def _game_here(self, expected: Game | None) -> Game | None:
        if expected:
            return self._same_deal(expected).game
        with suppress(NoGame):
            return self._load().game
        return None

    def _readable_game(self) -> Game | None:
        try:
            return self._load().game
        except (DeviceProblem, NotAFile, TooLarge):
            raise
        except FileProblem:
            return None

    def _same_deal(self, game: Game) -> Saved:
        current, seats = self._load(), len(game.players)
        if fingerprint(current.game, seats) != fingerprint(game, seats):
            raise Changed(f"{PLAYERS_FILE} holds another deal now. RESTORE it and try again")
        return current

    def _commit(self, changes: Changes) -> None:
        self._folder.commit(changes)
        if self._folder.path(PLAYERS_FILE) in changes:
            self._encoding = None  # it described the table that has just been replaced

    def _with_delay(self, saved: Saved) -> Saved:
        return saved._replace(warnings=(*saved.warnings, *filter(None, [self._folder.delay])))

    def _load(self) -> Saved:
        file = self._folder.file(PLAYERS_FILE)
        if file is None:
            raise NoGame(f"No game was found here: {PLAYERS_FILE} is missing")
        saved = self._folder.game_in(file, self._encoding)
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
        self._commit(changes)
        notes = (f"Saved. What we could not use is kept in {' and '.join(kept)}.",) if kept else ()
        return self._with_delay(Saved(game, file_format, notes))

    def _back_up(self, changes: Changes) -> None:
        for name in (PLAYERS_FILE, COUNTS_FILE):
            file = self._folder.file(name)
            changes[self._folder.path(backup_name(name))] = file.path if file else None
