"""The built executables' window, with no terminal: under Xvfb and openbox, and under Weston."""

import os
import subprocess
import time
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
import pytest

from dtq import score_file
from dtq.match import Match
from dtq.stages import STAGES
from lpoker.store import Store
from pasgames.kit import word_file
from shared.runner import replay
from shared.screen import keys
from shared.screen.colours import BLUE, YELLOW, channels
from shared.terminals.mouse import DOUBLE_CLICK_SECONDS
from tests.desktop_driver import running, until, window_manager, xdotool
from tests.lpoker.fixtures import GAME

from virtual_screen import virtual_screen

pytestmark = pytest.mark.executables
DIST = Path(__file__).parents[1] / "dist"


def press(*names, seconds=0.08):
    """As a finger does. `xdotool key` lets go too soon to show what a slow program makes of it."""
    for name in names:
        xdotool("keydown", name, "sleep", seconds, "keyup", name, "sleep", 0.08)


def recorded(folder):
    return [key for key in replay.load(folder / "keys").inputs if key]


@pytest.fixture
def window(tmp_path, monkeypatch, tool):
    """Starts a command as a file manager would, and yields the process once it has the keys."""

    @contextmanager
    def window(*command, **environment):
        with running(*command, folder=tmp_path, TMPDIR=str(tmp_path), **environment) as process:
            found = until(lambda: xdotool("search", "--onlyvisible", "--name", "Shareware"))
            time.sleep(1)
            process.window = found.split()[0]
            xdotool("windowactivate", "--sync", process.window)
            yield process

    with virtual_screen("800x600") as display:
        monkeypatch.setenv("DISPLAY", display)
        with window_manager(tool("openbox")):
            yield window


def test_a_double_click_deals_a_game_by_keys(window, tmp_path):
    with window(DIST / "linux" / "lpoker") as process:
        xdotool("type", "--delay", 40, "b2\r3\ryAnn\rJosé\r")
        until((tmp_path / "LPOKER.DBF").exists)
        xdotool("type", "!xq")  # there is no terminal for a shell, which takes a key to read
        assert process.wait(60) == 0
    assert Store(tmp_path).load().game.names == ["Ann", "José"]


