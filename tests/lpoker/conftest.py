import json
import shutil

import pytest

from lpoker.screens.desk import Desk
from shared.console import Console
from tests.lpoker.fixtures import SAMPLES


@pytest.fixture
def saved(tmp_path):
    """The sample game, as the 1988 program would have left it."""
    shutil.copytree(SAMPLES / "1988", tmp_path, dirs_exist_ok=True)


@pytest.fixture
def ledger(command):
    return lambda: json.loads(command("lpoker", "ledger", "--json")[1])


@pytest.fixture
def season(command):
    return lambda *words: json.loads(command("lpoker", "season", "--json", *words)[1])


@pytest.fixture
def pauses(monkeypatch):
    """The length of each timed wait, in seconds."""
    lengths = []
    monkeypatch.setattr(Console, "pause", lambda _, seconds: lengths.append(seconds))
    return lengths


@pytest.fixture
def desk(play, tmp_path):
    """An empty frame, for drawing one part of a screen."""
    context = play("lpoker", "").context
    desk = Desk(context)
    desk.view.page("")
    return desk
