import re

import pytest

from pasgames.dodge import rules
from shared.art import tunes
from shared.runner.replay import spell_keys
from shared.saving.players import FIRST
from shared.saving.records import records_file
from tests.driver import clicking
from tests.scenes.scripts import until


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.message and "Teleports 0" in screen.status


def test_the_keypad_points_where_its_keys_lie(play):
    for keypad, clock in zip("896321475", "123456780", strict=True):
        by_keypad, by_clock = play("dodge", keypad, "--keypad"), play("dodge", clock)
        assert by_keypad.screen.focus == by_clock.screen.focus


def clicks_beside(commands):
    def script(console):
        for command in commands:
            (row, column), (down, across) = console.focus, rules.STEPS[int(command)]
            yield f"<Click:{row + down},{column + 2 * across}>"

    return script


@pytest.mark.parametrize("flags", [(), ("--keypad",)])
def test_a_round_by_clicks_alone(play, flags):
    assert "You win" in play("dodge", clicks_beside("5007867402"), *flags, seed=6).message


def test_a_click_far_off_is_one_step_that_way(play):
    row, _ = play("dodge", "", seed=7).screen.focus
    assert play("dodge", f"<Click:{row},3>", seed=7).text == play("dodge", "7", seed=7).text


def test_the_teleport_button_works_twice(play):
    played = play("dodge", clicking("<Click:10,70>" * 2), seed=3)
    assert "Teleports 0" in played.status and played.screen.key_at(10, 70) is None


@pytest.fixture
def chased_by(monkeypatch):
    """At every level you are at 5, 5, with a mine at 5, 7 and the tank far off."""

    def chased_by(*attackers):
        def arranged(chance, level=1):
            return rules.Field(level, (5, 5), (13, 28), list(attackers), {(5, 7)})

        monkeypatch.setattr(rules.Field, "dealt", arranged)

    return chased_by


@pytest.mark.parametrize(
    ("keys", "level"),
    [
        ("0<Enter>", 2),
        ("0<Enter>0y", 3),
        ("<F3><Down><Right><Enter>0<Enter>", 1),
    ],
)
def test_a_win_leads_to_the_next_level_unless_the_original_is_wanted(play, chased_by, keys, level):
    chased_by((5, 8))
    played = play("dodge", keys)
    assert f"Level {level}" in played.status and "Your move?" in played.prompt


def test_a_level_that_was_won_waits_and_is_counted_once(play, chased_by):
    chased_by((5, 8))
    play("dodge", "0<Escape>", seed=None)
    played = play("dodge", "c<Enter>", seed=None)
    assert played.showed("Level 1 is won") and "Level 2" in played.status
    assert records_file(FIRST).read()["dodge"].played == 1


def test_the_keypad_is_remembered_and_the_field_stays(play, chased_by):
    chased_by((12, 20))
    play("dodge", "1<F3><Right><Enter><Escape>", seed=None)
    start, moved = (play("dodge", keys, seed=None).screen.focus for keys in ("c", "c8"))
    assert moved == (start[0] - 1, start[1]) == (7, 13)


@pytest.mark.parametrize(
    ("attacker", "heard"), [((5, 8), [tunes.CRASH, tunes.WIN]), ((4, 4), [tunes.LOSE])]
)
def test_a_crash_and_the_result_are_heard_and_n_leaves(play, chased_by, attacker, heard):
    chased_by(attacker)
    played = play("dodge", "0n")
    assert played.terminal.tunes == heard and played.ended


@pytest.mark.parametrize(
    ("keys", "flags", "advice"),
    [
        ("x", (), "1 to 8 or the arrows; 0 stays"),
        ("<Tab>x", (), "1 to 8 or the arrows; 0 stays"),
        ("x", ("--keypad",), "1 to 9 or the arrows; 5 stays"),
        ("<F3><Right><Enter>x", ("--keypad",), "1 to 8 or the arrows; 0 stays"),
    ],
)
def test_a_wrong_key_is_told_the_digits_that_are_in_use(play, keys, flags, advice):
    assert play("dodge", keys, *flags).message == f"Move with {advice}."


def test_a_loss_goes_back_to_level_1(play):
    played = play("dodge", until("Play again", "0", first="5007867402<Enter>"), seed=6)
    assert "Level 2" in played.status and re.search("caught you|ran you down", played.message)
    keys = spell_keys(played.terminal.inputs)
    assert "Level 1" in play("dodge", f"{keys}<Enter>", seed=6).status
