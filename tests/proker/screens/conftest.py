from functools import partial

import pytest

from tests.proker.screens.alone import Alone


@pytest.fixture
def alone(tmp_path):
    return partial(Alone, tmp_path)
