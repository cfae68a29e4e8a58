from fractions import Fraction

import pytest

from proker.poker.game import Game
from proker.poker.rules import GameRules
from proker.saving import machines, saves
from proker.screens.casino.machines import choose_lines, new_machine, show_machines
from tests.scenes.proker.casino import BAR_TOP

KEEP, JACKS = "<Tab*2><Right><Enter>", "<Enter><Enter>"
NAMES = slice(3, 21)


@pytest.fixture(autouse=True)
def _no_solving(monkeypatch):
    """Every table returns the same, so machines are listed in the order that they were kept."""
    for module in ("screens.casino.machines", "screens.casino.machine_editor", "study.comparison"):
        monkeypatch.setattr(f"proker.{module}.expected_return", lambda _: Fraction(99, 100))


@pytest.fixture
def keep(tmp_path):
    def keep(count):
        for number in range(count):
            machines.keep(tmp_path, BAR_TOP._replace(name=f"No. {number + 1}"))
        return saves.data_file(tmp_path, machines.FILE)

    return keep


def chosen(shown):
    return shown.line(shown.screen.focus[0])[NAMES].strip()


@pytest.mark.parametrize("keys", ["<Escape>", "<Down><Escape>", "<Enter>"])
def test_the_game_goes_on_unless_the_lines_change(alone, keys):
    shown = alone(choose_lines, keys, game=Game(GameRules(), seed=1, lines=3))
    assert shown.ended and not shown.began_a_game


def test_a_machine_is_played_with_word_of_its_return(alone, keep):
    keep(1)
    app = alone(show_machines, "<Enter>").app
    assert app.game.machine.name == "No. 1"
    assert app.say(*app.news[-1]) == "Return 99.2500% with cash back."


def test_a_machine_that_is_only_kept_is_shown_in_the_list(alone):
    shown = alone(new_machine, JACKS + KEEP)
    assert chosen(shown) == "Machine 1"
    assert shown.said(20) == "Coin $0.25 Coins 5 Lines 1 Deals an hour 600 Cash back 0%"


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("<Down>", "No. 2"),
        (f"<Down>ePub{KEEP}", "Pub"),
        ("<Down>e<Escape>", "No. 2"),
        (f"n{JACKS}{KEEP}", "Machine 1"),
        ("<Down>n<Escape>", "No. 2"),
        ("<Down><Delete>y", "No. 1"),
    ],
)
def test_the_bar_rests_on_the_machine_last_dealt_with(alone, keep, keys, name):
    keep(3)
    assert chosen(alone(show_machines, keys, patience=0)) == name


def test_esc_leaves_the_list(alone, keep):
    keep(1)
    assert alone(show_machines, "<Escape>").ended


def test_thirty_machines_scroll_and_leave_no_room_for_more(alone, keep):
    def arrows(keys):
        shown = alone(show_machines, keys)
        return shown.line(6)[77:] + shown.line(17)[77:]

    keep(30)
    assert [arrows(it) for it in ("", "<Up>", "<Up><Down>")] == ["  ║ ▼║", " ▲║  ║", "  ║ ▼║"]
    assert "There is room for 30 machines: remove one first." in alone(new_machine).text


def test_a_long_description_leaves_nothing_behind(alone, keep, tmp_path):
    keep(1)
    machines.keep(tmp_path, BAR_TOP._replace(glass=(5_000_000,) * 9, denomination=10_000))
    assert alone(show_machines, "<Down>").said(20).startswith("Coin $100 ")
    assert alone(show_machines, "<Down><Up>").text == alone(show_machines).text


def test_an_unreadable_list_is_reported_and_then_set_aside(alone, keep):
    file = keep(1)
    file.write_text("{", "utf-8")
    shown = alone(new_machine, f"<Space>{JACKS}{KEEP}")
    (old,) = (it for it in file.parent.iterdir() if it.read_bytes() == b"{")
    assert "Machines.json" in shown.history[0]
    assert f"The unreadable one is kept as {old.name}." in shown.text


def test_a_machine_that_cannot_be_kept_says_why_and_stays_in_the_editor(alone, keep):
    keep(1).chmod(0o444)
    shown = alone(new_machine, f"{JACKS}{KEEP}<Space>")
    assert shown.showed("read-only") and "Keep and play" in shown.text


def test_a_machine_that_cannot_be_removed_says_why_and_stays_in_the_list(alone, keep):
    keep(1).chmod(0o444)
    shown = alone(show_machines, "<Delete>y<Space>")
    assert shown.showed("read-only") and chosen(shown) == "No. 1"
