import re

import pytest

from pasgames.dodge import game, pictures, rules
from pasgames.kit.figures import blast
from shared.saving.game_file import waiting
from shared.saving.players import FIRST
from tests.driver import clicking
from tests.pasgames.playing import said, sprites
from tests.scenes.scripts import until
from tests.shared.runner.dealing import Dealing


def test_a_third_teleport_is_refused(play):
    screen = play("dodge", "999", seed=3)
    assert "both teleports" in screen.line(22) and "Teleports 0" in screen.line(1)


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
    assert "Teleports 0" in played.line(1) and played.screen.key_at(10, 70) is None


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
