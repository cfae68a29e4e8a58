import shutil

import pytest

from tests.lpoker.fixtures import SAMPLES


@pytest.fixture
def saved(tmp_path):
    """The sample game, as the 1988 program would have left it."""
    shutil.copytree(SAMPLES / "1988", tmp_path, dirs_exist_ok=True)
