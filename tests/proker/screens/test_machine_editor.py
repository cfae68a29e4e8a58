from fractions import Fraction

import pytest

from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES, JACKS
from proker.screens.casino import machine_editor
from proker.screens.casino.machine_editor import MachineEditor

BAR = CasinoMachine("Bar", JACKS, (4000, 250, 125, 45, 30, 20, 15, 10, 5))
NO_ROOM, ARROWS = "That cannot be typed here.", "Here the arrows ← and → choose."


@pytest.fixture
def edit(alone):
    def edit(typed="", machine=BAR, **given):
        return alone(lambda app: MachineEditor(app, machine).run(), typed, **given)

    return edit


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("<Backspace><Tab*2>", {"name": "Ba"}),
        ("x" * 19 + "<Tab*2>", {"name": "x" * 18}),
        ("<Down>1<Right>5<Tab*2>", {"denomination": 500}),
        ("<Down*4>10<Tab*2>", {"lines": 10}),
        ("<Down*6><Right><Tab*2>", {"super_times_pay": True}),
        ("<Tab><Down*2><Right>40.50<Left><Tab>", {"meters": (0, 0, 4050, *[0] * 6)}),
        (
            "<Up>tens<Enter><Enter><Tab*2>",
            {"variant": GAMES["tens"], "glass": (4000, 250, 125, 30, 25, 20, 15, 10, 5)},
        ),
        ("<Up><Enter><Escape><Tab*2>", {}),
    ],
)
def test_an_edit_changes_only_what_was_given(edit, typed, changes):
    assert edit(f"{typed}<Enter>", patience=0).result == (BAR._replace(**changes), True)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("x" * 19, NO_ROOM), ("a€", NO_ROOM), ("<Down>" + "0" * 13, NO_ROOM), ("<Down*4>2", ARROWS)],
)
def test_a_key_that_a_field_cannot_take_is_answered(edit, typed, complaint):
    assert complaint in edit(typed, patience=0).text


@pytest.mark.parametrize(
    ("returned", "percent", "hour"),
    [("0.99", "99.0000", "loses $7.50"), ("1.001", "100.1000", "wins $0.75")],
)
def test_the_return_and_what_an_hour_comes_to(edit, monkeypatch, returned, percent, hour):
    monkeypatch.setattr(machine_editor, "expected_return", lambda _: Fraction(returned))
    text = edit().text
    assert f"Return {percent}%" in text and f"At $1.25 a deal, perfect play {hour} an hour" in text


def test_super_times_pay_has_its_own_return_and_takes_a_sixth_coin(edit):
    text = edit("<Down*6><Right>").text
    assert "Return 99.82" in text and "At $1.50 a deal" in text
