import errno
import os
from contextlib import closing
from unittest.mock import Mock

import pytest

from shared.errors import DeviceProblem
from shared.saving.game_file import Event, Fact, GameFile, Start, waiting
from shared.saving.kept_game import KeptGame, Strayed
from shared.saving.players import FIRST
from tests.faults import unix_only


def after(keys, seed=1):
    kept = KeptGame(FIRST, "keno", Start(seed, {}))
    for key in keys:
        kept.add_key(key)
    return kept


def catching_up(*steps, **setup):
    return KeptGame(FIRST, "keno", Start(1, setup), None, steps)


def test_nothing_is_added_after_a_write_that_failed_and_may_have_left_half_a_line(monkeypatch):
    kept = after("a")
    with monkeypatch.context() as full:
        full.setattr(GameFile, "add", Mock(side_effect=DeviceProblem("the disk is full", "", None)))
        kept.add_key("b")
    kept.add_key("c")
    kept.put_down()
    assert waiting(FIRST)[0].read_text().splitlines()[1:] == ['"a"']


@pytest.mark.parametrize("failing", [1, pytest.param(2, marks=unix_only)], ids=["file", "folder"])
def test_a_summing_up_that_misses_the_disk_leaves_only_the_long_game(monkeypatch, failing):
    kept = after("a" * 1000)
    (path,) = waiting(FIRST)
    with monkeypatch.context() as full:
        outcomes = [None] * (failing - 1) + [OSError(errno.ENOSPC, "full")]
        full.setattr(os, "fsync", Mock(side_effect=outcomes))
        assert not kept.sum_up(cents=5)
    kept.put_down()
    assert str(kept.problem).endswith("cannot be written: full")
    assert list(path.parent.iterdir()) == [path] and path.read_text().count('"a"') == 1000


def test_a_game_starts_again_after_a_thousand_keys_as_one_begun_with_its_state():
    kept = after(["a"] * 999 + [None])
    assert not kept.sum_up(cents=5)
    kept.add_key("a")
    assert kept.sum_up(cents=5)
    kept.put_down()
    (path,) = waiting(FIRST)
    with closing(GameFile.claimed(path)) as file:
        start, steps = file.read()
    assert (start.setup, steps) == ({"cents": 5}, [])
    again = KeptGame(FIRST, "keno", start)
    assert kept.chance.random() == again.chance.random()
    assert kept.effects.random() == again.effects.random()


def test_what_the_game_does_before_the_first_key_begins_no_file():
    kept = after([None])
    kept.steady("word", "otter")
    kept.is_new("dealt")
    assert waiting(FIRST) == []


def test_a_result_and_a_game_put_down_reach_the_disk_but_no_key_waits_for_it(monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda it: synced.append(os.fstat(it).st_size))
    kept = after("ab")
    kept.is_new("won 3")
    kept.add_key("c")
    kept.put_down()
    data = waiting(FIRST)[0].read_bytes()
    assert synced == [data.index(b'"c"'), len(data)]


def test_a_game_that_was_put_down_is_no_longer_this_copys_to_end():
    kept = after("a")
    kept.put_down()
    kept.end()
    assert len(waiting(FIRST)) == 1


@pytest.mark.parametrize("step", [Event("won 3"), Fact("word", "otter")])
def test_a_game_that_asks_for_a_key_where_it_took_none_has_strayed(step):
    with pytest.raises(Strayed):
        catching_up(step).replayed_key()


@pytest.mark.parametrize("step", [Event("won 4"), "a"])
def test_a_round_that_comes_out_differently_has_strayed(step):
    assert not catching_up(Event("won 3")).is_new("won 3")
    with pytest.raises(Strayed):
        catching_up(step).is_new("won 3")


def test_a_purse_that_is_no_number_is_not_carried():
    with pytest.raises(Strayed):
        catching_up(cents="5").carried("cents", 100)


def test_looks_are_the_same_when_caught_up_and_give_away_no_chance():
    live, again = after(""), catching_up(*"abc")
    looks = [live.effects.random()]
    for key in "abc":
        live.add_key(key)
        again.replayed_key()
        looks.append(live.effects.random())
        assert again.effects.random() == looks[-1]
    live.put_down()
    assert len({live.chance.random(), *looks}) == 5
