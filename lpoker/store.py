"""The saved game of one folder, with its backups and its ledger."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from lpoker.accounts.books import Books, entry_of
from lpoker.formats import (
    DBASE,
    LEGACY,
    File,
    Saved,
    dbase,
    early_ledgers,
    legacy,
    tables,
)
from lpoker.formats.code_pages import parse_encoding
from lpoker.game import Damaged, Game, deal
from lpoker.released import ledger_table
from lpoker.released.ledger import Result
from shared.errors import DeviceProblem, FileProblem, NotAFile, Refused, TooLarge
from shared.saving import files
from shared.saving.journal import Journal

PLAYERS_FILE, COUNTS_FILE, LEDGER_FILE = FILES = ("LPOKER.DBF", "LPOKERNO.DBF", "LPOKERLG.DBF")
SIZE_LIMIT = 1_000_000

Changes = dict[Path, bytes | Path | None]


class NoGame(FileProblem):
    pass


class Changed(FileProblem):
    """Something else saved here since we last looked. Trying again will not help."""


class Ledger(NamedTuple):
    results: list[Result]
    warning: str = ""  # why the ledger file, if there is one, is not being used


def backup_name(name: str) -> str:
    return name.replace(".DBF", ".BAK")


def is_game_file(path: Path) -> bool:
    names = {path.name.upper(), Path(os.path.realpath(path)).name.upper()}
    return not names.isdisjoint((*FILES, *map(backup_name, FILES)))


class Store:
    def __init__(self, folder: Path, encoding: str | None = None) -> None:
        self._folder, self._encoding = folder, encoding
        self._journal = Journal(folder, "lpoker")

    def load(self) -> Saved:
        with self._journal.opened():
            return self._with_delay(self._load())

    def format(self) -> str:
        """That of the game here. The 1988 program leaves empty files where it finds none."""
        with self._journal.opened(), suppress(FileProblem):
            file = self._file(PLAYERS_FILE)
            return LEGACY if file and not file.data else self._load().format
        return DBASE

    def begin(self, game: Game, file_format: str, carry: bool = False) -> str:
        """Save a new deal, and say what became of the old one. `carry` keeps the balances."""
        with self._saving():
            changes = self._encode(game, file_format)
            try:
                old = self._load().game
            except (DeviceProblem, NotAFile, TooLarge):
                raise
            except FileProblem:
                self._books(game)  # which refuses to go on if they are from a newer version
                kept = self._keep(changes, ".BAD", *FILES)
                changes.setdefault(self._path(LEDGER_FILE), None)
                note = f"The unreadable files are kept as {', '.join(kept)}." if kept else ""
            else:
                books = self._rotate(changes, old).carried_to(old.names, game.names)
                note = f"The game that was here ({len(old.players)} players) is now LPOKER.BAK."
                if carry and books.carried:
                    changes[self._path(LEDGER_FILE)] = early_ledgers.encode(game, books)
                    note = "The balances are carried over. The old deal is LPOKER.BAK."
                elif books.carried:
                    note = "The old deal and its debts are in the .BAK files."
            self._commit(changes)
            return self._journal.delay or note

    def deal_more(self, old: Game, games: int, chance: Random) -> Saved:
        """Fresh numbers for the same table. The books go on, and the used deal is the backup."""
        with self._saving():
            current = self._same_deal(old)
            game = deal(current.game.names, games, chance)
            changes = self._encode(game, current.format)
            books = self._rotate(changes, current.game)
            books = replace(books, deal=books.deal + 1)
            changes[self._path(LEDGER_FILE)] = early_ledgers.encode(game, books)
            self._commit(changes)
            return self._with_delay(Saved(game, current.format))

    def update(self, old: Saved, game: Game) -> Saved:
        """Save a change to the deal that was loaded as `old`, in the format that it has now."""
        with self._saving():
            current = old._replace(has_extras=False)
            with suppress(NoGame):
                current = self._load()
            if current.game not in (old.game, game):
                raise Changed(f"Another copy has changed {PLAYERS_FILE}. RESTORE it and try again")
            return self._rewrite(current, game, current.format)

    def convert(self, file_format: str) -> Saved:
        with self._saving():
            current = self._load()
            converted = self._rewrite(current, current.game, file_format)
            return converted._replace(warnings=current.warnings + converted.warnings)

    def ledger(self, game: Game) -> Ledger:
        books, warning = self.books(game)
        return Ledger([entry.as_result() for entry in books.current], warning)

    def change_ledger(self, game: Game, change: Callable[[list[Result]], list[Result]]) -> Ledger:
        """Apply the change to this deal's results as they are on disk now."""

        def change_results(books: Books) -> Books:
            results = change([entry.as_result() for entry in books.current])
            others = [entry for entry in books.entries if entry not in books.current]
            now = self._load().game
            return replace(
                books, entries=(*others, *(entry_of(it, now, books.deal) for it in results))
            )

        books, note = self.change_books(game, change_results)
        return Ledger([entry.as_result() for entry in books.current], note)

    def books(self, game: Game) -> tuple[Books, str]:
        """With why the ledger file, if there is one, is not being used."""
        with self._journal.opened():
            return self._books(game)[:2]

    def change_books(self, game: Game, change: Callable[[Books], Books]) -> tuple[Books, str]:
        """Apply the change to the books as they are on disk now. Returns anything to be said."""
        with self._saving():
            current = self._same_deal(game).game
            books, warning, has_extras = self._books(current)
            books = change(books)
            changes: Changes = {self._path(LEDGER_FILE): early_ledgers.encode(current, books)}
            kept = self._keep(changes, ".OLD", LEDGER_FILE) if warning or has_extras else []
            self._commit(changes)
            note = f"The ledger as it was is kept as {kept[0]}." if kept else ""
            return books, self._journal.delay or note

    def _same_deal(self, game: Game) -> Saved:
        current, seats = self._load(), len(game.players)
        if ledger_table.fingerprint(current.game, seats) != ledger_table.fingerprint(game, seats):
            raise Changed(f"{PLAYERS_FILE} holds another deal now. RESTORE it and try again")
        return current

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self._journal.opened(), files.reporting(PLAYERS_FILE, "saved"):
            yield

    def _commit(self, changes: Changes) -> None:
        """A .cpg file goes with each copy of its table, and never stays beside one of ours."""
        for path, content in list(changes.items()):
            code_page = self._code_page_of(path)
            if isinstance(content, Path) and self._code_page_of(content).exists():
                changes[code_page] = self._code_page_of(content)
            elif code_page.exists():
                changes[code_page] = None
        players = self._path(PLAYERS_FILE)
        self._journal.commit(changes, like=players)
        if players in changes:
            self._encoding = None  # it described the table that has just been replaced

    def _with_delay(self, saved: Saved) -> Saved:
        return saved._replace(warnings=(*saved.warnings, *filter(None, [self._journal.delay])))

    def _path(self, name: str) -> Path:
        return files.find(self._folder, name)

    def _code_page_of(self, table: Path) -> Path:
        stem = table.stem if table.suffix.upper() == ".DBF" else table.name
        return self._path(f"{stem}.cpg")

    def _file(self, name: str) -> File | None:
        path = self._path(name)
        data = self._journal.read(path, SIZE_LIMIT)
        return None if data is None else File(path, data)

    def _declared_encoding(self, table: File) -> str | None:
        file = self._file(self._code_page_of(table.path).name)
        if not (file and file.data.strip()):
            return None
        try:
            return parse_encoding(file.data.decode("utf-8-sig", errors="replace"))
        except Refused as refusal:
            raise FileProblem(
                f"{file.path.name}: {refusal} Correct it, or use --encoding"
            ) from None

    def _load(self) -> Saved:
        file = self._file(PLAYERS_FILE)
        if file is None:
            raise NoGame(f"No game was found here: {PLAYERS_FILE} is missing")
        try:
            if tables.looks_like_table(file.data):
                saved = dbase.decode(file, self._encoding or self._declared_encoding(file))
            else:
                saved = legacy.decode(file)
        except Damaged as damage:
            raise FileProblem(f"{file.path.name} {damage if file.data else 'is empty'}") from None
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
        file = self._file(COUNTS_FILE)
        if file is None:
            raise FileProblem(f"{COUNTS_FILE} is missing")
        try:
            is_legacy = legacy.is_counts(file.data)
            return legacy.decode_counts(file) if is_legacy else dbase.decode_counts(file)
        except Damaged:
            raise FileProblem(f"{file.path.name} is damaged") from None

    def _books(self, game: Game) -> tuple[Books, str, bool]:
        """With a warning, and whether the table holds more than a rewrite would keep."""
        file = self._file(LEDGER_FILE)
        warning = ""
        if file:
            try:
                books, has_extras = early_ledgers.decode(file, game, self._declared_encoding(file))
                return books, "", has_extras
            except Damaged as damage:
                warning = f"{file.path.name} {damage}; it is not used."
        if backup := self._backed_up_ledger(game):
            warning = f"This deal's ledger is {backup.name}: rename it {LEDGER_FILE}."
        return Books(), warning, False

    def _backed_up_ledger(self, game: Game) -> Path | None:
        """The backup, if it is this deal's."""
        with suppress(FileProblem, Damaged):
            backup = self._file(backup_name(LEDGER_FILE))
            if backup and early_ledgers.decode(backup, game)[0] != Books():
                return backup.path
        return None

    def _encode(self, game: Game, file_format: str) -> Changes:
        players, counts = (dbase if file_format == DBASE else legacy).encode(game)
        return {self._path(PLAYERS_FILE): players, self._path(COUNTS_FILE): counts}

    def _rewrite(self, current: Saved, game: Game, file_format: str) -> Saved:
        changes = self._encode(game, file_format)
        kept = self._keep(changes, ".OLD", PLAYERS_FILE) if current.has_extras else []
        try:
            self._counts()
        except DeviceProblem:
            raise
        except FileProblem:
            kept += self._keep(changes, ".BAD", COUNTS_FILE)
        self._commit(changes)
        notes = (f"Saved. What we could not use is kept in {' and '.join(kept)}.",) if kept else ()
        return self._with_delay(Saved(game, file_format, notes))

    def _rotate(self, changes: Changes, old: Game) -> Books:
        """The three backups always belong to one deal. Returns its books."""
        for name in FILES:
            file = self._file(name)
            changes[self._path(backup_name(name))] = file.path if file else None
        backup = self._path(backup_name(LEDGER_FILE))
        changes[self._path(LEDGER_FILE)] = None
        books, warning, _ = self._books(old)
        if warning:
            self._keep(changes, ".OLD", LEDGER_FILE)
            changes[backup] = self._backed_up_ledger(old)
        return books

    def _keep(self, changes: Changes, suffix: str, *names: str) -> list[str]:
        """Add copies of these files to the changes, under new names, which are returned."""
        paths = [file.path for file in map(self._file, names) if file and file.data]
        copies = {files.unused(path.with_suffix(suffix)): path for path in paths}
        changes.update(copies)
        return [copy.name for copy in copies]
