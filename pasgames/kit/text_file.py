"""Reads the UTF-8 text files that users bring. A list is read in blocks, to spare memory."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO

from shared.errors import FileProblem, NotAFile, TooLarge
from shared.saving import files

Line = tuple[int, str]  # its number, and its text
Progress = Callable[[float], object]  # is told the share that is done
_BLOCK = 65_536
QUICK_SIZE = 200_000  # bytes, which are read before anyone would miss a sign of progress


def _decoded(data: bytes, name: str) -> str:
    if b"\0" in data:
        raise FileProblem(f"{name} is UTF-16 (Notepad's 'Unicode') or not text: save it as UTF-8")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileProblem(f"{name} is not UTF-8 text: save it as UTF-8") from None


def read_text(path: Path, limit: int) -> str | None:
    """A short file's text, up to DOS's end-of-file mark. None if there is no such file."""
    data = files.read(path, limit)
    return None if data is None else _decoded(data.partition(b"\x1a")[0], path.name)


def blocks(stream: BinaryIO, name: str, limit: int) -> Iterator[str]:
    """The stream's text in pieces, each of which ends where a line does."""
    size = 0
    while block := stream.read(_BLOCK) + stream.readline(limit):
        if (size := size + len(block)) > limit:
            raise TooLarge(name, limit)
        yield _decoded(block, name).rstrip("\x1a")


def lines_of(text: Iterable[str]) -> Iterator[Line]:
    """The lines that are not blank, trimmed and numbered."""
    first = 1
    for lines in map(str.splitlines, text):
        yield from ((n, line) for n, line in enumerate(map(str.strip, lines), first) if line)
        first += len(lines)


def unwatched(share: float) -> None:
    """The Progress of work that nobody waits for."""


def read_lines(path: Path, limit: int, progress: Progress = unwatched) -> Iterator[Line]:
    with files.reporting(path.name, "read"):
        if not path.exists():
            raise FileProblem(f"{path} was not found")
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise NotAFile(path.name, path.is_dir())
        if status.st_size > limit:
            raise TooLarge(path.name, limit)
        with path.open("rb") as stream:
            yield from lines_of(_watched(stream, path.name, limit, status.st_size, progress))


def _watched(
    stream: BinaryIO, name: str, limit: int, size: int, progress: Progress
) -> Iterator[str]:
    for block in blocks(stream, name, limit):
        if size > QUICK_SIZE:
            progress(stream.tell() / size)
        yield block
