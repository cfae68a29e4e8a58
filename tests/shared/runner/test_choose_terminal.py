import os
import stat
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from shared.runner import choose_terminal, replay
from shared.saving import user
from shared.screen import keys
from shared.terminals.headless import HeadlessTerminal
from tests.shared.runner.desktop import Desktop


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
        pty.expect("A window", after="\x1bOR")
        pty.child.send(" \x1b[B \r")
        pty.until(lambda: pty.takes_lines and user.choices()[:2] == (True, True))
    for flags, driver in ((["--terminal", "blessed"], "dummy"), ([], "no-such-driver")):
        with start(*flags, SDL_VIDEODRIVER=driver) as pty:
            pty.expect("F3 Options")


def test_a_replay_ignores_the_choice_and_never_imports_pygame(tmp_path):
    user.remember(window=True)
    (tmp_path / "keys").write_text("shelf-replay 1 dtq seed 1\n<Wait*60>111")
    script = "import sys, dtq.cli as c; c.PROGRAM.main(); sys.exit('pygame' in sys.modules)"
    command = [sys.executable, "-c", script, "--replay", tmp_path / "keys", "--dir", tmp_path]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    assert b"Arrows move" in subprocess.check_output(command, env=environment)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_remembered_window_that_fails_says_why_and_gives_way_to_the_terminal(start, home):
    user.remember(window=True)
    [setting] = home.rglob("choices.json")
    before = setting.read_bytes()
    with start("guessit", SDL_VIDEODRIVER="no-such-driver") as pty:
        pty.expect("Esc Leave")
        assert b"the window cannot be opened: no-such-driver not available" in pty.raw
    assert setting.read_bytes() == before


def test_a_recording_without_a_seed_gets_one_and_replays(command, tmp_path, monkeypatch):
    def terminal(*_):
        return nullcontext(HeadlessTerminal(["5", keys.ENTER, keys.ESCAPE]))

    with monkeypatch.context() as patch:
        patch.setattr(choose_terminal, "_window_or_terminal", terminal)
        for name in "ab":
            assert command("guessit", "--record", str(tmp_path / name))[0] == 0
    assert replay.load(tmp_path / "a").seed != replay.load(tmp_path / "b").seed
    assert command("guessit", "--replay", str(tmp_path / "a"))[0] == 0


@pytest.mark.parametrize(
    ("flags", "computer", "opened", "status", "said"),
    [
        ("", {}, ["blessed"], 0, ""),
        ("", {"lacks": "_curses"}, ["blessed"], 0, ""),
        ("--terminal curses", {}, ["curses"], 0, ""),
        ("", {"platform": "win32"}, ["curses"], 0, ""),
        ("", {"platform": "win32", "lacks": "_curses"}, ["window"], 0, "using the window"),
        ("--terminal curses", {"lacks": "_curses"}, ["window"], 0, "using the window"),
        ("--terminal curses", {"lacks": "_curses pygame"}, [], 1, ", and the window needs pygame"),
        ("", {"ttys": "in"}, [], 2, "needs a terminal"),
        ("", {"ttys": "out"}, [], 2, "needs a terminal"),
        ("--window", {"ttys": ""}, ["window"], 0, ""),
    ],
)
def test_where_a_program_plays(command, monkeypatch, flags, computer, opened, status, said):
    desktop = Desktop(monkeypatch, **computer)
    ended, _, errors = command("shelf", *flags.split())
    assert (desktop.kinds, ended) == (opened, status) and said in errors
    assert bool(errors) == bool(said)


def test_a_remembered_window_is_used_but_not_for_a_replay_or_a_pipe(command, monkeypatch, tmp_path):
    user.remember(window=True)
    (tmp_path / "keys").write_text("shelf-replay 1 shelf seed 1", "utf-8")
    desktop = Desktop(monkeypatch)
    command("shelf")
    command("shelf", "--replay", str(tmp_path / "keys"))
    assert desktop.kinds == ["window", "blessed"]
    Desktop(monkeypatch, ttys="in")
    assert command("shelf")[0] == 2


@pytest.mark.parametrize(
    ("line", "title", "blink", "sound"),
    [
        ("shelf --mute", "Shareware Shelf", True, False),
        ("guessit --no-blink", "GUESSIT - Shareware Shelf", False, True),
    ],
)
def test_the_window_has_a_title_and_the_flags_and_pygame_says_no_hello(
    command, monkeypatch, line, title, blink, sound
):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    desktop = Desktop(monkeypatch)
    command(*line.split(), "--window")
    (window,) = desktop.opened
    assert (window.title, window.display.blink, window.display.sound) == (title, blink, sound)
    assert "PYGAME_HIDE_SUPPORT_PROMPT" in os.environ


@pytest.mark.parametrize(
    ("streams", "display", "expected"),
    [
        ("null null null", ":9", True),
        ("null file file", ":9", True),
        ("null socket socket", ":9", True),
        ("closed closed closed", ":9", True),
        ("null null null", "", False),
        *[(f"{it} null null", ":9", False) for it in ("pipe", "file", "socket", "tty")],
        *[(f"null {it} null", ":9", False) for it in ("pipe", "tty")],
        ("null null tty", ":9", False),
    ],
)
def test_what_counts_as_a_start_from_a_file_manager(monkeypatch, streams, display, expected):
    def fstat(descriptor):
        if kinds.get(descriptor, "closed") == "closed":
            raise OSError
        return SimpleNamespace(st_mode=modes.get(kinds[descriptor], stat.S_IFCHR) | 0o600)

    kinds = dict(enumerate(streams.split()))
    modes = {"pipe": stat.S_IFIFO, "file": stat.S_IFREG, "socket": stat.S_IFSOCK}
    system = SimpleNamespace(
        environ={"DISPLAY": display}, fstat=fstat, isatty=lambda it: kinds.get(it) == "tty"
    )
    monkeypatch.setattr(choose_terminal, "os", system)
    monkeypatch.setattr(choose_terminal, "sys", SimpleNamespace(platform="linux"))
    assert choose_terminal.is_from_a_file_manager() == expected
