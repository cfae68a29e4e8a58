from argparse import Namespace
from contextlib import suppress

import pytest

from pasgames.kit.duel import Duel
from pasgames.kit.questions import Leave
from pasgames.kit.ui import UI
from shared.errors import EndOfInput
from shared.runner.options import DEFAULTS
from shared.runner.program import Context
from shared.runner.replay import parse_keys
from shared.saving import players
from shared.saving.records import records_file
from shared.terminals.headless import HeadlessTerminal
from tests.driver import click_on, clicking
from tests.pasgames.kit.staging import staged, until_keys_run_out, words_on


def duel_after(keys, lower_is_better=False, player=players.FIRST, **options):
    def inputs():
        for item in [keys] if isinstance(keys, str) else keys(context.console):
            yield from parse_keys(item)

    context = Context.start(HeadlessTerminal(inputs()), Namespace(**DEFAULTS | options))
    context.state.player = player
    return Duel(UI(context, "boggle"), lower_is_better), context.console


def names(duel):
    return [side.name for side in duel.sides]


def test_names_are_typed_or_left_as_colours():
    assert names(duel_after("<Enter><Enter>")[0]) == ["Blue", "Orange"]
    assert names(duel_after("Zoë<Enter>João<Enter>")[0]) == ["Zoë", "Joao"]


def test_a_first_player_with_no_name_is_offered_only_among_others():
    def keys(console):
        assert "Player 1" not in console.text()
        yield "<Enter><Enter>"

    assert names(duel_after(keys)[0]) == ["Blue", "Orange"]
    players.enrol("Ann")
    assert names(duel_after("<Enter><Enter>")[0]) == ["Blue", "Orange"]
    assert names(duel_after(clicking(["► Player 1"], ["► Ann"]))[0]) == ["Player 1", "Ann"]


def test_whoever_is_playing_is_first_and_the_others_can_be_clicked():
    ann, _ = players.enrol("Ann"), players.enrol("Bob")

    def keys(console):
        yield "<Enter>"
        assert "► Ann" not in console.text() and "► Player 1" in console.text()
        yield click_on(console, "► Bob")

    assert names(duel_after(keys, player=ann)[0]) == ["Ann", "Bob"]
    assert names(duel_after("<Enter><Enter>", player=ann, seed=1)[0]) == ["Blue", "Orange"]


@pytest.mark.parametrize(
    ("lower_is_better", "standing"), [(False, "Bob leads 5-3."), (True, "Ann leads 3-5.")]
)
def test_the_running_score(lower_is_better, standing):
    duel, console = duel_after("Ann<Enter>Bob<Enter>", lower_is_better)
    ann, bob = duel.sides
    duel.finish("Found.", ann, 3)
    duel.finish("Found.", bob, 3)
    assert "Found. It is 3 all." in console.line(22)
    duel.finish("Found.", bob, 2)
    duel.finish("Missed.")
    assert f"Missed. {standing}" in console.line(22)
    assert console.line(1).endswith(" ○ Ann 3  ▲ Bob 5 ")
    assert records_file().read() is None


def test_they_swap_until_one_says_no():
    duel, seen = duel_after("<Enter><Enter> y <Enter> n")[0], []
    with suppress(Leave):
        seen += ([side.number for side in pair] for pair in duel.turns())
    assert seen == [[0, 1], [1, 0], [0, 1]]


def test_handing_over_hides_the_picture():
    duel, console = duel_after("Ann<Enter>Bob<Enter>x")
    console.write(3, 3, "SECRET")
    with pytest.raises(EndOfInput) as screen:
        duel.hand_over(duel.sides[1], "sets a word", is_secret=True)
    assert "SECRET" not in str(screen.value)
    assert "Bob sets a word." in str(screen.value) and "Ann, look away!" in str(screen.value)


def test_the_names_are_asked_for_on_a_tidy_stage():
    ui = staged()
    ui.prompt("Your guess?")
    with until_keys_run_out():
        Duel(ui)
    assert [words_on(ui, 22), words_on(ui, 23)] == [" A game for two.", ""]


def test_a_long_name_is_cut_to_ten_letters_in_the_score():
    duel, console = duel_after("Bartholomew<Enter>Bob<Enter>")
    duel.status()
    assert console.line(1).endswith(" ○ Bartholome 0  ▲ Bob 0 ")


@pytest.mark.parametrize(("points", "standing"), [(0, ""), (2, "Ann leads 2-0.")])
def test_handing_over_shows_any_score_and_leaves_nothing_behind(points, standing):
    ui = staged("Ann<Enter>Bob<Enter><Enter>")
    duel, terminal = Duel(ui), ui.console.terminal
    duel.finish("Found.", duel.sides[0], points)
    assert terminal.drops == 1
    duel.hand_over(duel.sides[1], "guesses it")
    rows = [row.strip() for row in terminal.history[-1].split("\n")]
    assert rows[13:19] == ["Bob guesses it.", "", "", "", "", standing]
    assert not any(words_on(ui, row) for row in range(2, 24))
