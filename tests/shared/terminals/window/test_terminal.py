import os
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock, call

import pygame
import pytest

from proker.saving import saves
from shared.art import tunes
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
from shared.terminals.window import terminal as module
from shared.terminals.window.painter import Painter
from shared.terminals.window.terminal import WindowTerminal
from tests.scenes.proker.folders import configured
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
    configured()(tmp_path)  # with no Risk, which a winning hand would ask about
    unseen += [press(pygame.K_RETURN), press(pygame.K_RETURN), press(pygame.K_UP)]
    assert command("proker", "--window")[0] == 0
    assert saves.load_game(saves.data_file(tmp_path, "Last.game")).bet == 6


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(module, "Speaker", Mock())
    return module.Speaker.return_value


@pytest.fixture
def console(dummy_driver, speaker):
    terminal = WindowTerminal(Display(), "Test")
    with terminal.opened():
        yield Console(terminal)


@pytest.fixture
def frame(console):
    """What is asked of the window, once it has settled."""
    keys_from(console)
    keys_from(console)
    console.terminal.frame = Mock(wraps=console.terminal.frame, size=console.terminal.frame.size)
    return console.terminal.frame


@pytest.fixture
def naps(monkeypatch):
    """The length of each sleep. Hardly any other time passes."""
    naps, clock = [], SimpleNamespace(now=time.monotonic() + 60)

    def monotonic():
        clock.now += 1e-6
        return clock.now

    def sleep(seconds):
        naps.append(seconds)
        clock.now += seconds

    monkeypatch.setattr(time, "monotonic", monotonic)
    monkeypatch.setattr(time, "sleep", sleep)
    return naps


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


def test_on_a_dense_screen_every_pixel_is_used_and_a_click_is_placed_in_points(console, frame):
    frame.size, frame.get_surface = (640, 400), lambda: pygame.Surface((1280, 800), 0, 32)
    keys_from(console, pygame.Event(pygame.WINDOWSIZECHANGED))
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(636, 392), button=1)
    assert keys_from(console, click) == [keys.click(25, 80)]
    assert console.terminal.painter.grid.width == 16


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


def test_a_wait_for_quiet_lasts_until_a_held_key_is_let_go(console, naps, monkeypatch):
    def sleep(seconds):
        if sum(naps) <= 2 < sum(naps) + seconds:
            pygame.event.post(let_go())
        nap(seconds)

    nap = time.sleep
    monkeypatch.setattr(time, "sleep", sleep)
    keys_from(console, press(pygame.K_RETURN))
    console.terminal.wait_for_quiet(console)
    assert sum(naps) > 2 and console.key_within(1) is None


def test_a_key_ends_all_motion(console):
    ball = Sprite("ball", nothing, (), 1, 9, 1, 1, seconds=60, via=((1, 1),))
    console.scene(Art(Area(1, 1, 1, 9), nothing), [ball])
    console.show()
    assert console.terminal.painter.is_moving
    keys_from(console, text("x"))
    assert not console.terminal.painter.is_moving


def test_what_moves_gets_sixty_frames_a_second(console, frame, naps):
    ball = Sprite("ball", nothing, (), 1, 9, 1, 1, seconds=60, via=((1, 1),))
    console.scene(Art(Area(1, 1, 1, 9), nothing), [ball])
    console.pause(0.19)
    assert frame.flip.call_count == 12


def test_the_cursor_blinks(console, frame, naps):
    console.cursor = 1, 1
    console.pause(1)
    assert frame.flip.call_count == 3


def test_a_wait_ends_on_time_and_is_not_cut_into_frames(console, frame, naps, monkeypatch):
    monkeypatch.setattr(console.terminal.painter, "paint", paint := Mock(return_value=False))
    console.pause(0.02)
    assert sum(naps) == pytest.approx(0.02, abs=0.001) and paint.call_count == 1


def test_keys_go_by_the_places_of_the_screen_that_is_waiting(console):
    console.key_places = {"q": "by place"}
    assert keys_from(console, press(pygame.K_a, 0, pygame.KSCAN_Q), text("a")) == ["by place"]


@pytest.mark.parametrize("away", [text("x"), pygame.Event(pygame.WINDOWLEAVE)])
def test_the_pointer_is_a_hand_on_a_button_until_it_leaves_or_a_key_comes(
    console, monkeypatch, away
):
    shapes = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", shapes.append)
    console.button(Area(5, 9, 1, 1), "a")
    keys_from(console, mouse(console, pygame.MOUSEMOTION, 5, 9, buttons=(0, 0, 0)))
    assert shapes == [pygame.SYSTEM_CURSOR_HAND]
    keys_from(console, away)
    assert shapes[1:] == [pygame.SYSTEM_CURSOR_ARROW]


