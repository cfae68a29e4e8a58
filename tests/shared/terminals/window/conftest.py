import pygame
import pytest


@pytest.fixture
def dummy_driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    pygame.display.init()
    yield
    pygame.display.quit()
