"""WORDS.DAT: 11-byte records of a length and ten characters. The first holds the count."""

from collections.abc import Sequence
from pathlib import Path

from shared import files
from shared.errors import DeviceProblem, FileProblem

NAME, BACKUP = "WORDS.DAT", "WORDS.BAK"
LONGEST, MOST_WORDS = 10, 32_767
_RECORD = LONGEST + 1
_CPM_HEADER = 4
_SIZE_LIMIT = 1_000_000


def encode(words: Sequence[str]) -> bytes:
    records = (str(len(words)), *words)
    return b"".join(bytes([len(text)]) + text.encode("ascii").ljust(LONGEST) for text in records)


def _text(data: bytes, record: int) -> str:
    start = record * _RECORD
    if len(data) <= start or len(data) <= start + data[start] or data[start] > LONGEST:
        return ""
    return data[start + 1 : start + 1 + data[start]].decode("ascii", errors="replace").strip()


def read(path: Path) -> list[str] | None:
    """The words in capitals, or None if there is no such file."""
    data = files.read(path, _SIZE_LIMIT)
    if data is None:
        return None
    if not _text(data, 0).isdigit() and data[2:_CPM_HEADER] == _RECORD.to_bytes(2, "little"):
        data = data[_CPM_HEADER:]
    if not _text(data, 0).isdigit() or not 0 < int(_text(data, 0)) <= MOST_WORDS:
        raise FileProblem(f"{path.name} does not start with a count of words")
    words = [_text(data, record).upper() for record in range(1, int(_text(data, 0)) + 1)]
    for number, word in enumerate(words, 1):
        if not (word.isascii() and word.isprintable() and any(map(str.isalpha, word))):
            raise FileProblem(f"{path.name} is damaged or cut short at word {number}")
    return words


def _is_unreadable(path: Path) -> bool:
    try:
        read(path)
    except DeviceProblem:
        raise
    except FileProblem:
        return path.is_file()
    return False


def write(folder: Path, words: Sequence[str]) -> Path | None:
    """Returns the file that the old list is kept in, if there was one."""
    path, backup = files.find(folder, NAME), files.find(folder, BACKUP)
    if _is_unreadable(backup):
        files.set_aside(backup)
    kept = None
    if _is_unreadable(path):
        kept = files.set_aside(path, ".BAD" if backup.exists() else ".BAK")
    elif old := files.read(path, _SIZE_LIMIT):
        files.save(kept := backup, old)
    files.save(path, encode(words))
    return kept
