"""WORDS.DAT: 11-byte records of a length and ten characters. The first holds the count."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from shared.errors import FileProblem, TooLarge
from shared.saving import files
from shared.saving.lock import locked
from shared.saving.saved_file import SavedFile, Unreadable, Updated

NAME, BACKUP, PUT_AWAY = "WORDS.DAT", "WORDS.BAK", "WORDS.OFF"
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


def _decode(name: str, data: bytes) -> list[str]:
    if not _text(data, 0).isdigit() and data[2:_CPM_HEADER] == _RECORD.to_bytes(2, "little"):
        data = data[_CPM_HEADER:]
    if not _text(data, 0).isdigit() or not 0 < int(_text(data, 0)) <= MOST_WORDS:
        raise Unreadable(f"{name} does not start with a count of words")
    words = [_text(data, record).upper() for record in range(1, int(_text(data, 0)) + 1)]
    for number, word in enumerate(words, 1):
        if not (word.isascii() and word.isprintable() and any(map(str.isalpha, word))):
            raise Unreadable(f"{name} is damaged or cut short at word {number}")
    return words


def _file(path: Path, aside: str = ".BAD") -> SavedFile[list[str]]:
    # The format cannot hold an empty list.
    return SavedFile(
        path,
        partial(_decode, path.name),
        lambda words: encode(words) if words else None,
        _SIZE_LIMIT,
        aside,
    )


def is_named_like_one(path: Path) -> bool:
    return bool(re.fullmatch(r"WORDS(-\d+)?\.(DAT|BAK|OFF)", path.name, re.IGNORECASE))


def read(path: Path) -> list[str] | None:
    """The words in capitals, or None if there is no such file."""
    return _file(path).read()


def _make_way(backup: Path, safe_words: set[str]) -> None:
    """Rename the last backup if replacing it would lose anything."""
    try:
        if not safe_words.issuperset(read(backup) or ()):
            files.set_aside(backup, backup.suffix)
    except (Unreadable, TooLarge):
        files.set_aside(backup)


def change(
    folder: Path, edit: Callable[[list[str]], list[str]], back_up: bool = True
) -> Updated[list[str]]:
    """Edit the list as it is on disk now. `kept` is where the old one went, if anywhere."""
    path, backup = files.find(folder, NAME), files.find(folder, BACKUP)
    backups = []

    def merge(old: list[str] | None) -> list[str]:
        words = edit(old or [])
        if old and back_up:
            _make_way(backup, {*old, *words})
            files.save(backup, files.read(path, _SIZE_LIMIT) or b"", like=path)
            backups.append(backup)
        return words

    words, kept = _file(path, ".BAD" if backup.exists() else ".BAK").update(merge)
    return Updated(words, backup if backups else kept)


def write(folder: Path, words: Sequence[str]) -> Path | None:
    """Returns the file that the old list is kept in, if there was one."""
    return change(folder, lambda _: list(words)).kept


def put_away(folder: Path) -> Path:
    """Rename the list, so that HANGMAN goes back to its own words. Returns the new name."""
    with locked(folder):
        return files.set_aside(files.find(folder, NAME), Path(PUT_AWAY).suffix)


def last_put_away(folder: Path) -> Path | None:
    """Of WORDS.OFF, WORDS-2.OFF and so on, the one with the highest number."""
    found = (it for it in folder.glob("*.[Oo][Ff][Ff]") if is_named_like_one(it))
    return max(found, key=lambda it: (len(it.name), it.name.upper()), default=None)


def bring_back(folder: Path) -> bool:
    """Undo `put_away`. False if no list was put away."""
    with locked(folder), files.reporting(NAME, "brought back"):
        path, last = files.find(folder, NAME), last_put_away(folder)
        if not last:
            return False
        if os.path.lexists(path):
            raise FileProblem(f"{path.name} is in the way, so {last.name} stays as it is")
        files.replace(last, path)
        return True
