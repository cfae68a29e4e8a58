"""The colony waits. What holds for every game is in tests/test_waiting_games.py."""

from itertools import product
from random import Random

import pytest

from pasgames.plife.colony import Colony
from pasgames.plife.dish import Dish
from pasgames.plife.position import MOST_TILES, Position, SavedTile
from pasgames.plife.rules import parse_rule
from shared.saving import plain_data, saved_game
from shared.saving.json_file import Value
from shared.saving.players import FIRST
from shared.saving.waiting import waiting_files


@pytest.fixture
def sit(play):
    return lambda keys, *flags: play("plife", keys, *flags, seed=None, chance=Random(1), patience=0)


def test_a_dish_comes_back_with_its_rule_its_view_and_its_former_colonies():
    dish = Dish(Colony({(1, 1), (24, 80)}), speed=60)
    dish.load(Colony({(-5, 10**9), (31, 31), (32, 0)}), parse_rule("B36/S023"))
    dish.age = 12
    stored = Value(plain_data.as_json(Position.of(dish)), "plife-1.json")
    assert plain_data.read(stored, Position).restored() == dish


def test_a_running_colony_waits_at_the_generation_where_it_was_left(sit):
    assert sit("wg<Enter><Wait*6><Escape>").ended
    continued = sit("c")
    assert continued.showed("5 cells at generation 7") and "Generation 7" in continued.status


def test_a_change_is_saved_at_the_first_pause_and_no_key_waits_for_it(sit):
    def keys(_):
        yield "g<Down*4>g"
        assert not waiting_files(FIRST)
        yield "<Wait>"
        assert waiting_files(FIRST)

    sit(keys)


def test_a_colony_that_was_cleared_or_replaced_by_a_file_can_still_be_had(sit, tmp_path):
    (tmp_path / "row.rle").write_text("3o!")
    sit("gc<Escape>")
    assert "Cells 3" in sit("c", "--watch", str(tmp_path / "row.rle")).status
    assert sit("cu<Escape>").ended and "5 cells" in sit("").text


def test_nothing_waits_if_nothing_was_planted(sit):
    assert sit("<Down>w<Escape>").ended and not waiting_files(FIRST)


def test_former_colonies_never_crowd_a_large_one_out_of_the_file():
    soup = Colony(tiles=dict.fromkeys(product(range(40), repeat=2), 1 | 1 << 31 * 64 + 31))
    dish = Dish(soup, is_endless=True)
    dish.formers = [dish.as_former()] * 9
    data = saved_game.encode(saved_game.Header.of(1, None), plain_data.as_json(Position.of(dish)))
    assert len(data) < saved_game.SIZE_LIMIT


def test_no_colony_that_is_refused_untried_would_have_fitted():
    tiles = [plain_data.as_json(SavedTile.of(0, 0, 1))] * (MOST_TILES + 1)
    assert len(saved_game.encode(saved_game.Header.of(1, None), tiles)) > saved_game.SIZE_LIMIT


def test_a_colony_of_too_many_tiles_is_refused_at_once_and_saved_when_it_has_fewer(
    sit, monkeypatch
):
    monkeypatch.setattr("pasgames.plife.keeper.MOST_TILES", 1)
    assert "too large" in sit("r<Wait>").text and not waiting_files(FIRST)
    assert "were not saved" in sit("r<Escape>").text
    assert "too large" not in sit("r<Wait>c<Wait>").text and waiting_files(FIRST)


def test_the_player_is_told_of_a_colony_that_is_too_large_to_wait(sit, monkeypatch):
    monkeypatch.setattr(saved_game, "SIZE_LIMIT", 100)
    assert sit("g<Wait>").showed("not saved") and "not saved" in sit("g<Escape>").text
