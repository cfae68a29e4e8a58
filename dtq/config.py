"""The speed and the keyboard's layout. They are in DTQ.CFG, so that DTQ.DAT stays as it is."""

from pathlib import Path
from typing import NamedTuple

from dtq.keyboard import LAYOUTS
from shared.saving import files
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile, merged

NAME = "DTQ.CFG"
SPEEDS = {"Normal": 1, "Fast": 0.5, "Fastest": 0.25}  # each wait's share of its usual length


class Config(NamedTuple):
    speed: str = "Normal"
    layout: str = "QWERTY"


def _config(stored: Value) -> Config:
    return Config(stored["speed"].word(SPEEDS), stored["layout"].word(LAYOUTS))


def _file(folder: Path) -> SavedFile[Config]:
    return json_file(files.find(folder, NAME), _config, Config._asdict)


def load(folder: Path) -> Config:
    return _file(folder).read() or Config()


def save(folder: Path, before: Config, now: Config) -> None:
    _file(folder).update(lambda theirs: merged(before, now, theirs or before))
