import pytest

from tests.scenes.proker.ready_chart import charted


@pytest.fixture(autouse=True)
def _ready_chart(home):
    charted()
