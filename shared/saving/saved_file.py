"""The one way in which a single file is saved. docs/formats.md has its guarantees."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from shared.errors import FileProblem, Refused, TooLarge
from shared.saving import files
from shared.saving.lock import locked

T = TypeVar("T")


class Unreadable(FileProblem):
    """What the file holds is damaged or foreign. The next save keeps it under another name."""


class NewerVersion(FileProblem):
    """A later release wrote the file, so it is never moved or saved to."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} was made by a newer version, and is left as it is")
        self.name = name


# A file that is too large may be a later release's too.
LEFT_ALONE = (NewerVersion, TooLarge)


class Updated(NamedTuple, Generic[T]):
    value: T
    kept: Path | None  # the new name of an unreadable file that was in the way


class SavedFile(NamedTuple, Generic[T]):
    path: Path
    decode: Callable[[bytes], T]  # may raise Unreadable, Refused or NewerVersion
    encode: Callable[[T], bytes | None]  # None removes the file
    limit: int
    aside: str = ".BAD"

    def read(self) -> T | None:
        data = files.read(self.path, self.limit)
        return None if data is None else self.decode(data)

    def update(self, merge: Callable[[T | None], T]) -> Updated[T]:
        """Save what `merge` makes of the file as it is now, while no other copy can change it."""
        target = Path(os.path.realpath(self.path))
        with files.reporting(target.parent.name, "made"):
            target.parent.mkdir(parents=True, exist_ok=True)
        with locked(target.parent):
            is_unreadable = False
            try:
                current = self.read()
            except (Unreadable, Refused):
                current, is_unreadable = None, True
            files.require_writable(self.path)
            value, kept = merge(current), None
            if (data := self.encode(value)) and len(data) > self.limit:
                raise TooLarge(self.path.name, self.limit)  # we could never read it again
            if is_unreadable:
                kept = files.set_aside(target if self.path.is_symlink() else self.path, self.aside)
            if data is None:
                with files.reporting(self.path.name, "removed"):
                    files.remove(target)
            else:
                files.save(self.path, data)
            return Updated(value, kept)


def merged(base: T, ours: T, theirs: T) -> T:
    """Merges named tuples of settings: ours where we changed `base`, and otherwise theirs."""
    fields = zip(base, ours, theirs, strict=True)  # type: ignore[call-overload]
    return type(ours)(*(other if mine == old else mine for old, mine, other in fields))