def test_letting_go_of_the_right_button_is_no_key(console):
    with console.pointing(Area(1, 1, 9, 9)):
        assert keys_from(console, mouse(console, pygame.MOUSEBUTTONUP, 2, 2, button=3)) == []


def test_tunes_and_beeps_go_to_the_speaker_which_is_updated_in_waits(console, speaker, naps):
    console.beep()
    assert console.play(tunes.WIN)
    console.pause(0.001)
    assert speaker.mock_calls[:3] == [call.play(tunes.BEEP), call.play(tunes.WIN), call.update()]


@pytest.mark.parametrize("sound", [True, False])
def test_a_clipboard_that_cannot_be_read_beeps_unless_muted(console, speaker, monkeypatch, sound):
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=pygame.error))
    console.terminal.display = Display(sound=sound)
    assert keys_from(console, text("x"), text("y")) == ["x", "y"] and not speaker.play.called
    assert keys_from(console, press(pygame.K_v, pygame.KMOD_LCTRL)) == []
    assert speaker.play.mock_calls == [call(tunes.BEEP)] * sound


def test_an_uncovered_window_is_shown_again_and_other_news_is_ignored(console, frame):
    keys_from(console, pygame.Event(pygame.WINDOWMOVED))
    assert frame.mock_calls == []
    keys_from(console, pygame.Event(pygame.WINDOWEXPOSED))
    assert frame.mock_calls == [call.flip()]


def test_at_a_new_size_everything_is_painted_afresh_and_the_old_painter_is_closed(console, frame):
    old = console.terminal.painter
    old.close = Mock(wraps=old.close)
    frame.get_surface = Mock(return_value=(surface := pygame.Surface((720, 400), 0, 32)))
    console.write(25, 80, "█", Style(BROWN))
    keys_from(console, pygame.Event(pygame.WINDOWSIZECHANGED))
    assert surface.get_at((719, 399))[:3] == channels(BROWN)
    assert old.close.call_count == frame.get_surface.call_count == 1


def test_alt_enter_fills_the_desktop_and_goes_back(console, frame):
    frame.set_fullscreen, frame.set_windowed = Mock(), Mock()
    for switch in (call.set_fullscreen(desktop=True), call.set_windowed()):
        frame.reset_mock()
        assert keys_from(console, press(pygame.K_RETURN, pygame.KMOD_LALT), let_go()) == []
        assert frame.mock_calls == [switch, call.get_surface(), call.flip()]


def test_the_window_is_hidden_during_a_shell_and_forgets_a_held_key(
    console, frame, naps, monkeypatch
):
    monkeypatch.setattr(module, "is_terminal", lambda _: True)
    keys_from(console, press(pygame.K_UP))
    with monkeypatch.context() as patch:
        frame.pump = Mock()  # until then, the desktop may not hear of it
        patch.setattr(pygame.event, "pump", frame.pump)
        with console.terminal.suspended():
            assert frame.mock_calls == [call.hide(), call.pump()]
    assert frame.show.called and console.key_within(1) is None


@pytest.mark.parametrize("piped", ["stdin", "stdout"])
def test_a_shell_needs_a_terminal_both_ways(console, monkeypatch, piped):
    monkeypatch.setattr(module, "is_terminal", lambda stream: stream is not getattr(sys, piped))
    with pytest.raises(FileProblem, match="A shell needs a terminal"), console.terminal.suspended():
        pass


def test_the_speaker_the_painter_and_the_window_are_closed_on_any_way_out(
    dummy_driver, speaker, monkeypatch
):
    monkeypatch.setattr(Painter, "close", Mock())
    terminal = WindowTerminal(Display(), "Test")
    terminal.frame = Mock(wraps=terminal.frame)
    with pytest.raises(KeyboardInterrupt), terminal.opened():
        raise KeyboardInterrupt
    assert speaker.close.called and Painter.close.called and terminal.frame.destroy.called


def test_a_frame_that_is_lost_is_painted_again_after_a_rest(console, frame, naps):
    frame.flip = Mock(side_effect=[pygame.error, None])
    console.write(1, 1, "x")
    console.show()
    console.show()
    assert frame.flip.call_count == 2 and 0.1 < sum(naps) < 0.5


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
