"""The file of a game that can be continued: a line of JSON for its start, and one for each step.

It only grows, so a key costs one small write. Whoever plays it holds its lock.
"""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from shared.errors import TooLarge
from shared.saving import files
from shared.saving.json_file import Value, document, parsed
from shared.saving.lock import claim
from shared.saving.players import Player

VERSION, SIZE_LIMIT = 1, 2_000_000
SEEDS = 2**64
_SUFFIX = ".jsonl"

Simple = str | int | bool
Setup = Mapping[str, Simple]  # what was chosen before the first key, such as a flag


class Start(NamedTuple):
    seed: int
    setup: Setup


class Event(NamedTuple):
    words: str


class Fact(NamedTuple):
    name: str
    value: Simple


Step = str | None | Event | Fact  # a key, a wait that ran out, or what KeyLog says of these two


def _folder(player: Player) -> Path:
    return player.folder / "waiting"


def waiting(player: Player, game: str = "*") -> list[Path]:
    """The newest first. An empty file is one that is being begun or removed."""
    found = []
    with suppress(OSError):
        for path in _folder(player).glob(f"{game}-*{_SUFFIX}"):
            with suppress(OSError):  # another copy may have just finished it
                if (status := path.stat()).st_size and path.is_file():
                    found.append((status.st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def games_waiting(player: Player) -> set[str]:
    return {path.name.partition("-")[0] for path in waiting(player)}


class GameFile:
    def __init__(self, path: Path, file: FileIO) -> None:
        self.path, self._file = path, file

    @classmethod
    def begun(cls, player: Player, game: str, start: Start, is_synced: bool = False) -> "GameFile":
        """If it `is_synced`, both the file and its name are on the disk, or there is no file."""
        path = files.unused(_folder(player) / f"{game}-{start.seed:016x}{_SUFFIX}")
        with files.reporting(path.parent.name, "written"):
            path.parent.mkdir(parents=True, exist_ok=True)
            begun = cls(path, FileIO(path, "x+"))
        claim(begun._file.fileno())
        try:
            begun._write([{"version": VERSION, **start._asdict()}])
            if is_synced:
                begun.sync()
                with files.reporting(path.parent.name, "written"):
                    files.sync_folder(path.parent)
        except BaseException:
            begun.remove()
            raise
        return begun

    @classmethod
    def claimed(cls, path: Path) -> "GameFile | None":
        """None if another copy is playing it, or has just finished it."""
        with files.reporting(path.name, "opened"), suppress(FileNotFoundError):
            file = FileIO(path, "r+")
            if claim(file.fileno()) and os.fstat(file.fileno()).st_size:
                return cls(path, file)
            file.close()
        return None

    def read(self) -> tuple[Start, list[Step]]:
        """A last line with no end was cut short by a crash, and will be written over."""
        name = self.path.name
        with files.reporting(name, "read"):
            if os.fstat(self._file.fileno()).st_size > SIZE_LIMIT:
                raise TooLarge(name, SIZE_LIMIT)
            whole, end, _ = self._file.readall().rpartition(b"\n")
            self._file.seek(len(whole + end))
        first, *lines = whole.split(b"\n")
        stored = document(first, name, VERSION)
        setup = {member: value.simple() for member, value in stored["setup"].members().items()}
        steps = [_step(parsed(line, name)) for line in lines if line.strip()]
        return Start(stored["seed"].whole(0, SEEDS - 1), setup), steps

    def add(self, steps: Sequence[Step]) -> None:
        self._write([_as_json(step) for step in steps])

    def _write(self, values: Sequence[object]) -> None:
        data = "".join(f"{json.dumps(value)}\n" for value in values).encode()
        with files.reporting(self.path.name, "written"):
            if self._file.tell() + len(data) > SIZE_LIMIT:
                raise TooLarge(self.path.name, SIZE_LIMIT)
            while data:
                data = data[self._file.write(data) :]

    def sync(self) -> None:
        with files.reporting(self.path.name, "written"):
            os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()

    def remove(self) -> None:
        """Windows removes no open file, so it is emptied before its lock is given up."""
        with suppress(OSError):
            self._file.truncate(0)
        self.close()
        with suppress(OSError):
            self.path.unlink()

    def set_aside(self) -> Path:
        self.close()
        return files.set_aside(self.path, f"{_SUFFIX}.bad")


def _as_json(step: Step) -> object:
    if isinstance(step, Event):
        return {"event": step.words}
    return {"fact": step.name, "value": step.value} if isinstance(step, Fact) else step


def _step(stored: Value) -> Step:
    if stored.is_null or stored.is_text:
        return None if stored.is_null else stored.text(str)
    if "event" in stored:
        return Event(stored["event"].text(str))
    return Fact(stored["fact"].text(str), stored["value"].simple())
