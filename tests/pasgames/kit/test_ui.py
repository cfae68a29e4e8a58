import pytest

from pasgames.kit.ui import UI
from pasgames.kit.view import NEWS, PICTURE
from shared.saving.players import enrol
from tests.driver import Bars, clicking
from tests.pasgames.kit.staging import at_table, context_for, staged, until_keys_run_out


def test_a_cleared_picture_does_not_come_back_in_the_window():
    ui = at_table()
    ui.clear()
    ui.scenery.place("dice", [])
    assert not any(map(any, ui.console.art))


@pytest.mark.parametrize(("key", "following"), [("<Enter>", "z"), ("<Space>", "z"), ("5", "5")])
def test_enter_and_space_only_hurry_an_animation(key, following):
    ui = staged(f"{key}z")
    assert "".join(ui.frames("abc", 0.1)) == "ac"
    assert ui.console.key() == following


def test_after_a_round_a_stray_key_leaves_the_result_and_its_button(play):
    played = play("guessit", "42<Enter>7", seed=7)
    assert "42 is right" in played.message and "Press Enter, or Esc" in played.prompt
    assert "Your guess" in play("guessit", clicking("42<Enter>7", ["Again"]), seed=7).prompt


@pytest.mark.parametrize(
    ("lines", "keys", "prompt", "hints"),
    [
        (["one page"], "", "", "Space Done  Other keys Stop"),
        (["x" * 99], "", "", "Space Done  ←→ Pan  Other keys Stop"),
        (["line"] * 21, "", "Page 1, more follows.", "Space Next  PgUp Back"),
        (["line"] * 21, "<Space>", "Page 2, the last.", "Space Done  PgUp Back"),
        (["line"] * 21, "<PgUp>", "This is the first page.", "Space Next"),
    ],
)
def test_a_page_offers_only_the_keys_that_do_something(lines, keys, prompt, hints):
    ui = staged(keys)
    with until_keys_run_out():
        ui.page(PICTURE, lines, NEWS)
    assert Bars(ui.console).prompt == prompt and Bars(ui.console).keys.startswith(hints)


def test_names_are_the_players_own_then_the_households_then_numbers():
    assert staged().names(2) == ["Player 1", "Player 2"]
    enrol("Ann")
    (context := context_for()).state.player = enrol("Bob")
    assert UI(context, "kismet").names(3) == ["Bob", "Ann", "Player 3"]


def test_a_key_that_ended_one_animation_skips_all_but_the_end_of_the_next():
    ui = staged("5")
    assert ["".join(ui.frames("abc", 0.1)) for _ in range(2)] == ["ac", "c"]
    assert ui.console.key() == "5"
