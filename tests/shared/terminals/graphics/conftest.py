import subprocess
from functools import cache

import pygame
import pytest


@pytest.fixture
def decode(tool, tmp_path):
    """Reads a sixel picture with libsixel."""

    @cache
    def decode(codes):
        (tmp_path / "in.six").write_bytes(codes)
        subprocess.run(
            [tool("sixel2png"), "-i", "in.six", "-o", "out.png"], cwd=tmp_path, check=True
        )
        return pygame.image.load(tmp_path / "out.png")

    return decode
