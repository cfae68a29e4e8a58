import os
import subprocess
import sys
from contextlib import nullcontext

import pytest

from shared.runner import choose_terminal, replay
from shared.saving import user
from shared.screen import keys
from shared.terminals.headless import HeadlessTerminal


def test_no_display_and_no_pygame_are_one_clear_line(command, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    expected = "dtq: the window cannot be opened: there is no display\n"
    assert command("dtq", "--window") == (1, "", expected)
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert "[window]" in command("dtq", "--window")[2]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_menu_remembers_the_window_and_the_terminal_can_still_be_had(start):
    with start("--terminal", "blessed", SDL_VIDEODRIVER="dummy") as pty:
        pty.expect("Sound off", after="-")
        pty.child.send("\t")
        pty.until(lambda: pty.takes_lines and user.choices() == (True, True))
    for flags, driver in ((["--terminal", "blessed"], "dummy"), ([], None)):
        with start(*flags, SDL_VIDEODRIVER=driver) as pty:
            pty.expect("F2/Tab Window  F3/- Sound off")


def test_a_replay_ignores_the_choice_and_never_imports_pygame(tmp_path):
    user.remember(window=True)
    (tmp_path / "keys").write_text("shelf-replay 1 dtq seed 1\n<Wait*60>111")
    script = "import sys, dtq.cli as c; c.PROGRAM.main(); sys.exit('pygame' in sys.modules)"
    command = [sys.executable, "-c", script, "--replay", tmp_path / "keys", "--dir", tmp_path]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    assert b"YOUR" in subprocess.check_output(command, env=environment)


@pytest.mark.skipif(os.name == "nt", reason="needs Unix descriptors")
@pytest.mark.parametrize(
    ("piped", "display", "expected"),
    [("", ":9", 1), ("", "", 0), ("stdin", ":9", 0), ("stdout", ":9", 0)],
)
def test_what_counts_as_a_start_from_a_file_manager(piped, display, expected):
    script = f"import {choose_terminal.__name__} as h; exit(h.is_from_a_file_manager())"
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    streams |= {piped: subprocess.PIPE} if piped else {}
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": ""}
    done = subprocess.run([sys.executable, "-c", script], env=environment, **streams)
    assert done.returncode == (expected or (sys.platform == "darwin" and not piped))


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_remembered_window_that_fails_says_why_and_gives_way_to_the_terminal(start, home):
    user.remember(window=True)
    [setting] = home.rglob("choices.json")
    before = setting.read_bytes()
    with start("guessit", SDL_VIDEODRIVER="no-such-driver") as pty:
        pty.expect("Esc Leave")
        assert b"the window cannot be opened: no-such-driver not available" in pty.raw
    assert setting.read_bytes() == before


def test_without_curses_the_window_is_used(command, monkeypatch):
    opened = []

    def open_window(program, chosen):
        opened.append(program)
        return nullcontext(HeadlessTerminal([keys.ESCAPE] * 3))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(choose_terminal, "has_terminal", lambda: True)
    monkeypatch.setattr(choose_terminal, "_has_curses", lambda: False)
    monkeypatch.setattr(choose_terminal, "_opened_window", open_window)
    status, _, errors = command("guessit", "--terminal", "curses")
    assert (status, opened) == (0, ["guessit"]) and "using the window" in errors


def test_a_recording_without_a_seed_gets_one_and_replays(command, tmp_path, monkeypatch):
    def terminal(*_):
        return nullcontext(HeadlessTerminal(["5", keys.ENTER, keys.ESCAPE]))

    with monkeypatch.context() as patch:
        patch.setattr(choose_terminal, "_window_or_terminal", terminal)
        for name in "ab":
            assert command("guessit", "--record", str(tmp_path / name))[0] == 0
    assert replay.load(tmp_path / "a").seed != replay.load(tmp_path / "b").seed
    assert command("guessit", "--replay", str(tmp_path / "a"))[0] == 0
