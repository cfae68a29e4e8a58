import os
import sys
import time
from types import SimpleNamespace

import pygame
import pytest

from proker.saving import saves
from shared.art.svg import nothing
from shared.console import Console
from shared.errors import FileProblem
from shared.runner import catalogue
from shared.screen import keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BROWN, Style, channels
from shared.screen.display import Display
from shared.screen.sprites import Sprite
from shared.terminals.window import desktop
from shared.terminals.window.terminal import WindowTerminal
from tests.shared.terminals.window.events import let_go, press, text


@pytest.fixture
def unseen(monkeypatch):
    """A window that nobody sees, with no sound device. It gets these events, and is then closed."""
    events, real = [], WindowTerminal.read

    def read(self, screen, seconds):
        if seconds is None or seconds > 5:  # TWINKLE would go on by itself
            pygame.event.post(events.pop(0) if events else pygame.Event(pygame.QUIT))
        return real(self, screen, seconds and 0)

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr(WindowTerminal, "read", read)
    return events


@pytest.mark.parametrize("name", catalogue.PROGRAMS)
def test_every_program_opens_in_the_window_and_closes(command, unseen, monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", None)
    assert command(name, "--window")[::2] == (0, "")


def test_closing_keeps_the_game(command, unseen, tmp_path):
    unseen += [press(pygame.K_RETURN), press(pygame.K_RETURN), press(pygame.K_UP)]
    assert command("proker", "--window")[0] == 0
    assert saves.load_game(saves.data_file(tmp_path, "Last.game")).bet == 6


@pytest.fixture
def console(dummy_driver):
    terminal = WindowTerminal(Display(), "Test")
    with terminal.opened():
        yield Console(terminal)


def mouse(console, kind, row, column, **more):
    cell = console.terminal.painter.grid.rect_of(Area(row, column, 1, 1))
    return pygame.Event(kind, pos=(cell.centerx, cell.top + cell.height // 4), **more)


def keys_from(console, *events):
    for event in events:
        pygame.event.post(event)
    found = [console.key_within(0) for _ in range(len(events) + 1)]
    return list(filter(None, found))


def test_a_left_click_is_its_buttons_key(console):
    console.button(Area(5, 9, 1, 1), "a")
    clicks = [(5, 9, 1), (5, 9, 3), (7, 10, 1)]
    events = [mouse(console, pygame.MOUSEBUTTONDOWN, r, c, button=it) for r, c, it in clicks]
    assert keys_from(console, *events) == ["a", keys.click(7, 10)]


def test_the_wheel_drags_and_moves_arrive_where_they_are_wanted(console):
    events = [
        mouse(console, pygame.MOUSEBUTTONDOWN, 1, 1, button=pygame.BUTTON_WHEELUP),
        mouse(console, pygame.MOUSEBUTTONDOWN, 1, 1, button=pygame.BUTTON_WHEELDOWN),
        mouse(console, pygame.MOUSEMOTION, 2, 2, buttons=(0, 0, 0)),
        mouse(console, pygame.MOUSEBUTTONDOWN, 2, 2, button=1),
        mouse(console, pygame.MOUSEMOTION, 3, 4, buttons=(1, 0, 0)),
        mouse(console, pygame.MOUSEBUTTONUP, 3, 4, button=1),
        mouse(console, pygame.MOUSEBUTTONDOWN, 3, 4, button=3),
        mouse(console, pygame.MOUSEMOTION, 3, 5, buttons=(0, 0, 1)),
    ]
    with console.scrolling("u", "d"), console.pointing(Area(1, 1, 9, 9)), console.hovering():
        up, down, *others = keys_from(console, *events)
    pointers = list(map(keys.pointer, others))
    assert (up, down) == ("u", "d") and 1.7 < pointers[1].row < 1.8
    assert [(it.action, *it.cell) for it in pointers] == [
        *(("over", 2, 2), ("press", 2, 2), ("drag", 3, 4)),
        *(("release", 3, 4), ("grab", 3, 4), ("pull", 3, 5)),
    ]


def test_a_tap_before_slow_work_is_one_key(console, monkeypatch):
    assert keys_from(console, press(pygame.K_RETURN)) == [keys.ENTER]
    pygame.event.post(let_go())
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert keys_from(console) == []


def test_a_held_key_repeats(console, monkeypatch):
    keys_from(console, press(pygame.K_UP))
    later = time.monotonic() + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert keys_from(console) == [keys.UP]


def test_a_key_ends_all_motion(console):
    ball = Sprite("ball", nothing, (), 1, 9, 1, 1, seconds=60, via=((1, 1),))
    console.scene(Art(Area(1, 1, 1, 9), nothing), [ball])
    console.show()
    assert console.terminal.painter.is_moving
    keys_from(console, text("x"))
    assert not console.terminal.painter.is_moving


def test_a_drivers_error_ends_no_game(console, monkeypatch):
    def failing(*_, **__):
        raise pygame.error("the driver is unwell")

    window = console.terminal.frame
    broken = dict.fromkeys(("flip", "set_fullscreen", "get_surface"), failing)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    console.terminal.frame = SimpleNamespace(**broken)
    events = press(pygame.K_RETURN, pygame.KMOD_LALT), let_go(), text("x")
    assert keys_from(console, *events) == ["x"]
    console.terminal.frame = window
    console.write(1, 1, "█", Style(BROWN))
    console.show()
    cell = console.terminal.painter.grid.rect_of(Area(1, 1, 1, 1))
    assert window.get_surface().get_at(cell.center)[:3] == channels(BROWN)


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_only_x11_is_told_to_draw_without_opengl(dummy_driver, monkeypatch, driver, hint):
    name, seen = "SDL_FRAMEBUFFER_ACCELERATION", []

    class Window(pygame.Window):
        def get_surface(self):
            seen.append(os.environ.get(name))
            raise pygame.error("no framebuffer")

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    with pytest.raises(FileProblem, match="cannot be opened: no framebuffer"):
        desktop.open_window("Test")
    assert seen == [hint] and name not in os.environ
