"""The speed and the keyboard's layout. They are in DTQ.CFG, so that DTQ.DAT stays as it is."""

from pathlib import Path
from typing import NamedTuple

from dtq.controls import CELL_KEYS
from shared.saving import files
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile, merged

NAME = "DTQ.CFG"
SPEEDS = {"Normal": 1, "Fast": 0.5, "Fastest": 0.25}  # each wait's share of its usual length
# What each keyboard types at the 72 places.
LAYOUTS = {
    "QWERTY": CELL_KEYS[72],
    "AZERTY": "&é\"'(-è_çazertyuioqsdfghjklwxcvbn,;:123456789AZERTYUIOQSDFGHJKLWXCVBN?./",
    "QWERTZ": '123456789qwertzuioasdfghjklyxcvbnm,.!"§$%&/()QWERTZUIOASDFGHJKLYXCVBNM;:',
}


class Config(NamedTuple):
    speed: str = "Normal"
    layout: str = "QWERTY"

    @property
    def places(self) -> dict[str, str]:
        """For each key of a US keyboard, the key in its place on this one."""
        return dict(zip(CELL_KEYS[72], LAYOUTS[self.layout], strict=True))

    @property
    def labels(self) -> dict[str, str]:
        """AZERTY's top row is known by its digits, with Shift or without."""
        digits = {key: key for key in "123456789"}
        return self.places | digits

    def as_us_key(self, key: str, cells: int) -> str:
        if cells < 72 and key.isdigit():
            return key
        typed = key if cells == 72 else key.lower()
        return next((us for us, here in self.places.items() if here == typed), "")


def _config(stored: Value) -> Config:
    return Config(stored["speed"].word(SPEEDS), stored["layout"].word(LAYOUTS))


def _file(folder: Path) -> SavedFile[Config]:
    return json_file(files.find(folder, NAME), _config, Config._asdict)


def load(folder: Path) -> Config:
    return _file(folder).read() or Config()


def save(folder: Path, before: Config, now: Config) -> None:
    _file(folder).update(lambda theirs: merged(before, now, theirs or before))
