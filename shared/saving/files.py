"""Reading and saving files so that nothing is ever lost."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from shared.errors import DeviceProblem, NotAFile, SeveralSpellings, TooLarge

T = TypeVar("T")

USUAL_MODE, PRIVATE_MODE = 0o666, 0o600  # before the umask
_SCANNER_SECONDS, _RETRY_SECONDS = 2, 0.05


@contextmanager
def reporting(name: object, action: str, lead_in: str = "") -> Iterator[None]:
    """Turn the system's errors into 'NAME cannot be ACTION: why'."""
    try:
        yield
    except OSError as error:
        message = f"{lead_in}{name} cannot be {action}: {error.strerror or error}"
        raise DeviceProblem(message, str(name), error.errno) from error


def retrying(operation: Callable[[], T]) -> T:
    """Do the operation, again and again for two seconds if Windows says that the file is in use.

    A virus scanner or an indexer holds each new file for a moment. Opens, renames and removals
    then fail as if we had no right, and the file's folder counts as not empty.
    """
    for _ in range(round(_SCANNER_SECONDS / _RETRY_SECONDS) if sys.platform == "win32" else 0):
        try:
            return operation()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.ENOTEMPTY):
                raise
        time.sleep(_RETRY_SECONDS)
    return operation()


def find(folder: Path, name: str) -> Path:
    """The file of this DOS name in whatever case it is spelt, or where a new one would go."""
    with reporting(folder, "read", lead_in="The folder "):
        spellings = sorted(entry for entry in os.listdir(folder) if entry.upper() == name.upper())
    if len(spellings) > 1:
        raise SeveralSpellings(spellings)
    return folder / (spellings[0] if spellings else name)


def _status(path: Path, limit: int | None) -> os.stat_result | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise NotAFile(path.name, stat.S_ISDIR(status.st_mode))
    if limit is not None and status.st_size > limit:
        raise TooLarge(path.name, limit)
    return status


def read(path: Path, limit: int) -> bytes | None:
    """The file's bytes, or None if there is no such file."""
    with reporting(path.name, "read"):
        return retrying(path.read_bytes) if _status(path, limit) else None


def require_writable(path: Path, limit: int | None = None) -> None:
    """Refuse a read-only file, a pipe or a device, all of which a rename would replace."""
    with reporting(path.name, "written"):
        status = _status(path, limit)
    if status and not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise DeviceProblem(f"{path.name} is write-protected (read-only)", path.name, errno.EACCES)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system can
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def mode_of(path: Path | None) -> int | None:
    """The file's permissions, or None if there is no such file."""
    with suppress(OSError):
        return stat.S_IMODE(path.stat().st_mode) if path else None
    return None


def write_through(path: Path, data: bytes, mode: int | None) -> None:
    """Write a new file all the way to the disk, with these permissions or else the usual ones."""
    # Private from its first moment, since whoever has opened a file can go on reading it.
    opener = partial(os.open, mode=USUAL_MODE if mode is None else PRIVATE_MODE)
    with open(path, "wb", opener=opener) as file:
        if mode is not None:
            with suppress(OSError):  # FAT disks keep no modes
                path.chmod(mode | stat.S_IWUSR)
        file.write(data)
        file.flush()
        _sync(file.fileno())


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems cannot
                raise
        finally:
            os.close(descriptor)


def replace(source: Path, target: Path) -> None:
    retrying(lambda: os.replace(source, target))


def remove(path: Path) -> None:
    """Delete a file, if it is there."""
    retrying(lambda: path.unlink(missing_ok=True))


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to make a file at, which then takes the target's place in one step."""
    staged = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        yield staged
        replace(staged, target)
    finally:
        with suppress(OSError):
            remove(staged)


def save(path: Path, data: bytes, like: Path | None = None, secret: bool = False) -> None:
    """Replace the file in one step: whatever happens, it holds the old bytes or the new.

    It keeps its permissions, or takes those of the file `like`. A new `secret` file is its
    owner's alone.
    """
    require_writable(path)
    with reporting(path.name, "written"):
        target = Path(os.path.realpath(path))
        is_private = secret and not target.exists()
        with replacing(target) as staged:
            write_through(staged, data, PRIVATE_MODE if is_private else mode_of(like or target))
        sync_folder(target.parent)


def unused(path: Path) -> Path:
    """This path if nothing is there, else NAME-2.EXT, NAME-3.EXT and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    if not os.path.lexists(path):
        return path
    return next(candidate for candidate in numbered if not os.path.lexists(candidate))


def set_aside(path: Path, suffix: str = ".BAD") -> Path:
    """Keep a file that we cannot use under another name, which is returned."""
    kept = unused(path.with_suffix(suffix))
    with reporting(path.name, f"renamed to {kept.name}"):
        replace(path, kept)
    return kept
