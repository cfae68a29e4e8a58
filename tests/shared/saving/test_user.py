import shutil
from pathlib import Path

from shared.saving import user


def test_choices_of_version_1_open():
    user.user_folder().mkdir(parents=True)
    sample = Path(__file__).parents[1] / "samples" / "choices-1.json"
    shutil.copy(sample, user.user_folder() / "choices.json")
    assert user.choices() == user.Choices(window=True, mute=True)
