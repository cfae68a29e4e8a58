"""Saves docs/images/kitty.png, of two games in kitty. Needs Xvfb, kitty and ImageMagick."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import sleep

from PIL import Image

from golden_games import GOLDENS, replay_of
from screenshots import IMAGES
from virtual_screen import virtual_screen

_SCENES = (("proker", "choose"), ("dtq", "board-72"))
_SETTINGS = (
    "font_size=10 remember_window_size=no initial_window_width=80c initial_window_height=25c"
)
_WIDTH, _HEIGHT, _GAP = 640, 425, 8  # DejaVu Sans Mono has cells of 8 by 17 at that size
_SETTLING_SECONDS = 8


def _shoot(display: str, program: str, golden: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "keys").write_text(replay_of(GOLDENS / program / f"{golden}.txt"), "utf-8")
        settings = [
            f"--override={it}" for it in (*_SETTINGS.split(), "font_family=DejaVu Sans Mono")
        ]
        game = [sys.executable, "-m", program, "--replay=keys", "--pictures=kitty"]
        environment = os.environ | {"DISPLAY": display, "HOME": folder, "LC_ALL": "C.UTF-8"}
        with subprocess.Popen(["kitty", *settings, *game], cwd=folder, env=environment) as kitty:
            sleep(_SETTLING_SECONDS)
            subprocess.run(["import", "-window", "root", "shot.png"], cwd=folder, env=environment)
            kitty.terminate()
        return Image.open(Path(folder, "shot.png")).convert("RGB")


if __name__ == "__main__":
    sheet = Image.new("RGB", (2 * _WIDTH + _GAP, _HEIGHT), (60, 60, 60))
    with virtual_screen(f"{_WIDTH}x{_HEIGHT}") as display:
        for number, scene in enumerate(_SCENES):
            sheet.paste(_shoot(display, *scene), (number * (_WIDTH + _GAP), 0))
    sheet.save(IMAGES / "kitty.png", optimize=True)
