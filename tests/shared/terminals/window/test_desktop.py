import pygame
import pytest

from shared.terminals.window import desktop


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((640, 400), (640, 400)),
        ((1366, 768), (640, 400)),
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
