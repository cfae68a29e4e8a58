"""The saved game of one folder, with its backups and its ledger."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from lpoker.formats import DBASE, File, Saved, dbase, ledger_table, legacy, tables
from lpoker.formats._encodings import parse_encoding
from lpoker.game import Damaged, Game
from lpoker.ledger import Result
from shared import files
from shared.errors import DeviceProblem, FileProblem, NotAFile, Refused, TooLarge
from shared.journal import Journal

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

    def begin(self, game: Game, file_format: str) -> str:
        """Save a new deal, and say what became of the old one."""
        with self._saving():
            changes = self._encode(game, file_format)
            try:
                old = self._load().game
            except (DeviceProblem, NotAFile, TooLarge):
                raise
            except FileProblem:
                self._ledger(game)  # which refuses to go on if it is from a newer version
                kept = self._keep(changes, ".BAD", *FILES)
                changes.setdefault(self._path(LEDGER_FILE), None)
                note = f"The unreadable files are kept as {', '.join(kept)}." if kept else ""
            else:
                self._rotate(changes, old)
                note = f"The game that was here ({len(old.players)} players) is now LPOKER.BAK."
            self._commit(changes)
            return self._journal.delay or note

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
        with self._journal.opened():
            return self._ledger(game)[0]

    def change_ledger(self, game: Game, change: Callable[[list[Result]], list[Result]]) -> Ledger:
        """Apply the change to the results as they are on disk now."""
        with self._saving():
            current = self._load().game
            seats = len(game.players)
            if ledger_table.fingerprint(current, seats) != ledger_table.fingerprint(game, seats):
                raise Changed(f"{PLAYERS_FILE} holds another deal now. RESTORE it and try again")
            (results, warning), has_extras = self._ledger(current)
            results = change(results)
            changes: Changes = {self._path(LEDGER_FILE): ledger_table.encode(current, results)}
            kept = self._keep(changes, ".OLD", LEDGER_FILE) if warning or has_extras else []
            self._commit(changes)
            note = f"The ledger as it was is kept as {kept[0]}." if kept else ""
            return Ledger(results, self._journal.delay or note)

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

    def _ledger(self, game: Game) -> tuple[Ledger, bool]:
        """With whether the table holds more than a rewrite would keep."""
        file = self._file(LEDGER_FILE)
        warning = ""
        if file:
            try:
                results, has_extras = ledger_table._decode(file, game)
                return Ledger(results), has_extras
            except Damaged as damage:
                warning = f"{file.path.name} {damage}; it is not used."
        if backup := self._backed_up_ledger(game):
            warning = f"This deal's ledger is {backup.name}: rename it {LEDGER_FILE}."
        return Ledger([], warning), False

    def _backed_up_ledger(self, game: Game) -> Path | None:
        """The backup, if it is this deal's."""
        with suppress(FileProblem, Damaged):
            backup = self._file(backup_name(LEDGER_FILE))
            if backup and ledger_table.decode(backup, game):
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

    def _rotate(self, changes: Changes, old: Game) -> None:
        """The three backups always belong to one deal."""
        for name in FILES:
            file = self._file(name)
            changes[self._path(backup_name(name))] = file.path if file else None
        backup = self._path(backup_name(LEDGER_FILE))
        changes[self._path(LEDGER_FILE)] = None
        if self._ledger(old)[0].warning:
            self._keep(changes, ".OLD", LEDGER_FILE)
            changes[backup] = self._backed_up_ledger(old)

    def _keep(self, changes: Changes, suffix: str, *names: str) -> list[str]:
        """Add copies of these files to the changes, under new names, which are returned."""
        paths = [file.path for file in map(self._file, names) if file and file.data]
        copies = {files.unused(path.with_suffix(suffix)): path for path in paths}
        changes.update(copies)
        return [copy.name for copy in copies]
