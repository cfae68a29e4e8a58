"""Patterns in and out of the dish: the famous ones, and the folder's files."""

import os
from collections.abc import Sequence
from pathlib import Path

from pasgames.kit.stage import GOOD, Stage
from pasgames.plife import famous, formats
from pasgames.plife.dish import Dish
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, WHITE, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu

_PAPER, _SUFFIXES = Style(BLACK, GREY), (".rle", ".cells")


def _pick(stage: Stage, title: str, lines: Sequence[str]) -> int | None:
    area = Area(4, 10, min(len(lines), 13) + 2, 62)
    menu = BarMenu(area.inset(1, 2), [f" {it[:56]}" for it in lines], _PAPER, Style(WHITE, BLUE))
    stage.prompt("Which one?", [("↑↓", "Move"), ("Enter", "Take it"), ("Backspace", "Back")])
    with stage.console.overlay():
        popup.window(stage.console, area, _PAPER, title)
        picked = menu.choose(stage.console, ends=[keys.BACKSPACE], outside=keys.BACKSPACE)
    return picked if isinstance(picked, int) else None


def take_famous(stage: Stage, dish: Dish) -> None:
    lines = [f"{name:16}{story}" for name, (story, _) in famous.PATTERNS.items()]
    if (picked := _pick(stage, "Famous patterns", lines)) is not None:
        name, (story, rle) = list(famous.PATTERNS.items())[picked]
        dish.load(formats.parse(rle))
        stage.say(f"{name}: {story}. Enter runs it.")


def open_file(stage: Stage, dish: Dish) -> None:
    try:
        with files.reporting(stage.folder, "read"):
            names = sorted(it for it in os.listdir(stage.folder) if it.lower().endswith(_SUFFIXES))
        picked = _pick(stage, "In this folder", [*names, "Another file ..."]) if names else 0
        if picked is None:
            return
        name = (
            names[picked] if names[picked:] else stage.ask_or_back("Which file?", str, 62, "Open")
        )
        if name:
            dish.load(formats.read(stage.folder / os.path.expanduser(name.strip("\"'"))))
            stage.say(f"Opened {Path(name).name}. Enter runs it.")
    except FileProblem as problem:
        popup.message(stage.console, f"{problem}.")


def save_file(stage: Stage, dish: Dish) -> None:
    def save(name: str) -> Path:
        path = stage.folder / (name if name.lower().endswith(_SUFFIXES) else f"{name}.rle")
        try:
            return formats.save(path, formats.Pattern(dish.cells, dish.rule))
        except (FileProblem, Refused) as problem:
            raise Refused(f"Not saved: {problem}.") from None

    if not dish.cells:
        stage.say("There is nothing to save yet.")
    elif saved := stage.ask_or_back("Save as (NAME.rle or NAME.cells)?", save, 40, "Save"):
        stage.say(f"Saved as {saved.name}.", GOOD)
