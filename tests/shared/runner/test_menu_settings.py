"""The menu's choices of the window or the terminal, and of sound."""

import pytest

from shared.runner.replay import parse_keys
from shared.saving import user
from tests.shared.runner.desktop import Desktop

MUTE, SWITCH = "<F3><Space><Enter>", "<F3><Down><Space><Enter>"


def test_the_window_and_then_the_terminal_are_remembered(command, monkeypatch):
    desktop = Desktop(monkeypatch, SWITCH)
    command("shelf", "--terminal", "curses")
    assert desktop.kinds == ["curses", "window"] and user.choices().window
    desktop = Desktop(monkeypatch, SWITCH)
    command("shelf")
    assert desktop.kinds == ["window", "blessed"] and not user.choices().window


def test_the_terminal_that_comes_back_is_the_usual_one(command, monkeypatch):
    desktop = Desktop(monkeypatch, SWITCH * 2)
    command("shelf", "--terminal", "curses")
    assert desktop.kinds == ["curses", "window", "blessed"] and not user.choices().window


@pytest.mark.parametrize(
    ("lacks", "opened", "said"),
    [
        ("pygame", ["blessed"], "The window needs pygame-ce"),
        ("driver", ["blessed"] * 2, "The window cannot be opened: no driver."),
    ],
)
def test_a_window_that_cannot_be_had_is_explained_and_not_remembered(
    command, monkeypatch, lacks, opened, said
):
    desktop = Desktop(monkeypatch, SWITCH, lacks=lacks)
    status, screen, _ = command("shelf")
    assert (status, desktop.kinds) == (0, opened) and said in screen
    assert not user.user_folder().exists()


def test_a_window_that_opens_but_cannot_draw_is_not_remembered(command, monkeypatch):
    Desktop(monkeypatch, SWITCH, lacks="draw")
    assert command("shelf")[0] == 1 and not user.choices().window


def test_a_second_try_that_works_has_no_old_complaint(command, monkeypatch):
    def keys():
        yield from (*parse_keys(SWITCH), " ")
        desktop.lacks.clear()
        yield from parse_keys(SWITCH)

    desktop = Desktop(monkeypatch, lacks="driver")
    desktop.keys = keys()
    screen = command("shelf")[1]
    assert desktop.kinds[-1] == "window" and "no driver" not in screen


def test_sound_is_remembered_off_and_on_again(play):
    play("shelf", MUTE)
    assert user.choices().mute
    play("shelf", MUTE * 2)
    assert not user.choices().mute


def test_a_choice_that_cannot_be_saved_holds_for_now(play):
    (user.user_folder() / "choices.json").mkdir(parents=True)
    played = play("shelf", MUTE + "x")
    assert played.showed("This will not be remembered: choices.json is a folder, not a file.")
    assert not played.console.display.sound


def test_after_a_double_click_the_terminal_is_not_offered(command, monkeypatch):
    Desktop(monkeypatch, "<F3>", ttys="")
    screen = command("shelf", "--window")[1]
    assert "Sound" in screen and "terminal" not in screen


@pytest.mark.parametrize("flag", ["--record", "--replay"])
def test_a_tape_stays_where_it_began(command, monkeypatch, tmp_path, flag):
    if flag == "--replay":
        (tmp_path / "keys").write_text("shelf-replay 1 shelf seed 1", "utf-8")
    desktop = Desktop(monkeypatch, SWITCH)
    assert command("shelf", flag, str(tmp_path / "keys"))[0] == 0 and desktop.kinds == ["blessed"]
