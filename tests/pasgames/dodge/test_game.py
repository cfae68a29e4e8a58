import re

import pytest

from pasgames.dodge import game, pictures, rules
from pasgames.kit.figures import blast
from shared.art import tunes
from shared.saving.game_file import waiting
from shared.saving.players import FIRST
from shared.screen.colours import BROWN
from tests.driver import clicking
from tests.pasgames.hosting import opening_screen
from tests.pasgames.playing import said, sprites
from tests.scenes.scripts import until
from tests.shared.runner.dealing import Dealing


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.message and "Teleports 0" in screen.status


def test_the_keypad_points_where_its_keys_lie(play):
    for keypad, clock in zip("896321475", "123456780", strict=True):
        fields = (play("dodge", keys, seed=7).lines[3:18] for keys in (f"<Tab>{keypad}", clock))
        assert len({tuple(line[:63] for line in field) for field in fields}) == 1


def test_dodge(play, monkeypatch):
    def staying(console):
        while "Play again" not in console.line(23):
            yield "0"

    assert re.search("caught you|ran you down", said(play("dodge", staying)))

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
    assert "You win" in said(play("dodge", "<Left>"))


def clicks_beside(commands):
    def script(console):
        for command in commands:
            (row, column), (down, across) = console.focus, rules.STEPS[int(command)]
            yield f"<Click:{row + down},{column + 2 * across}>"

    return script


@pytest.mark.parametrize("flags", [(), ("--keypad",)])
def test_a_round_by_clicks_alone(play, flags):
    assert "You win" in said(play("dodge", clicks_beside("5007867402"), *flags, seed=6))


def test_a_click_far_off_is_one_step_that_way(play):
    row, _ = play("dodge", "", seed=7).screen.focus
    assert play("dodge", f"<Click:{row},3>", seed=7).text == play("dodge", "7", seed=7).text


def test_the_teleport_button_works_twice(play):
    played = play("dodge", clicking("<Click:10,70>" * 2), seed=3)
    assert "Teleports 0" in played.status and played.screen.key_at(10, 70) is None


def test_an_attacker_runs_onto_its_mine_and_is_gone(play):
    played = play("dodge", until("Boom", "0"), seed=7)
    shown = list(sprites(played).values())
    (doomed,) = [it for it in shown if it.draw is pictures.attacker and it.fleeting]
    there = [it.draw for it in shown if (it.row, it.column) == (doomed.row, doomed.column)]
    assert doomed.via and doomed.seconds and blast in there and pictures.scorch in there
    assert sum(it.draw is pictures.attacker for it in shown) == 6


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
    assert said(play("dodge", keys, *flags)) == f"Move with {advice}."


def test_without_its_flag_among_the_options_the_digits_go_by_the_clock():
    assert "0 Stay" in opening_screen("dodge")


def test_help_describes_the_flag(command):
    assert "--keypad the digits point as" in " ".join(command("dodge", "--help")[1].split())


def test_nobody_glides_to_a_new_field(play):
    shown = sprites(play("dodge", ""))
    assert shown["you"].seconds == shown["tank"].seconds == 0


def test_walkers_keep_step_with_you_and_the_thrown_fly_from_where_they_met(play, chased_by):
    chased_by((4, 9), (6, 9), (10, 10))
    shown = sprites(play("dodge", "0"))
    one, other, walker = (it for it in shown.values() if it.draw is pictures.attacker)
    assert one.seconds == other.seconds > walker.seconds == shown["you"].seconds > 0
    assert one.via[1:] == other.via[1:] == ((9, 19.5),) and walker.via == ((14, 23.5),)
    assert len(set(walker.poses)) > 1


def test_a_wreck_and_a_death_are_seen_when_the_step_is_over(play, chased_by):
    chased_by((5, 8), (4, 4))
    played = play("dodge", "0")
    shown = sprites(played)
    assert shown["scorch", (5, 7)].delay == shown["death"].delay == shown["you"].seconds > 0
    assert played.style(9, 17).bg == BROWN
