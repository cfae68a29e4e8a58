"""Lists and patterns that users keep as text."""

from pathlib import Path

from shared.errors import FileProblem
from shared.saving import files

LIMIT = 1_000_000
Lines = list[tuple[int, str]]


def text_of(data: bytes, name: str) -> str:
    if b"\0" in data:
        raise FileProblem(f"{name} is UTF-16 (Notepad's 'Unicode') or not text: save it as UTF-8")
    return data.decode("utf-8-sig", errors="replace").rstrip("\x1a")


def lines_of(text: str) -> Lines:
    """Every line, numbered and trimmed."""
    return [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]


def read_text(path: Path, limit: int) -> str:
    data = files.read(path, limit)
    if data is None:
        raise FileProblem(f"{path} was not found")
    return text_of(data, path.name)


def read_lines(path: Path, limit: int = LIMIT) -> Lines:
    return lines_of(read_text(path, limit))
