import locale
import os
from unittest.mock import Mock, call

import pygame
import pytest

from shared.errors import FileProblem
from shared.terminals.window import desktop


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((640, 400), (640, 400)),
        ((1366, 768), (640, 400)),
        ((1423, 889), (1280, 800)),  # with a tenth to spare
        ((1422, 889), (640, 400)),
        ((1423, 888), (640, 400)),
        ((1920, 1080), (1280, 800)),
        ((1080, 1920), (640, 400)),
        ((3840, 2160), (2560, 1600)),
    ],
)
def test_the_window_opens_at_the_largest_whole_scale_that_fits(
    dummy_driver, monkeypatch, screen, size
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    window = desktop.open_window("Test")
    opened_at = window.size
    window.destroy()
    assert opened_at == size


def test_it_has_its_title_and_can_be_resized_down_to_half(dummy_driver):
    window = desktop.open_window("Test")
    found = window.title, window.resizable, window.minimum_size
    window.destroy()
    assert found == ("Test", True, (320, 200))


def test_it_opens_with_an_icon_drawn_once_and_ready_for_typing(dummy_driver, monkeypatch):
    monkeypatch.setattr(pygame, "Window", Mock())
    monkeypatch.setattr(pygame.key, "start_text_input", start_typing := Mock())
    window = desktop.open_window("Test")
    (icon,) = window.set_icon.call_args.args
    assert icon.width == icon.height and icon.get_bounding_rect().width > icon.width / 2
    assert window.mock_calls[-2:] == [call.get_surface(), call.flip()] and start_typing.called


def test_only_the_title_is_set_in_the_plain_locale(dummy_driver, monkeypatch):
    locales, titled_in = ["en_US.UTF-8"], []

    def setlocale(_, name=None):
        locales.append(name or locales[-1])
        return locales[-1]

    class Window(pygame.Window):
        title = property(None, lambda *_: titled_in.append(locales[-1]))

    with monkeypatch.context() as patch:
        patch.setattr(locale, "setlocale", setlocale)
        patch.setattr(pygame, "Window", Window)
        desktop.open_window("Test").destroy()
    assert (titled_in, locales[-1]) == (["C"], "en_US.UTF-8")


def test_sdl_leaves_signals_alone_and_obeys_the_users_own_settings(dummy_driver, monkeypatch):
    monkeypatch.delenv("SDL_NO_SIGNAL_HANDLERS", raising=False)
    monkeypatch.setenv("SDL_VIDEO_ALLOW_SCREENSAVER", "0")
    desktop.open_window("Test").destroy()
    assert os.environ["SDL_NO_SIGNAL_HANDLERS"] == "1"
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "0"


def test_a_driver_that_shows_nothing_is_no_display_unless_it_was_asked_for(
    dummy_driver, monkeypatch
):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(FileProblem, match="the window cannot be opened: there is no display"):
        desktop.open_window("Test")
    assert not pygame.display.get_init()
