"""The file chooser."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from proker import saves, text
from proker.screens.sitting import WINDOW, Sitting, Words
from proker.text import Complaint, Phrase
from shared import files, keys
from shared.colours import BLACK, BLUE, GREY, RED, WHITE, Style
from shared.errors import FileProblem
from shared.glyphs import TEXT
from shared.screen import Area
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu

T = TypeVar("T")

_AREA = Area.centred(19, 56)
_LIST = Area(_AREA.top + 2, _AREA.left + 2, 12, _AREA.width - 4)
_LONGEST_NAME = 40
_PLAIN_NAME = re.compile(r'[^\\/:*?"<>|.][^\\/:*?"<>|]*')


def load_with(
    sitting: Sitting, title: Phrase, suffix: str, load: Callable[[Path], T]
) -> tuple[T, str] | None:
    """What was loaded, and the file's name. None if the user gave up, or was told why not."""
    try:
        path = _choose(sitting, title, suffix)
        return (load(path), path.name) if path else None
    except (Complaint, FileProblem) as trouble:
        sitting.tell(sitting.explain(trouble))
        return None


def save_with(
    sitting: Sitting, title: Phrase, suffix: str, save: Callable[[Path], Path | None]
) -> list[Words]:
    """Returns what to tell the user."""
    try:
        path = _choose(sitting, title, suffix)
        if path is None or (os.path.exists(path) and not _may_replace(sitting, path)):
            return []
        kept = save(path)
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))
        return []
    return [(text.SET_ASIDE, kept.name)] if kept else [(text.SAVED, path.name)]


def _may_replace(sitting: Sitting, path: Path) -> bool:
    question = sitting.say(text.REPLACE, path.name)
    return popup.message(sitting.console, question, sitting.say(text.YES_OR_NO)) in tuple("yYoO")


def _entries(folder: Path, suffix: str) -> list[str]:
    with files.reporting(folder.name, "read"):
        names = sorted(os.listdir(folder), key=str.lower) if folder.is_dir() else []
    folders = [f"{name}/" for name in names if name[0] != "." and os.path.isdir(folder / name)]
    return [name for name in names if name.lower().endswith(suffix)] + folders + ["../"]


def _choose(sitting: Sitting, title: Phrase, suffix: str) -> Path | None:
    folder = saves.data_folder(sitting.folder).absolute()
    with sitting.console.overlay():
        while (name := _pick(sitting, title, folder, _entries(folder, suffix))) is not None:
            if name.endswith("/"):
                folder = folder.parent if name == "../" else folder / name
                continue
            if not (name.lower().endswith(suffix) or os.path.isfile(folder / name)):
                name += suffix
            is_there = os.path.lexists(folder / name) or not folder.is_dir()
            return folder / name if is_there else files.find(folder, name)
    return None


def _pick(sitting: Sitting, title: Phrase, folder: Path, entries: list[str]) -> str | None:
    """A name that was typed, or else the entry under the bar."""
    console, say = sitting.console, sitting.say
    menu = BarMenu(_LIST, entries, Style(WHITE, BLUE), Style(BLACK, WHITE))
    typed, hint = "", text.CHOOSER_KEYS
    while True:
        popup.window(console, _AREA, WINDOW, say(title))
        console.write(_AREA.top + 1, _LIST.left, str(folder)[-_LIST.width :], WINDOW)
        console.fill(_LIST, Style(WHITE, BLUE))
        menu.draw(console)
        start = console.write(_LIST.bottom + 2, _LIST.left, f"{say(text.FILE_NAME):5}", WINDOW)
        console.write(_LIST.bottom + 2, start, typed.ljust(_LONGEST_NAME + 1), Style(WHITE))
        console.cursor = (_LIST.bottom + 2, start + len(typed))
        style = WINDOW if hint == text.CHOOSER_KEYS else Style(RED, GREY)
        console.centre(_AREA.bottom - 1, say(hint), style, _AREA)
        key, hint = console.key(), text.CHOOSER_KEYS
        console.cursor = None
        if key == keys.ESCAPE:
            return None
        if key == keys.ENTER and typed:
            if _PLAIN_NAME.fullmatch(typed.strip()):
                return typed.strip()
            hint = text.BAD_NAME
        elif key == keys.BACKSPACE:
            typed = typed[:-1]
        elif key in TEXT and len(typed) < _LONGEST_NAME:
            typed += key
        elif keys.is_character(key):
            hint = text.NO_ROOM
        elif menu.press(key):
            return entries[menu.index]
        elif key in (keys.UP, keys.DOWN):
            typed = ""
