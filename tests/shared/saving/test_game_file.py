from contextlib import closing
from unittest.mock import Mock

import pytest

from shared.saving import game_file
from shared.saving.game_file import GameFile, Start, waiting
from shared.saving.json_file import Damaged
from shared.saving.players import FIRST


@pytest.fixture
def begun():
    with closing(GameFile.begun(FIRST, "keno", Start(7, {"cents": 500}))) as file:
        yield file


def reopened(file):
    file.close()
    with closing(GameFile.claimed(file.path)) as again:
        return again.read()


def test_a_finished_game_whose_file_cannot_be_removed_does_not_wait(begun, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.unlink", Mock(side_effect=PermissionError))
        begun.remove()
    assert begun.path.exists() and waiting(FIRST) == []


def test_a_game_that_just_fills_its_file_is_read_again(begun, monkeypatch):
    monkeypatch.setattr(game_file, "SIZE_LIMIT", begun.path.stat().st_size + len('"a"\n'))
    begun.add(["a"])
    assert reopened(begun) == (Start(7, {"cents": 500}), ["a"])


@pytest.mark.parametrize("value", [b"null", b"[]", b"{}", b"1.5"])
def test_a_setup_that_is_not_plain_is_damage(begun, value):
    begun.close()
    begun.path.write_bytes(begun.path.read_bytes().replace(b"500", value))
    with pytest.raises(Damaged):
        reopened(begun)
