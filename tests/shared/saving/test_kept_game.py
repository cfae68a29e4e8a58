import errno
import os
from unittest.mock import Mock

import pytest

from shared.errors import DeviceProblem
from shared.saving.game_file import GameFile, Start, waiting
from shared.saving.kept_game import KeptGame
from shared.saving.players import FIRST
from tests.faults import unix_only


def test_nothing_is_added_after_a_write_that_failed_and_may_have_left_half_a_line(monkeypatch):
    kept = KeptGame(FIRST, "keno", Start(1, {}))
    kept.add_key("a")
    with monkeypatch.context() as full:
        full.setattr(GameFile, "add", Mock(side_effect=DeviceProblem("the disk is full", "", None)))
        kept.add_key("b")
    kept.add_key("c")
    kept.put_down()
    assert waiting(FIRST)[0].read_text().splitlines()[1:] == ['"a"']


@pytest.mark.parametrize("failing", [1, pytest.param(2, marks=unix_only)], ids=["file", "folder"])
def test_a_summing_up_that_misses_the_disk_leaves_only_the_long_game(monkeypatch, failing):
    kept = KeptGame(FIRST, "keno", Start(1, {}))
    for key in "a" * 1000:
        kept.add_key(key)
    (path,) = waiting(FIRST)
    with monkeypatch.context() as full:
        outcomes = [None] * (failing - 1) + [OSError(errno.ENOSPC, "full")]
        full.setattr(os, "fsync", Mock(side_effect=outcomes))
        assert not kept.sum_up(cents=5)
    kept.put_down()
    assert str(kept.problem).endswith("cannot be written: full")
    assert list(path.parent.iterdir()) == [path] and path.read_text().count('"a"') == 1000
