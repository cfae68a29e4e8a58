"""Changes several files of one folder together, or not at all.

New files are staged in a hidden folder. Renaming that folder is the commit. Its files are then
moved into place, and whoever next opens the journal finishes a move that was interrupted.
"""

import os
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from shared import files
from shared.errors import FileProblem, NotAFile

LOCK_SECONDS = 5
_REMOVAL = ".remove"


class Journal:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self._lock_file = folder / f".{name}-lock"
        self._staging = folder / f".{name}-staging"
        self._committed = folder / f".{name}-committed"

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Keep other copies of the program out, and see the folder in a whole state."""
        with files.reporting(f"The folder {self._folder}", "opened"):
            lock = self._lock()
        try:
            self._finish()
            self._discard_staging()
            yield
        finally:
            if lock is not None:
                os.close(lock)

    def commit(self, changes: Mapping[Path, bytes | Path | None]) -> None:
        """Give each path new bytes, or a copy of another file, or with None remove it."""
        try:
            with files.reporting(next(iter(changes)).name, "saved"):
                self._staging.mkdir()
                for path, content in changes.items():
                    if path.is_dir():
                        raise NotAFile(path.name, is_folder=True)
                    self._stage(path, content)
                files.sync_folder(self._staging)
                files.replace(self._staging, self._committed)
        finally:
            self._discard_staging()
        self._finish()

    def _stage(self, path: Path, content: bytes | Path | None) -> None:
        if content is None:
            (self._staging / (path.name + _REMOVAL)).touch()
        elif isinstance(content, Path):
            files.write_through(self._staging / path.name, content.read_bytes(), like=content)
        else:
            files.write_through(self._staging / path.name, content, like=path)

    def _finish(self) -> None:
        if not os.path.isdir(self._committed):
            return
        with files.reporting(f"The save waiting in {self._committed.name}", "completed yet"):
            files.sync_folder(self._folder)
            for staged in sorted(self._committed.iterdir()):
                if staged.suffix == _REMOVAL:
                    (self._folder / staged.stem).unlink(missing_ok=True)
                    staged.unlink()
                else:
                    files.replace(staged, self._folder / staged.name)
            files.sync_folder(self._folder)
            self._committed.rmdir()

    def _discard_staging(self) -> None:
        with suppress(OSError):  # harmless litter must not stop a read-only disk being read
            for staged in self._staging.iterdir():
                staged.unlink()
            self._staging.rmdir()

    def _lock(self) -> int | None:
        """A descriptor that holds the lock, which the system drops even if we are killed."""
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                return self._try_lock()
            except (BlockingIOError, FileExistsError):
                if time.monotonic() > deadline:
                    raise FileProblem("Another copy of the program is using this folder") from None
                time.sleep(0.02)

    def _try_lock(self) -> int | None:
        if sys.platform == "win32":
            with suppress(PermissionError):  # nobody can save in a read-only folder
                return os.open(self._lock_file, os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
            return None
        import fcntl

        descriptor = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            raise
        except OSError:  # some network file systems lock no folders
            pass
        return descriptor
