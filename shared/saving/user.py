"""What is remembered for this user, whatever the folder."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from shared.errors import FileProblem
from shared.saving.saved_file import NewerVersion, SavedFile, Unreadable

T = TypeVar("T")

VERSION = 1
_SIZE_LIMIT = 100_000


def json_file(
    path: Path,
    build: Callable[[dict[str, Any]], T],
    members: Callable[[T], dict[str, Any]],
    limit: int = _SIZE_LIMIT,
) -> SavedFile[T]:
    """A JSON object with a version. `build` may fail in any usual way on what makes no sense."""

    def decode(data: bytes) -> T:
        try:
            document = json.loads(data)
            if document["version"] > VERSION:
                raise NewerVersion(path.name)
            return build(document)
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            raise Unreadable(f"{path.name} is damaged") from None

    def encode(value: T) -> bytes:
        return json.dumps({"version": VERSION, **members(value)}, indent=1).encode() + b"\n"

    return SavedFile(path, decode, encode, limit, f"{path.suffix}.bad")


def user_folder() -> Path:
    from platformdirs import user_data_dir

    return Path(user_data_dir("shareware-shelf", appauthor=False))


class Choices(NamedTuple):
    window: bool = False
    mute: bool = False


def _choices_file() -> SavedFile[Choices]:
    return json_file(
        user_folder() / "choices.json",
        lambda members: Choices(*(members.get(name) is True for name in Choices._fields)),
        Choices._asdict,
    )


def choices() -> Choices:
    with suppress(FileProblem):
        return _choices_file().read() or Choices()
    return Choices()


def remember(**changes: bool) -> None:
    _choices_file().update(lambda old: (old or Choices())._replace(**changes))
