"""Where waiting games are: each in a file of its player's, which one copy at a time may hold."""

import os
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from shared.saving import files
from shared.saving.lock import claim
from shared.saving.players import Player, everyone

SUFFIX, SUFFIX_OF_VERSION_1 = ".json", ".jsonl"
_FOR_TWO = "for-two"


def waiting_files(player: Player, game: str = "*") -> list[Path]:
    """The files in this player's own folder, the newest first."""
    found = []
    with suppress(OSError):
        for path in _folder(player).glob(f"{game}-*"):
            with suppress(OSError):  # another copy may have just finished it
                if path.suffix in (SUFFIX, SUFFIX_OF_VERSION_1) and path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def shared_files(player: Player, game: str = "*") -> list[Path]:
    """The games for two that others have begun. Each says whether this player is in it."""
    others = (it for it in everyone() if it != player)
    return [path for other in others for path in waiting_files(other, f"{game}-{_FOR_TWO}")]


def game_of(path: Path) -> str:
    return path.name.partition("-")[0]


def remove(path: Path) -> None:
    with files.reporting(path.name, "removed"):
        files.remove(path)


def _folder(player: Player) -> Path:
    return player.folder / "waiting"


class Slot:
    """A game's file, locked until `release`. A save replaces the file, so the lock is beside it."""

    def __init__(self, path: Path, lock: FileIO) -> None:
        self.path, self._lock = path, lock

    @classmethod
    def claim(cls, path: Path) -> "Slot | None":
        """Locks the file's slot. None if another copy of the program holds it."""
        with files.reporting(path.parent.name, "written"):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileIO(path.with_name(f".{path.stem}.lock"), "a+")
        if claim(lock.fileno()):
            return cls(path, lock)
        lock.close()
        return None

    @classmethod
    def unused(cls, player: Player, game: str, is_for_two: bool) -> "Slot":
        stem = f"{game}-{_FOR_TWO}" if is_for_two else game
        numbers = count(1)
        while True:
            if slot := cls.claim(_folder(player) / f"{stem}-{next(numbers)}{SUFFIX}"):
                if not os.path.lexists(slot.path):
                    return slot
                slot.release()

    def release(self) -> None:
        self._lock.close()
