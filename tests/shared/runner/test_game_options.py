import shutil
from pathlib import Path

import pytest

from shared.runner.game_options import GameOptions, Option
from shared.saving import players
from shared.saving.options_file import options_file
from shared.saving.players import FIRST
from tests.pasgames.kit.staging import context_for

SIZE = Option("size", "Size", {"Usual": 5, "Small": 3, "Large": 9})
SOUND = Option("sound", "Sound", {"On": True, "Off": False})


def options_after(keys, *flags, player=FIRST, game="toy", **given):
    context = context_for(keys, *flags)
    context.state.player = player
    vars(context.options).update(given)
    options = GameOptions(context, game, (SIZE, SOUND))
    if keys:
        options.change()
    return options[SIZE], options[SOUND]


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("<Enter>", (5, True)),
        ("<Right><Escape>", (3, True)),
        ("<Left><Down><Space><Enter>", (9, False)),
        ("<Up><Up><Space><F3>", (3, True)),
    ],
)
def test_what_is_chosen_lasts_for_that_player_and_that_game(keys, chosen):
    assert options_after(keys) == options_after("") == chosen
    assert options_after("", player=players.enrol("Bob")) == (5, True)
    assert options_after("", game="other") == (5, True)


def test_a_flag_holds_for_one_start_and_is_not_remembered():
    options_after("<Right><Enter>")
    assert options_after("<Down><Space><Enter>", size=9) == (9, False)
    assert options_after("") == (3, False)


def test_a_seeded_game_neither_reads_nor_changes_them():
    options_after("<Right><Enter>")
    assert options_after("<Down><Space><Enter>", "--seed", "1") == (5, False)
    assert options_after("") == (3, True)


def test_version_1_opens_and_a_value_that_is_not_offered_gives_the_default():
    FIRST.folder.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/options-1.json", options_file(FIRST).path)
    assert options_after("") == (9, False)
    options_file(FIRST).update(lambda _: {"toy": {"size": 4}})
    assert options_after("") == (5, True)
