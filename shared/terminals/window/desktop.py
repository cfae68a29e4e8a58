"""Opens the window on whichever desktop there is."""

import locale
import os

import pygame

from shared.art.emblem import emblem
from shared.errors import FileProblem
from shared.terminals.window.pictures import rendered

_WIDTH, _HEIGHT = 640, 400
_ON_EVERY_DESKTOP = {
    # Read by SDL's event loop and by no driver. The runner has its own handlers.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    # Read before any driver starts, and only stops SDL from asking it to suspend the screensaver.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Read by the Windows driver alone, which falls back on what an older Windows can do.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


def open_window(title: str) -> pygame.Window:
    """A window that has been drawn once. FileProblem says why if it cannot be opened."""
    for name, value in _ON_EVERY_DESKTOP.items():
        os.environ.setdefault(name, value)
    try:
        return _opened(title)
    except pygame.error as error:
        pygame.display.quit()
        raise FileProblem(f"the window cannot be opened: {error}") from None


def _opened(title: str) -> pygame.Window:
    pygame.display.init()
    driver = pygame.display.get_driver()
    # SDL falls back on these, which show nothing.
    if driver in {"offscreen", "dummy"} - {os.environ.get("SDL_VIDEODRIVER")}:
        raise pygame.error("there is no display")
    across, down = pygame.display.get_desktop_sizes()[0]
    times = max(1, min(across * 9 // 10 // _WIDTH, down * 9 // 10 // _HEIGHT))
    size = _WIDTH * times, _HEIGHT * times
    window = pygame.Window("", size, resizable=True, allow_high_dpi=True)
    # In a UTF-8 locale SDL gives X11 the title in a form that older programs cannot read.
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = title
    locale.setlocale(locale.LC_CTYPE, usual)
    window.minimum_size = _WIDTH // 2, _HEIGHT // 2
    window.set_icon(rendered(emblem(64, 64), 64, 64))
    _give_surface(window, driver)
    window.flip()
    pygame.key.start_text_input()
    return window


def _give_surface(window: pygame.Window, driver: str) -> None:
    """X11 has a framebuffer of its own, which takes a fifth of OpenGL's memory. Windows uses its
    own unasked. Wayland and Cocoa have none, so there this hint would leave no way to draw.

    SDL reads the hint once, for the first surface. It is not left for a shell's programs to find.
    """
    hint = "SDL_FRAMEBUFFER_ACCELERATION"
    is_ours = driver == "x11" and hint not in os.environ
    if is_ours:
        os.environ[hint] = "0"
    try:
        window.get_surface()
    finally:
        if is_ours:
            del os.environ[hint]