@pytest.mark.parametrize("flags", [(), ("--mute",)])
def test_a_stage_is_won_by_clicks_and_heard_unless_muted(window, tmp_path, flags):
    sound = tmp_path / "sound"
    command = (DIST / "linux" / "dtq", "--window", "--seed", "1", *flags)
    faces = Match.dealt(STAGES[0], Random(1)).faces
    with window(*command, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound)) as dtq:

        def click(row, column):
            xdotool("mousemove", "--window", dtq.window, 8 * column, 16 * row - 8, "click", 1)

        time.sleep(1.5)
        xdotool("key", "space")
        for row in (18, 18, 17):  # the first item of each menu
            click(row, 30)
            time.sleep(DOUBLE_CLICK_SECONDS * 2)
        for cell in sorted(range(18), key=faces.__getitem__):
            click(4 + cell // 6 * 8, 7 + cell % 6 * 13)
        until(lambda: score_file.load(tmp_path)[0].stage.number == 2)
        xdotool("key", "Escape", "Escape")
        assert dtq.wait(60) == 0
    assert not sound.exists() if flags else any(sound.read_bytes())


def test_a_paste_fills_fields(window, tmp_path, tool):
    subprocess.run([tool("xclip"), "-selection", "clipboard"], input=b"otter\n\nbadger\n")
    with window(DIST / "linux" / "shelf", "makefile", "--window"):
        xdotool("key", "ctrl+v")
        until(lambda: word_file.read(tmp_path / "WORDS.DAT") == ["OTTER", "BADGER"])


def test_a_tap_before_slow_work_is_one_key(window, tmp_path):
    Store(tmp_path).begin(GAME, "dbase")
    (printer := tmp_path / "lp").write_text("#!/bin/sh\ncat >/dev/null; sleep 1.5; touch printed\n")
    printer.chmod(0o755)
    command = (DIST / "linux" / "lpoker", "--window", "--printer", "lp", "--record", "keys")
    with window(*command, PATH=f"{tmp_path}:{os.environ['PATH']}"):
        press("r", "p", *["Return"] * (taps := 1 + len(GAME.players)))
        until((tmp_path / "printed").exists)
        time.sleep(1)
        press("q")
        until(lambda: "q" in recorded(tmp_path))
    assert recorded(tmp_path) == ["r", "p", *[keys.ENTER] * taps, "q"]


def test_a_held_arrow_repeats_until_it_is_let_go(window, tmp_path):
    with window(DIST / "linux" / "lpoker", "--window", "--record", "keys") as process:
        press("Down", seconds=2)
        time.sleep(0.5)
        when_let_go = recorded(tmp_path)
        time.sleep(1)
        press("q")
        assert process.wait(60) == 0
    assert when_let_go.count(keys.DOWN) > 5 and recorded(tmp_path) == [*when_let_go, "q"]


def test_alt_enter_held_switches_once(window):
    def fills_the_screen():
        return "800x600" in xdotool("getactivewindow", "getwindowgeometry")

    with window(DIST / "linux" / "lpoker", "--window"):
        seen = [fills_the_screen()]
        xdotool("keydown", "alt+Return")
        for _ in range(60):
            seen.append(fills_the_screen())
            time.sleep(0.04)
        xdotool("keyup", "alt+Return")
    assert [state for state, _ in groupby(seen)] == [False, True]


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_a_letter_commands_on_a_layout_with_no_latin_ones(window, tool, layout):
    xdotool("key", "shift")  # the first press would put back the server's own layout
    subprocess.run([tool("setxkbmap"), layout], check=True)
    with window(DIST / "linux" / "lpoker", "--window") as process:
        press("24")  # X's number for the place of Q
        assert process.wait(60) == 0


def test_the_window_opens_and_draws_under_weston(tmp_path, tool):
    def colours_on_screen():
        assert program.poll() is None
        subprocess.run([tool("weston-screenshooter")], cwd=tmp_path, env=os.environ | desk)
        picture = pygame.image.load(shot := next(tmp_path.glob("wayland-screenshot*")))
        shot.unlink()
        return {picture.get_at((x, y))[:3] for x in range(0, 800, 3) for y in range(0, 600, 3)}

    # With no keyboard or mouse, the kiosk shell shows no window at all.
    headless = ("--backend=headless-backend.so", "--shell=desktop-shell.so", "--use-pixman")
    details = ("--width=800", "--height=600", "--socket=desk", "--no-config", "--debug")
    with (
        TemporaryDirectory() as sockets,  # a socket's path must be short
        running(tool("weston"), *headless, *details, XDG_RUNTIME_DIR=sockets),
    ):
        until(Path(sockets, "desk").exists)
        desk = {"XDG_RUNTIME_DIR": sockets, "WAYLAND_DISPLAY": "desk", "TMPDIR": str(tmp_path)}
        with running(
            DIST / "linux" / "shelf", "boggle", "--window", folder=tmp_path, **desk
        ) as program:
            until(lambda: {channels(BLUE), channels(YELLOW)} <= colours_on_screen())


def test_the_windows_executable_opens_its_window_under_wine(window, wine, tmp_path):
    subprocess.run(["wineserver", "-k"], env=os.environ | wine)  # it would keep its old display
    command = ("wine", DIST / "windows" / "LPOKER.exe", "--window")
    with window(*command, **wine) as process:
        xdotool("mousemove", "--window", process.window, 20, 40, "click", 1)
        xdotool("type", "--delay", 80, "b1\r1\ryAnn\r")
        until((tmp_path / "LPOKER.DBF").exists)
        xdotool("type", "q")
        assert process.wait(60) == 0
    subprocess.run(["wineserver", "-k"], env=os.environ | wine)
