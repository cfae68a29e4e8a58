import shutil
from pathlib import Path

import pytest
from platformdirs.windows import Windows

from shared.saving import user


@pytest.mark.parametrize(("version", "choices"), [(1, (True, True, 1)), (2, (False, True, 3))])
def test_choices_of_each_version_open(version, choices):
    user.user_folder().mkdir(parents=True)
    sample = Path(__file__).parents[1] / "samples" / f"choices-{version}.json"
    shutil.copy(sample, user.user_folder() / "choices.json")
    assert user.choices() == choices


def test_at_first_there_is_sound_and_no_window():
    assert user.choices() == user.Choices(window=False, mute=False)


def test_on_windows_the_folder_is_directly_under_local_app_data(monkeypatch, home):
    monkeypatch.setattr("platformdirs.PlatformDirs", Windows)
    monkeypatch.setattr("platformdirs.windows.get_win_folder", lambda _: str(home))
    assert user.user_folder() == home / "shareware-shelf"
