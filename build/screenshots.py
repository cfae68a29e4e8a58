"""Plays each program on the headless terminal, and saves the pictures in docs/images/."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from PIL import Image

from dtq.keyboard import CELL_KEYS
from dtq.match import Match
from dtq.stages import Stage
from shared.errors import EndOfInput
from shared.runner.program import Context, load
from shared.runner.replay import parse_keys, spell_keys
from shared.screen.cells import Screen
from shared.terminals.headless import HeadlessTerminal

from golden_games import GOLDENS, game_of
from pictures import contact_sheet, picture_of

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"

Scene = tuple[str, int, str]  # a program, a seed and keys. After a <Wait>, time stands still.

_DEAL = "b4<Enter>12<Enter>y Ann<Enter>José<Enter>Cy<Space>Young<Enter>Dee<Enter>"
_BIDDING = f"{_DEAL} c<Enter> 2x7<Enter>l<Enter>3xa<Enter>"
_PROKER: Scene = ("proker", 158, "<Right*2><Enter>b")


def _dtq_scene(menus: str, stage: Stage, sets: int) -> Scene:
    """Take some sets, miss for a few turns, and then turn up all but one of another set."""
    faces, layout = Match.dealt(stage, Random(3)).faces, CELL_KEYS[stage.cells]
    by_face = [layout[cell] for cell in sorted(range(stage.cells), key=faces.__getitem__)]
    taken, rest = by_face[: sets * stage.clones], by_face[sets * stage.clones :]
    misses = rest[1 : 1 + stage.clones * 5]
    return "dtq", 3, menus + spell_keys([*taken, *misses, *rest[-stage.clones + 1 :]])


_DTQ_SMALL = ("dtq", 3, "2 3 1 1 1 1 1 1 <Space><Right*2><Space><Down><Space><Right><Space><Wait>")
_DTQ_LARGE = _dtq_scene("2 3 3 4 2 1 1 1", Stage(4, 72, 4), 4)
_IN_THE_WINDOW = ("window",)
# Each picture's scenes, and how many go across.
PICTURES: dict[str, tuple[list[Scene], int]] = {
    "shelf": ([("shelf", 1, ""), _PROKER, _DTQ_SMALL, ("lpoker", 7, f"{_DEAL}s<Enter>")], 2),
    "window": (
        [
            ("proker", 158, "<Enter>b"),
            ("dtq", 7, "2 1 1 1 1 1 1 1<PgDn>xxx"),
            ("wumpus", 7, "m14<Enter>m15<Enter>m13<Enter>m3<Enter>m1<Enter>m2<Enter>"),
            ("horserac", 7, "<Enter><Enter><Enter>ddddd"),
        ],
        2,
    ),
    "lpoker": (
        [
            ("lpoker", 7, keys)
            for keys in (_DEAL, f"{_DEAL}d#", _BIDDING, f"{_BIDDING}{'l<Enter>' * 3}y")
        ],
        2,
    ),
    "proker": (
        [
            _PROKER,
            ("proker", 3, "c<Enter>1<Enter>"),
            ("proker", 158, "x<Down*10>"),
            ("proker", 158, "$<Up*2><Enter>"),
            ("proker", 3, "zjoker<Enter><Enter><Enter>b"),
            ("proker", 39, "u2o<Enter>b<Enter><Down><Wait>"),
        ],
        2,
    ),
    "dtq": ([_DTQ_SMALL, _DTQ_LARGE], 2),
}


class Camera(HeadlessTerminal):
    """Takes its picture when the keys run out, before the program tidies up."""

    def __init__(self, keys: str, in_window: bool) -> None:
        super().__init__(parse_keys(keys), patience=100_000)
        self._keys_before_wait = len(list(parse_keys(keys.partition("<Wait")[0])))
        self._stands_still = "<Wait" in keys
        self.picture, self._in_window = Image.Image(), in_window

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        if self._stands_still and self._keys_before_wait <= 0:
            self._patience = 0
        try:
            key = super().read(screen, seconds)
        except EndOfInput:
            self.picture = picture_of(screen, self._in_window)
            raise
        self._keys_before_wait -= key is not None
        return key


def shoot(
    name: str, seed: int, keys: str, in_window: bool, flags: Sequence[str] = ()
) -> Image.Image:
    program, camera = load(name), Camera(keys, in_window)
    with tempfile.TemporaryDirectory() as folder, suppress(EndOfInput):
        context = Context.start(
            camera, program.parse(["--seed", str(seed), "--dir", folder, *flags])
        )
        if name == "lpoker":
            context.state.seed = None  # so that it is not announced
        program.play(context)
    return camera.picture


def _in_mid_play(golden: Path, in_window: bool) -> Image.Image:
    name, (_, seed, *flags), inputs = game_of(golden)
    return shoot(name, int(seed), "<Wait*0>" + spell_keys(inputs), in_window, flags)


def _save(title: str, pictures: list[Image.Image], across: int) -> None:
    sheet = contact_sheet(pictures, across).quantize(256, Image.Quantize.FASTOCTREE)
    sheet.save(IMAGES / f"{title}.png", optimize=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = os.environ["XDG_DATA_HOME"] = home  # for PROKER's chart
        for title, (scenes, across) in PICTURES.items():
            pictures = [shoot(*scene, in_window=title in _IN_THE_WINDOW) for scene in scenes]
            _save(title, pictures, across)
        small = [GOLDENS / "pasgames" / "menu.txt", *sorted(GOLDENS.glob("*/playing.txt"))]
        small = [it for it in small if it.parent.name not in ("dtq", "proker", "lpoker")]
        pairs = [_in_mid_play(it, in_window) for it in small for in_window in (False, True)]
        _save("pasgames", pairs, 4)
