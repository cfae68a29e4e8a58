import pytest

from tests.scenes.proker import charted


@pytest.fixture(autouse=True)
def _ready_chart(home):
    charted()
