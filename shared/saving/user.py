"""What is remembered for this user, whatever the folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shared.errors import FileProblem
from shared.saving.json_file import json_file
from shared.saving.saved_file import SavedFile


def user_folder() -> Path:
    from platformdirs import user_data_dir

    return Path(user_data_dir("shareware-shelf", appauthor=False))


class Choices(NamedTuple):
    window: bool = False
    mute: bool = False


def _choices_file() -> SavedFile[Choices]:
    return json_file(
        user_folder() / "choices.json",
        lambda stored: Choices(*(stored[name].flag() for name in Choices._fields)),
        Choices._asdict,
    )


def choices() -> Choices:
    with suppress(FileProblem):
        return _choices_file().read() or Choices()
    return Choices()


def remember(**changes: bool) -> None:
    _choices_file().update(lambda old: (old or Choices())._replace(**changes))
