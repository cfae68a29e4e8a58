"""Training.json: the training options."""

from pathlib import Path

from proker.saving.saves import data_file
from proker.study.judging import CHART_LENGTHS, IGNORED_CENTS, Training
from shared.saving.json_file import Value, json_file
from shared.saving.saved_file import SavedFile

FILE, VERSION = "Training.json", 2


def _read(stored: Value) -> Training:
    cents = stored["ignored_cents"].whole(0, max(IGNORED_CENTS))
    stored["ignored_cents"].require(cents in IGNORED_CENTS)
    training = Training(stored["warn"].flag(), cents, stored["against_chart"].flag())
    if stored["version"].whole(1, VERSION) == 1:
        return training
    lines = stored["chart_lines"].whole(min(CHART_LENGTHS), max(CHART_LENGTHS))
    return training._replace(chart_lines=lines)


def training_file(folder: Path) -> SavedFile[Training]:
    return json_file(data_file(folder, FILE), _read, Training._asdict, version=VERSION)
