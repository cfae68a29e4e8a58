"""The built executables' window, under Xvfb and with no terminal, driven by xdotool."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pytest

from dtq import score_file
from dtq.match import Match
from dtq.stages import STAGES
from lpoker.store import Store
from pasgames.kit import word_file

from virtual_screen import virtual_screen

pytestmark = pytest.mark.executables
DIST = Path(__file__).parents[1] / "dist"


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Starts a command as a file manager would, and yields the process and a way to drive it."""

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout

    @contextmanager
    def window(*command, **environment):
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        settings = os.environ | {"SDL_AUDIODRIVER": "none", "LC_ALL": "C.UTF-8"} | environment
        with subprocess.Popen(
            command, cwd=tmp_path, env=settings, start_new_session=True, **nothing
        ) as process:
            try:
                found = until(lambda: xdotool("search", "--onlyvisible", "--name", "Shareware"))
                time.sleep(1)
                process.window = found.split()[0]
                xdotool("windowfocus", "--sync", process.window)
                yield process, xdotool
            finally:
                with suppress(ProcessLookupError):  # the unpacker's child too, even if it has hung
                    os.killpg(process.pid, signal.SIGKILL)

    with virtual_screen("800x600") as display:
        monkeypatch.setenv("DISPLAY", display)
        yield window


def test_a_double_click_deals_a_game_by_keys(window, tmp_path):
    with window(DIST / "linux" / "lpoker") as (process, xdotool):
        xdotool("type", "--delay", 40, "b2\r3\ryAnn\rJosé\r")
        until((tmp_path / "LPOKER.DBF").exists)
        xdotool("type", "!xq")  # there is no terminal for a shell, which takes a key to read
        assert process.wait(60) == 0
    assert Store(tmp_path).load().game.names == ["Ann", "José"]


@pytest.mark.parametrize("flags", [(), ("--mute",)])
def test_a_stage_is_won_by_clicks_and_heard_unless_muted(window, tmp_path, flags):
    sound = tmp_path / "sound"
    command = (DIST / "linux" / "dtq", "--window", "--seed", "1", *flags)
    faces = Match(STAGES[0], Random(1)).faces
    with window(*command, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound)) as (dtq, xdotool):

        def click(row, column):
            xdotool("mousemove", "--window", dtq.window, 8 * column, 16 * row - 8, "click", 1)

        time.sleep(1.5)
        xdotool("key", "space")
        for _ in range(3):
            click(18, 30)
        for cell in sorted(range(18), key=faces.__getitem__):
            click(6 + cell // 6 * 6, 6 + cell % 6 * 12)
        until(lambda: score_file.load(tmp_path)[0].stage.number == 2)
        xdotool("key", "Escape", "Escape")
        assert dtq.wait(60) == 0
    assert not sound.exists() if flags else any(sound.read_bytes())


def test_a_paste_fills_fields(window, tmp_path, tool):
    subprocess.run([tool("xclip"), "-selection", "clipboard"], input=b"otter\n\nbadger\n")
    with window(DIST / "linux" / "shelf", "makefile", "--window") as (_, xdotool):
        xdotool("key", "ctrl+v")
        assert until(lambda: word_file.read(tmp_path / "WORDS.DAT")) == ["OTTER", "BADGER"]


def test_the_windows_executable_opens_its_window_under_wine(window, wine, tmp_path):
    subprocess.run(["wineserver", "-k"], env=os.environ | wine)  # it would keep its old display
    command = ("wine", DIST / "windows" / "LPOKER.exe", "--window")
    with window(*command, **wine) as (process, xdotool):
        xdotool("mousemove", "--window", process.window, 20, 40, "click", 1)
        xdotool("type", "--delay", 80, "b1\r1\ryAnn\r")
        until((tmp_path / "LPOKER.DBF").exists)
        xdotool("type", "q")
        assert process.wait(60) == 0
    subprocess.run(["wineserver", "-k"], env=os.environ | wine)
