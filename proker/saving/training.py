"""Training.json: the training options."""

from pathlib import Path

from proker.saving.saves import data_file
from proker.study.judging import IGNORED_CENTS, Training
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile

FILE = "Training.json"


def _read(stored: Value) -> Training:
    cents = stored["ignored_cents"].whole(0, max(IGNORED_CENTS))
    stored["ignored_cents"].require(cents in IGNORED_CENTS)
    return Training(stored["warn"].flag(), cents, stored["against_chart"].flag())


def training_file(folder: Path) -> SavedFile[Training]:
    return json_file(data_file(folder, FILE), _read, Training._asdict)
