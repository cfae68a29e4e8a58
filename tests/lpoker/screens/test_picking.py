import pytest

from lpoker.screens.widgets.picking import NameBar
from shared.screen import keys
from tests.lpoker.screens.tables import notice, words
from tests.lpoker.screens.test_referee import ONE_RESULT


def test_backspace_takes_one_letter_off_a_name_and_a_slip_starts_it_again(desk):
    bar = NameBar(desk, ["Abe", "Ann", "Anya", "Bob"])
    steps = [*"ANY", keys.BACKSPACE, "Z", "B", keys.DOWN]
    assert bar.index == 0
    assert [(bar.spell(key), bar.typed, bar.index) for key in steps] == [
        ("", "A", 0),
        ("", "AN", 1),
        ("", "ANY", 2),
        ("", "AN", 1),
        ("No name here starts with ANZ.", "", 1),
        ("", "B", 3),
        ("", "", 3),
    ]


def test_the_longest_name_can_be_typed_whole(desk):
    bar = NameBar(desk, ["Ann", "x" * 25])
    assert not any(map(bar.spell, "X" * 25))


def test_what_is_typed_of_a_name_shows_under_the_question(play, saved):
    assert words(play("lpoker", "r c<Enter><Enter>fan"), 13) == "AN"


@pytest.mark.parametrize("steps", ["", "<Enter>"])
def test_escape_leaves_a_correction(play, saved, steps):
    assert " Ledger " in play("lpoker", f"{ONE_RESULT} lc{steps}<Escape>").line(1)


def test_a_corrected_game_keeps_two_players(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} lc<Space><Down><Space><Enter>")
    assert notice(screen) == "A game needs two players."


@pytest.mark.parametrize(("change", "row"), [("", 6), ("<End><Space>", 4)])
def test_the_bar_starts_on_the_old_bidder_or_else_at_the_top(play, saved, change, row):
    screen = play("lpoker", f"r f<End>12<Enter><Escape> lc{change}<Enter>")
    assert screen.screen.focus == (row, 10)
