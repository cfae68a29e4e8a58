"""What is remembered for this user, whatever the folder."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from shared.errors import FileProblem
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile


def user_folder() -> Path:
    from platformdirs import user_data_dir

    return Path(user_data_dir("shareware-shelf", appauthor=False))


class Choices(NamedTuple):
    window: bool = False
    mute: bool = False
    player: int = 1  # the number of whoever the menu last chose


def _read(stored: Value) -> Choices:
    chosen = Choices(stored["window"].flag(), stored["mute"].flag())
    if stored["version"].simple() == 1:
        return chosen
    return chosen._replace(player=stored["player"].whole(1, 10**9))


def _choices_file() -> SavedFile[Choices]:
    return json_file(
        user_folder() / "choices.json",
        _read,
        Choices._asdict,
        version=2,
    )


def choices() -> Choices:
    with suppress(FileProblem):
        return _choices_file().read() or Choices()
    return Choices()


def remember(**changes: Any) -> None:
    _choices_file().update(lambda old: (old or Choices())._replace(**changes))
