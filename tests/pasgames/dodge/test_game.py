import re

import pytest

from pasgames.dodge import game, rules
from shared.art import tunes
from shared.saving.game_file import waiting
from shared.saving.players import FIRST
from tests.driver import Bars, clicking
from tests.shared.runner.dealing import Dealing


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.message and "Teleports 0" in screen.status


def test_the_keypad_points_where_its_keys_lie(play):
    for keypad, clock in zip("896321475", "123456780", strict=True):
        fields = (play("dodge", keys, seed=7).lines[3:18] for keys in (f"<Tab>{keypad}", clock))
        assert len({tuple(line[:63] for line in field) for field in fields}) == 1


def test_standing_still_loses_and_a_wall_of_mines_wins(play, monkeypatch):
    def staying(console):
        while "Play again" not in Bars(console).prompt:
            yield "0"

    assert re.search("caught you|ran you down", play("dodge", staying).message)

    class Walled(rules.Field):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.tank, self.attackers = (
                (7, 2),
                (1, 28),
                [(n, 12) for n in range(2, 13, 2)],
            )
            self.mines = rules.BORDER | {(row, 11) for row in range(15)}

    monkeypatch.setattr(game, "Field", Walled)
    assert "You win" in play("dodge", "<Left>").message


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


@pytest.mark.parametrize(
    ("keys", "is_kept"),
    [
        ("0" * 40 + "<Escape>", False),
        ("0" * 40 + "y<Tab><Escape>", True),
        ("5007867402<Escape>", True),
    ],
)
def test_a_lost_game_is_not_put_down_but_a_level_that_was_won_is(play, keys, is_kept):
    play("dodge", keys, seed=None, chance=Dealing(6))
    assert bool(waiting(FIRST)) == is_kept


@pytest.fixture
def chased_by(monkeypatch):
    """At every level you are at 5, 5, with a mine at 5, 7 and the tank far off."""

    def chased_by(*attackers):
        def arranged(chance, level):
            field = rules.Field(chance)
            field.you, field.tank, field.attackers = (5, 5), (13, 28), list(attackers)
            field.mines = rules.BORDER | {(5, 7)}
            return field

        monkeypatch.setattr(game, "Field", arranged)

    return chased_by


@pytest.mark.parametrize(
    ("keys", "level"), [("0<Enter>", []), ("0l", ["2"]), ("0l0<Enter>", ["3"]), ("0l0y", [])]
)
def test_enter_goes_on_only_for_one_who_has_begun_to_climb(play, chased_by, keys, level):
    chased_by((5, 8))
    played = play("dodge", keys)
    assert re.findall(r"Level (\d+)", played.status) == level and "Your move?" in played.prompt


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
        ("x", ("--keypad",), "1 to 9 or the arrows; 5 stays"),
        ("<Tab>x", ("--keypad",), "1 to 8 or the arrows; 0 stays"),
    ],
)
def test_a_wrong_key_is_told_the_digits_that_are_in_use(play, keys, flags, advice):
    assert play("dodge", keys, *flags).message == f"Move with {advice}."
