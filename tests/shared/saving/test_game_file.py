import json
import os
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from shared.errors import TooLarge
from shared.saving import files, game_file
from shared.saving.game_file import GameFile, Start, waiting
from shared.saving.json_file import Damaged
from shared.saving.players import FIRST
from tests.shared.saving.descriptors import is_locked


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


def test_a_game_starts_as_the_format_says(begun):
    begun.close()
    start = {"version": 1, "seed": 7, "setup": {"cents": 500}}
    assert json.loads(begun.path.read_bytes()) == start


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_a_seed_may_be_any_of_64_bits(seed):
    assert reopened(GameFile.begun(FIRST, "keno", Start(seed, {})))[0].seed == seed


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_any_other_seed_is_damage(seed):
    with pytest.raises(Damaged):
        reopened(GameFile.begun(FIRST, "keno", Start(seed, {})))


def test_a_game_is_read_up_to_two_million_bytes(begun):
    begun.close()
    os.truncate(begun.path, 2_000_000)
    assert reopened(begun)[0].seed == 7
    os.truncate(begun.path, 2_000_001)
    with pytest.raises(TooLarge):
        reopened(begun)


def test_the_latest_game_comes_first():
    paths = {}
    for seed, time in enumerate((200, 300, 100)):
        with closing(GameFile.begun(FIRST, "keno", Start(seed, {}))) as file:
            paths[time] = file.path
        os.utime(file.path, (time, time))
    assert waiting(FIRST, "keno") == [paths[300], paths[200], paths[100]]


def test_a_game_is_locked_from_its_first_line(begun):
    assert GameFile.claimed(begun.path) is None


def test_a_game_that_cannot_be_begun_leaves_no_file():
    with pytest.raises(TooLarge):
        GameFile.begun(FIRST, "keno", Start(7, {"word": "x" * 2_000_000}))
    assert os.listdir(FIRST.folder / "waiting") == []


@pytest.mark.parametrize(
    ("end", "left"), [(GameFile.remove, []), (GameFile.set_aside, [".bad"])], ids=["over", "bad"]
)
def test_a_game_is_closed_before_it_is_moved_as_windows_requires(begun, monkeypatch, end, left):
    def if_closed(operation):
        def checked(path, *more):
            if is_locked(path):
                raise PermissionError
            operation(path, *more)

        return checked

    with monkeypatch.context() as windows:
        windows.setattr(Path, "unlink", if_closed(Path.unlink))
        windows.setattr(files, "replace", if_closed(files.replace))
        end(begun)
    assert [it.suffix for it in begun.path.parent.iterdir()] == left
