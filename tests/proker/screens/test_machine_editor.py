from fractions import Fraction

import pytest

from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES, JACKS
from proker.screens.casino import machine_editor
from proker.screens.casino.machine_editor import MachineEditor
from shared.screen import keys
from tests.driver import clicking

BAR = CasinoMachine("Bar", JACKS, (4000, 250, 125, 45, 30, 20, 15, 10, 5))
NO_ROOM = "That cannot be typed here."


@pytest.fixture
def edit(alone, monkeypatch):
    """Every table has the return that is given, since solving takes time."""

    def edit(typed="", machine=BAR, returned="0.99", **given):
        monkeypatch.setattr(machine_editor, "expected_return", lambda _: Fraction(returned))
        return alone(lambda app: MachineEditor(app, machine).run(), typed, **given)

    return edit


def entry(shown, row):
    return shown.line(row)[15:34].strip(" ►")


@pytest.mark.parametrize(
    ("typed", "focus"),
    [
        ("<Down*2><Up>", (3, 16)),
        ("<Tab>", (3, 63)),  # the first digit of the top pay
        ("<Up>", (21, 50)),
        ("<Tab*3>", (2, 16)),
    ],
)
def test_the_focus_goes_round_the_settings_the_pays_and_the_buttons(edit, typed, focus):
    assert edit(typed).screen.focus == focus


@pytest.mark.parametrize(
    ("typed", "row", "text", "complaint"),
    [
        ("x", 2, "Jacks or Better", "Here the arrows ← and → choose."),
        ("<Down><Backspace>", 3, "Ba", ""),
        ("<Down>" + "x" * 19, 3, "x" * 18, NO_ROOM),
        ("<Down>a€", 3, "a", NO_ROOM),
        ("<Down*4>" + "0" * 13, 6, "0" * 12, NO_ROOM),
        ("<Down*2>1<Right>5", 4, "5", ""),
        ("<Down*6>5", 8, "5", ""),
        ("<Down*6>10", 8, "10", ""),
        ("<Down*6>2", 8, "1", "Here the arrows ← and → choose."),
        ("<Click:4,20>", 4, "0.25", ""),
    ],
)
def test_what_a_field_takes(edit, typed, row, text, complaint):
    shown = edit(typed, patience=0)
    assert (entry(shown, row), shown.said(19)) == (text, complaint)


def test_the_pad_rubs_out_only_a_number(edit):
    erase = [edit(it, patience=0).screen.key_at(15, 12) for it in ("<Down>", "<Down*2>")]
    assert erase == [None, keys.BACKSPACE]


@pytest.mark.parametrize(("coin", "dollars"), [(20, "$1,000,000"), (200, "")])
def test_a_pay_is_given_in_dollars_if_they_fit(edit, coin, dollars):
    rich = BAR._replace(glass=(5_000_000, *BAR.glass[1:]), denomination=coin)
    assert edit("", rich).line(3)[59:] == f"5000000{dollars:>11}  ║"


@pytest.mark.parametrize(
    ("returned", "percent", "hour"),
    [
        ("0.99", "99.0000", "loses $7.50"),
        ("1", "100.0000", "loses $0"),
        ("1.001", "100.1000", "wins $0.75"),
    ],
)
def test_the_return_and_what_an_hour_comes_to(edit, returned, percent, hour):
    shown = edit(returned=returned)
    assert shown.said(17) == f"Return {percent}%"
    assert shown.said(18) == f"At $1.25 a deal, perfect play {hour} an hour on average."


def test_long_sentences_stay_inside_the_frame(edit):
    dearest = BAR._replace(denomination=100_000, lines=10, pace=3000)
    huge = edit("", dearest, "1000000", french=True).line(18)
    wrong = edit("<Tab>$", BAR._replace(variant=GAMES["deuces"], glass=(5,) * 10), french=True)
    for line in (huge, wrong.line(19)):
        assert line[0] + line[-1] == "║║" and len(line[1:-1].strip()) >= 75


def test_pays_that_run_from_the_largest_down_are_doubted_with_an_offer_to_sort_them(edit):
    game = GAMES["double-double-bonus"]
    glass = tuple(sorted((5 * it for it in game.usual_pays), reverse=True))
    shown = edit("", BAR._replace(variant=game, glass=glass))
    assert shown.said(19).startswith("The pays run from the largest down")
    assert shown.said(20) == "F2 Put them in place, if you typed from the largest down"


def test_an_arrow_is_clicked(edit):
    shown = edit(clicking("<Click:5,15>", "<Click:8,30>"), patience=0)
    assert (entry(shown, 5), entry(shown, 8)) == ("4", "3")
