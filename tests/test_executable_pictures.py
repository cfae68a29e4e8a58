"""The built executable's pictures in real terminals: kitty and xterm on Xvfb, foot on Weston."""

import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from shared.art.deck import card_picture
from shared.cards import Card
from shared.terminals.window.pictures import rendered
from tests.desktop_driver import running, until, window_manager, xdotool

from virtual_screen import virtual_screen

pytestmark = pytest.mark.executables
PROKER = Path(__file__).parents[1] / "dist" / "linux" / "proker"
TERMINALS = {
    "kitty": "--config NONE -o initial_window_width=82c -o initial_window_height=26c "
    "-o remember_window_size=no",
    "xterm": "-ti vt340 -geometry 80x25 -e",
    "foot": "--config /dev/null --window-size-chars 82x26",
}
SHELL = '"$0" --seed 7; echo $? > status; head -n 1 > typed'


@pytest.fixture
def desktop(monkeypatch, tool):
    """An X display. Called, it runs Weston there, and gives the environment for its programs."""

    def with_weston():
        sockets = stack.enter_context(TemporaryDirectory())  # a socket's path must be short
        flags = (
            "--backend=x11-backend.so --use-pixman --socket=desk --no-config --shell=kiosk-shell.so"
        )
        stack.enter_context(running(tool("weston"), *flags.split(), XDG_RUNTIME_DIR=sockets))
        until(Path(sockets, "desk").exists)
        return {"XDG_RUNTIME_DIR": sockets, "WAYLAND_DISPLAY": "desk"}

    for name in ("TMUX", "STY", "SSH_CONNECTION", "SSH_TTY", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    with ExitStack() as stack:
        monkeypatch.setenv("DISPLAY", stack.enter_context(virtual_screen("1100x700")))
        stack.enter_context(window_manager(tool("openbox")))
        yield with_weston


@pytest.mark.parametrize("name", TERMINALS)
def test_cards_are_pictures_and_leave_nothing_behind(desktop, tool, tmp_path, name):
    def pixels_of(colour):
        subprocess.run(
            [tool("import"), "-window", "root", f"PNG24:{tmp_path}/shot.png"], check=True
        )
        shot = pygame.image.load(tmp_path / "shot.png")
        return pygame.mask.from_threshold(shot, colour, (4, 4, 4, 255)).count()

    # The ivory of a drawn card, which is not among the colours of text.
    paper = rendered(card_picture(130, 200, Card(2, 0), False), 130, 200).get_at((100, 100))
    command = [tool(name), *TERMINALS[name].split(), "sh", "-c", SHELL, PROKER]
    with running(*command, folder=tmp_path, **desktop() if name == "foot" else {}):
        until(lambda: pixels_of((0, 0, 172)) > 2000)  # PROKER's blue, in true colour or in 256
        if name == "foot":  # which has the keyboard only after a click, here on its margin
            xdotool("mousemove", 100, 100, "click", 1)
        xdotool("key", "Return")
        until(lambda: pixels_of(paper) > 10_000)
        xdotool("key", "q")
        until((tmp_path / "status").exists)
        until(lambda: pixels_of(paper) < 100)
        xdotool("type", "ok\r")
        until(lambda: (tmp_path / "typed").read_text())
    assert [(tmp_path / it).read_text() for it in ("status", "typed")] == ["0\n", "ok\n"]
