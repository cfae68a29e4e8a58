"""The one way in which our JSON files are read.

A file is whole and of the right types, or it is damaged, or it is newer or too large.
"""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from shared.errors import Refused
from shared.saving.saved_file import NewerVersion, SavedFile, Unreadable

T = TypeVar("T")

SIZE_LIMIT = 100_000
_LAST_VERSION = 10**20


class Damaged(Unreadable):
    def __init__(self, name: str, member: str | None = None) -> None:
        """`member` is the one that is missing or wrong, if the file is a JSON object at all."""
        super().__init__(f"{name} is damaged")
        self.name, self.member = name, member


class Value:
    """A part of a JSON file. Its methods return it only if it has the right type and range."""

    def __init__(self, value: object, file: str, member: str | None = None) -> None:
        self._value, self._file, self._member = value, file, member

    def require(self, condition: object) -> None:
        """Raises Damaged unless the condition holds, as that a total is the sum of its parts."""
        if not condition:
            raise self._damage()

    def _damage(self) -> Damaged:
        return Damaged(self._file, self._member)

    def _as(self, kind: type[T]) -> T:
        if type(self._value) is not kind:  # to isinstance, true is a number
            raise self._damage()
        return self._value

    def __contains__(self, member: str) -> bool:
        return member in self._as(dict)

    def __getitem__(self, member: str) -> "Value":
        if member not in self:
            raise Damaged(self._file, member)
        return Value(self._as(dict)[member], self._file, member)

    def holding(self, value: object) -> "Value":
        """Another value from the same place in the file, such as the name of a member."""
        return Value(value, self._file, self._member)

    def members(self) -> dict[str, "Value"]:
        return {member: self[member] for member in self._as(dict)}

    def items(self, most: int, least: int = 0) -> list["Value"]:
        self.require(least <= len(self._as(list)) <= most)
        return [Value(item, self._file, self._member) for item in self._as(list)]

    @property
    def is_null(self) -> bool:
        return self._value is None

    @property
    def is_text(self) -> bool:
        return isinstance(self._value, str)

    def simple(self) -> str | int | bool:
        """The text, whole number or truth value, for a caller that checks which it is."""
        if not isinstance(self._value, str | int):
            raise self._damage()
        return self._value

    def flag(self) -> bool:
        return self._as(bool)

    def whole(self, lowest: int, highest: int) -> int:
        self.require(lowest <= self._as(int) <= highest)
        return self._as(int)

    def number(self, lowest: float, highest: float) -> float:
        number = self._value if type(self._value) is int else self._as(float)
        self.require(lowest <= number <= highest)  # which NaN is not
        return float(number)

    def word(self, choices: Collection[str]) -> str:
        self.require(self._as(str) in choices)
        return self._as(str)

    def text(self, parse: Callable[[str], T]) -> T:
        """What `parse` makes of the text. A refusal means that the file is damaged."""
        try:
            return parse(self._as(str))
        except Refused:
            raise self._damage() from None


def parsed(data: bytes, file: str) -> Value:
    try:
        return Value(json.loads(data), file)
    except (ValueError, RecursionError):
        raise Damaged(file) from None


def document(data: bytes, file: str, version: int) -> Value:
    """Parses an object with a "version", and raises NewerVersion if that is above this one."""
    stored = parsed(data, file)
    if stored["version"].whole(1, _LAST_VERSION) > version:
        raise NewerVersion(file)
    return stored


def json_file(
    path: Path,
    read: Callable[[Value], T],
    write: Callable[[T], dict[str, object] | None],
    limit: int = SIZE_LIMIT,
    version: int = 1,
) -> SavedFile[T]:
    """A JSON object, whose newest version is `version`.

    `write` gives its members, with a "version" if an older one holds them; or None, for no file.
    """

    def decode(data: bytes) -> T:
        return read(document(data, path.name, version))

    def encode(value: T) -> bytes | None:
        if (members := write(value)) is None:
            return None
        return json.dumps({"version": version, **members}, indent=1).encode() + b"\n"

    return SavedFile(path, decode, encode, limit, f"{path.suffix}.bad")
