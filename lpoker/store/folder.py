"""LPOKER's files in one folder: finding them, reading them, and changing several together."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from lpoker.game import Damaged
from lpoker.store.formats import File, Saved, dbase, legacy, tables
from lpoker.store.formats.code_pages import parse_encoding
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.saving.journal import Journal

PLAYERS_FILE, COUNTS_FILE, LEDGER_FILE = FILES = ("LPOKER.DBF", "LPOKERNO.DBF", "LPOKERLG.DBF")
LEDGER_BACKUP = "LPOKERLG.SAV"  # not .BAK, which hosts rename to get a deal back
SIZE_LIMIT = 1_000_000

Changes = dict[Path, bytes | Path | None]


def backup_name(name: str) -> str:
    return name.replace(".DBF", ".BAK")


def is_game_file(path: Path) -> bool:
    names = {path.name.upper(), Path(os.path.realpath(path)).name.upper()}
    return not names.isdisjoint((*FILES, LEDGER_BACKUP, *map(backup_name, FILES)))


class Folder:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self._path, self._journal = path, Journal(path, "lpoker")
        self._encoding = encoding
        self.encodings: dict[str, str] = {}  # that the host has chosen, by the name of the file

    def opened(self) -> AbstractContextManager[None]:
        return self._journal.opened()

    @contextmanager
    def saving(self) -> Iterator[None]:
        with self.opened(), files.reporting(PLAYERS_FILE, "saved"):
            yield

    @property
    def delay(self) -> str:
        """Why the last save is not in place yet, if it is not."""
        return self._journal.delay

    def path(self, name: str) -> Path:
        return files.find(self._path, name)

    def file(self, name: str, limit: int = SIZE_LIMIT) -> File | None:
        path = self.path(name)
        data = self._journal.read(path, limit)
        return None if data is None else File(path, data)

    def game_in(self, file: File) -> Saved:
        try:
            if tables.looks_like_table(file.data):
                return dbase.decode(file, self.encoding_of(file))
            return legacy.decode(file)
        except Damaged as damage:
            raise FileProblem(f"{file.path.name} {damage if file.data else 'is empty'}") from None

    def encoding_of(self, table: File) -> str | None:
        """What a .cpg file says; or, if the table declares nothing, what the host has said."""
        given = self.encodings.get(table.path.name, self._encoding)
        file = self.file(self._code_page_of(table.path).name)
        if not (file and file.data.strip()):
            return None if tables.declares_code_page(table.data) else given
        try:
            return parse_encoding(file.data.decode("utf-8-sig", errors="replace"))
        except Refused as refusal:
            if given:
                return given
            raise FileProblem(
                f"{file.path.name}: {refusal} Correct it, or use --encoding"
            ) from None

    def keep(self, changes: Changes, suffix: str, *kept: File | None) -> list[str]:
        """Add copies of these files to the changes, under new names, which are returned."""
        names = []
        for file in kept:
            if file and file.data:
                copy = files.unused(file.path.with_suffix(suffix))
                if copy in changes:
                    copy = files.unused(file.path.with_name(file.path.name + suffix))
                changes[copy] = file.path
                names.append(copy.name)
        return names

    def commit(self, changes: Changes) -> None:
        """Save them all or none. A new file is its owner's alone, since it may hold numbers.

        A .cpg file goes with each copy of its table, and never stays beside one of ours.
        """
        for path, content in list(changes.items()):
            code_page = self._code_page_of(path)
            if isinstance(content, Path) and self._code_page_of(content).exists():
                changes[code_page] = self._code_page_of(content)
            elif code_page.exists():
                changes[code_page] = None
        self._journal.commit(changes, secret=changes)

    def _code_page_of(self, table: Path) -> Path:
        stem = table.stem if table.suffix.upper() == ".DBF" else table.name
        return self.path(f"{stem}.cpg")
