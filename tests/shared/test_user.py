import shutil
from pathlib import Path

from shared import _user


def test_choices_of_version_1_open():
    _user.user_folder().mkdir(parents=True)
    sample = Path(__file__).parent / "samples" / "choices-1.json"
    shutil.copy(sample, _user.user_folder() / "choices.json")
    assert _user.choices() == _user.Choices(window=True, mute=True)
