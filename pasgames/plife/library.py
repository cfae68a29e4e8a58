"""Patterns in and out of the dish: the famous ones, and the folder's files."""

import os
from collections.abc import Sequence
from pathlib import Path

from pasgames.kit.ui import UI
from pasgames.kit.view import GOOD
from pasgames.kit.waiting import Stopped, show_or_stop
from pasgames.plife import famous, reading, writing
from pasgames.plife.colony import Colony
from pasgames.plife.dish import Dish
from pasgames.plife.pattern import Pattern
from shared.errors import FileProblem, Refused
from shared.progress import Report
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, WHITE, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.number_pad import NumberPad

_PAPER = Style(BLACK, GREY)
_SAVED = (".rle", ".cells")
_LISTED = tuple(it + packed for it in (*_SAVED, ".lif", ".life") for packed in ("", ".gz"))
_USUAL_NAMES = NumberPad(Area(19, 21, 3, 40), ["colony.rle colony.cells"], is_instant=True)


def _pick(ui: UI, title: str, lines: Sequence[str]) -> int | None:
    area = Area(4, 10, min(len(lines), 13) + 2, 62)
    menu = BarMenu(area.inset(1, 2), [f" {it[:56]}" for it in lines], _PAPER, Style(WHITE, BLUE))
    ui.prompt("Which one?", [("↑↓", "Move"), ("Enter", "Take it"), ("Backspace", "Back")])
    with ui.console.overlay():
        popup.window(ui.console, area, _PAPER, title)
        picked = menu.choose(ui.console, ends=[keys.BACKSPACE], outside=keys.BACKSPACE)
    return picked if isinstance(picked, int) else None


def take_famous(ui: UI, dish: Dish) -> None:
    lines = [f"{name:16}{story}" for name, (story, _) in famous.PATTERNS.items()]
    if (picked := _pick(ui, "Famous patterns", lines)) is not None:
        name, (story, rle) = list(famous.PATTERNS.items())[picked]
        cells, rule = reading.parse(rle)
        dish.load(Colony(cells), rule)
        ui.say(f"{name}: {story}. Enter runs it.")


def _until_a_key(ui: UI) -> Report:
    return lambda stage, share: show_or_stop(ui, f"{stage}: {share:.0%}. Any key stops.")


def take_file(ui: UI, dish: Dish, path: Path) -> bool:
    """False if the player stopped it."""
    try:
        dish.load(*reading.read_colony(path, _until_a_key(ui)))
    except Stopped:
        ui.say("Stopped. The colony is as it was.")
        return False
    ui.say(f"Opened {path.name}. Enter runs it.")
    return True


def open_file(ui: UI, dish: Dish) -> None:
    try:
        with files.reporting(ui.folder, "read"):
            names = sorted(it for it in os.listdir(ui.folder) if it.lower().endswith(_LISTED))
        picked = _pick(ui, "In this folder", [*names, "Another file ..."]) if names else 0
        if picked is None:
            return
        name = (
            names[picked] if names[picked:] else ui.ask.text_or_back("Which file?", str, 62, "Open")
        )
        if name:
            take_file(ui, dish, ui.folder / os.path.expanduser(name.strip("\"'")))
    except FileProblem as problem:
        ui.say("")  # it may say how much had been read
        popup.message(ui.console, f"{problem}.")


def save_file(ui: UI, dish: Dish) -> None:
    def save(name: str) -> Path:
        path = ui.folder / (name if name.lower().endswith(_SAVED) else f"{name}.rle")
        try:
            return writing.save(path, Pattern(dish.cells, dish.rule), _until_a_key(ui))
        except Stopped:
            refusal = "Stopped. Nothing was saved."
        except (FileProblem, Refused) as problem:
            refusal = f"Not saved: {problem}."
        ui.say("")  # it may say how much had been written
        raise Refused(refusal)

    if not dish.cells:
        ui.say("There is nothing to save yet.")
    elif saved := ui.ask.text_or_back(
        "Save as (NAME.rle or NAME.cells)?", save, 40, "Save", _USUAL_NAMES
    ):
        ui.say(f"Saved as {saved.name}.", GOOD)
