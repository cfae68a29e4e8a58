import os
from datetime import datetime

import pytest

from proker.poker.game import Game
from proker.poker.rules import GameRules
from proker.saving import saves
from proker.screens.widgets.file_chooser import load_with, save_with
from proker.words.menus import LOAD_GAME, SAVE_GAME
from tests.driver import clicking

NOON = datetime(2026, 3, 14, 12).timestamp()
HINT = "↑↓ or type a name Return OK Esc Cancel"


def touch(path, time=NOON):
    path.touch()
    os.utime(path, (time, time))


@pytest.fixture
def data(tmp_path):
    data = tmp_path / "Proker_Data"
    for folder in ("old", ".hidden", "x.y"):
        (data / folder).mkdir(parents=True)
    for name in ("a.game", "B.GAME", "c.game", "notes", "old/first.game"):
        touch(data / name)
    return data


def load(app):
    return load_with(app, LOAD_GAME, ".game", lambda path: path)


def test_files_come_first_whatever_their_case_and_then_folders(alone, data):
    shown = alone(load)
    names = [shown.said(row).split()[0] for row in range(5, 11)]
    assert names == ["a.game", "B.GAME", "c.game", "old/", "x.y/", "../"]


@pytest.mark.parametrize(
    ("steps", "path"),
    [
        (["<Down><Enter>"], "B.GAME"),
        (["new<Down*2><Up><Enter>"], "B.GAME"),
        (["new", ["c.game"]], "c.game"),
        ([["old/"], "<Enter>"], "old/first.game"),
        ([["old/"], ["../"], "<Enter>"], "a.game"),
        (["new<Enter>"], "new.game"),
        (["new.game<Enter>"], "new.game"),
        (["notes<Enter>"], "notes"),
    ],
)
def test_a_file_is_picked_or_named(alone, data, steps, path):
    assert alone(load, clicking(*steps)).result[0] == data / path


def test_a_name_that_will_not_do_is_refused_until_the_next_key(alone):
    assert alone(load, "a/b<Enter>").said(22) == "Type a plain file name, or pick one."
    assert alone(load, "a/b<Enter><Up>").screen.rows == alone(load).screen.rows


def test_a_name_has_up_to_forty_letters(alone):
    full = alone(load, "x" * 40 + "y")
    assert HINT in " ".join(full.history[-2].split())
    assert (full.said(18), full.said(22)) == ("Name " + "x" * 40, "That cannot be typed here.")


@pytest.mark.parametrize(
    ("keys", "set_aside", "told"),
    [
        ("<Escape>", None, []),
        ("<Enter>n", None, []),
        ("<Enter>y", None, ["Saved as a.game."]),
        ("<Enter>y", "a.bad", ["The unreadable one is kept as a.bad."]),
    ],
)
def test_a_file_is_replaced_only_after_a_yes(alone, data, keys, set_aside, told):
    saved = []

    def save(path):
        saved.append(path)
        return set_aside and data / set_aside

    shown = alone(lambda app: save_with(app, SAVE_GAME, ".game", save), keys)
    assert [shown.app.say(*it) for it in shown.result] == told
    assert saved == [data / "a.game"] * len(told)


def test_a_long_list_has_arrows_beside_it_that_turn_the_page(alone, data):
    def arrows(keys=""):
        shown = alone(load, keys)
        return shown.line(5)[78] + shown.line(16)[78]

    assert arrows() == "  "
    for number in range(10):
        touch(data / f"{number}.game")
    down, up = "<Click:16,79>", "<Click:5,79>"
    assert [arrows(it) for it in ("", down, down * 2, down + up)] == [" ▼", "▲▼", "▲ ", " ▼"]
    assert alone(load, f"{down}<Enter>").result[1] == "c.game"


def test_the_wheel_turns_the_pages_of_a_long_list_and_stops_at_its_ends(alone, data):
    def wheel(*turns):
        return lambda console: (console.mouse_use.wheel[is_down] for is_down in turns)

    for number in range(20):
        touch(data / f"{number:02}.game")
    assert "../" in alone(load, wheel(*[True] * 5)).line(16)
    assert "00.game" in alone(load, wheel(True, False, False)).line(5)


def test_each_game_is_shown_with_its_date_hands_and_money_the_newest_first(alone, data):
    saves.save_game(data / "z.game", Game(GameRules(), 1, money=1234, results=[0] * 9 + [567]))
    touch(data / "z.game", NOON + 86_400)
    shown = alone(load)
    assert shown.said(5) == "z.game Jacks or Better 9/6 2026-03-15 567 $1,234"
    assert shown.said(6) == "a.game (cannot be read)"


@pytest.mark.parametrize(("answer", "first"), [("y", "B.GAME"), ("n", "a.game")])
def test_a_file_is_deleted_only_after_a_yes(alone, data, answer, first):
    assert alone(load, f"<Delete>{answer}<Enter>").result[1] == first
    assert (data / "a.game").exists() == (answer == "n")
