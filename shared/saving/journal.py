"""Changes several files of one folder together, or not at all.

New files are staged in a hidden folder. Renaming that folder is the commit. Its files are then
moved into place, and whoever next opens the journal finishes a move that was interrupted.
"""

import os
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from shared.errors import DeviceProblem, FileProblem
from shared.saving import files
from shared.saving.lock import locked

LOCK_SECONDS = 5
_REMOVAL = ".remove"
_SIZE_LIMIT = 16_000_000


class Journal:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self._lock_name = f".{name}-lock"
        self._staging = folder / f".{name}-staging"
        self._committed = folder / f".{name}-committed"
        self.delay = ""  # why a committed save is not in place yet

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Keep other copies of the program out, and see the folder in a whole state."""
        with locked(self._folder, LOCK_SECONDS, self._lock_name):
            self._finish()
            self._discard_staging()
            yield

    def read(self, path: Path, limit: int) -> bytes | None:
        """The file as of the last commit, even if that could not be moved into place."""
        if self.delay and os.path.exists(self._committed / (path.name + _REMOVAL)):
            return None
        is_waiting = self.delay and os.path.exists(self._committed / path.name)
        return files.read(self._committed / path.name if is_waiting else path, limit)

    def commit(
        self,
        changes: Mapping[Path, bytes | Path | None],
        secret: Container[Path] = (),
    ) -> None:
        """Give each path new bytes, or a copy of another file, or with None remove it.

        A file keeps its permissions. A new one is its owner's alone if it is in `secret`.
        No copy is less private than its source.
        """
        if self.delay:
            raise DeviceProblem(self.delay.rstrip("."), self._committed.name, None)
        try:
            with files.reporting(next(iter(changes)).name, "saved"):
                self._staging.mkdir()
                for path, content in changes.items():
                    files.require_writable(path, _SIZE_LIMIT)
                    if_new = files.PRIVATE_MODE if path in secret else None
                    self._stage(path, content, files.mode_of(path) or if_new)
                files.sync_folder(self._staging)
                files.replace(self._staging, self._committed)
        finally:
            self._discard_staging()
        self._finish()
        if self.delay:  # the trouble may have passed already
            self._finish()

    def _stage(self, path: Path, content: bytes | Path | None, mode: int | None) -> None:
        if content is None:
            (self._staging / (path.name + _REMOVAL)).touch()
        elif isinstance(content, Path):
            data = files.read(content, _SIZE_LIMIT) or b""
            source_mode = files.mode_of(content)
            narrower = mode & source_mode if mode and source_mode else source_mode
            files.write_through(self._staging / path.name, data, narrower)
        else:
            files.write_through(self._staging / path.name, content, mode)

    def _finish(self) -> None:
        self.delay = ""
        if not os.path.isdir(self._committed):
            return
        try:
            with files.reporting(f"The folder {self._folder}", "written"):
                files.sync_folder(self._folder)
                for staged in sorted(self._committed.iterdir()):
                    self._move_into_place(staged)
                files.sync_folder(self._folder)
                files.retrying(self._committed.rmdir)
        except FileProblem as problem:
            self.delay = (
                f"{problem}. Close any program that has it open. "
                f"Until then the last save is safe in {self._committed.name}."
            )

    def _move_into_place(self, staged: Path) -> None:
        target = self._folder / staged.name.removesuffix(_REMOVAL)
        files.require_writable(target)
        with files.reporting(target.name, "replaced"):
            if staged.suffix == _REMOVAL:
                files.remove(Path(os.path.realpath(target)))
            elif target.is_symlink():  # perhaps to another disk, which a rename cannot reach
                files.save(target, files.retrying(staged.read_bytes), like=staged)
            else:
                files.replace(staged, target)
                return
            files.remove(staged)

    def _discard_staging(self) -> None:
        with suppress(OSError):  # harmless litter must not stop a read-only disk being read
            for staged in self._staging.iterdir():
                files.remove(staged)
            files.retrying(self._staging.rmdir)
