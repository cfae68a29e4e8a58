import pytest

from proker.saving import saves
from tests.driver import Played
from tests.scenes.proker.folders import configured
from tests.scenes.proker.ready_chart import charted


@pytest.fixture(autouse=True)
def _ready_chart(home):
    charted()


@pytest.fixture
def play_afresh(tmp_path):
    """Plays as in a new folder, where every win brings the question of Keep or Risk."""
    return lambda name, keys, *flags, **settings: Played(name, keys, tmp_path, *flags, **settings)


@pytest.fixture
def play(play_afresh, tmp_path):
    """Plays with no Risk unless a test sets the rules, so that every hand takes the same keys."""

    def play(*arguments, **settings):
        if not saves.data_file(tmp_path, saves.CONFIG_FILE).exists():
            configured()(tmp_path)
        return play_afresh(*arguments, **settings)

    return play
