"""The system's own lock on a folder, which ends with the process however that ends.

filelock would cost 30 ms and 6 MiB to import, and it leaves a file in every folder that it locks.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shared.errors import DeviceProblem
from shared.saving import files


@contextmanager
def locked(folder: Path, seconds: float = 5, file_name: str = ".shelf-lock") -> Iterator[None]:
    """Keep other copies of the program out. Only Windows, which locks no folders, uses the file."""
    deadline = time.monotonic() + seconds
    with files.reporting(f"The folder {folder}", "opened"):
        while True:
            try:
                descriptor = _try_lock(folder, file_name)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    busy = "Another copy of the program is using this folder"
                    raise DeviceProblem(busy, str(folder), errno.EBUSY) from None
                time.sleep(0.005)
    try:
        yield
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _claimed(descriptor: int) -> int:
    if not claim(descriptor):
        os.close(descriptor)
        raise BlockingIOError
    return descriptor


if sys.platform == "win32":
    import msvcrt

    def claim(descriptor: int) -> bool:
        """Lock a file that has just been opened, until it is closed. False if another has it."""
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # some file systems, such as WSL's, have no locks
            return error.errno not in (errno.EACCES, errno.EDEADLOCK)
        return True

    def _try_lock(folder: Path, file_name: str) -> int | None:
        try:
            descriptor = os.open(folder / file_name, os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        except PermissionError:
            if file_name in os.listdir(folder):  # its last holder is just removing it
                raise BlockingIOError from None
            return None  # nobody can save in a read-only folder
        return _claimed(descriptor)

else:
    import fcntl

    def claim(descriptor: int) -> bool:
        """Lock a file that has just been opened, until it is closed. False if another has it."""
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:  # some network file systems lock no folders
            return not isinstance(error, BlockingIOError)
        return True

    def _try_lock(folder: Path, file_name: str) -> int | None:
        return _claimed(os.open(folder, os.O_RDONLY))
