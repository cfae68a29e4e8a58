"""The file chooser."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from proker.saving import saves
from proker.screens.sitting import WINDOW, Sitting
from proker.screens.windows import agrees
from proker.words import saving as words
from proker.words.phrase import Complaint, Phrase, Words
from proker.words.windows import NO_ROOM
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, Style
from shared.widgets import popup
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

_AREA = Area.centred(19, 56)
_LIST = Area(_AREA.top + 2, _AREA.left + 2, 12, _AREA.width - 4)
_ARROWS = _LIST._replace(left=_LIST.right + 1, width=1)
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
        if path is None or (os.path.exists(path) and not agrees(sitting, words.REPLACE, path.name)):
            return []
        kept = save(path)
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))
        return []
    return [(words.SET_ASIDE, kept.name)] if kept else [(words.SAVED, path.name)]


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
    editor, foot = LineEditor(_LONGEST_NAME + 1), _AREA.bottom - 1
    is_clicked = False
    popup.window(console, _AREA, WINDOW, say(title))
    console.write(_AREA.top + 1, _LIST.left, str(folder)[-_LIST.width :], WINDOW)
    console.fill(_LIST, Style(WHITE, BLUE))
    start = console.write(_LIST.bottom + 2, _LIST.left, f"{say(words.FILE_NAME):5}", WINDOW)

    def complain(reason: Phrase) -> None:
        console.write(foot, _LIST.left, say(reason).center(_LIST.width), Style(RED, GREY))

    def refresh() -> None:
        menu.draw(console)
        console.fill(_ARROWS, WINDOW)
        menu.mark_more(console, _ARROWS.left, WINDOW)
        console.fill(Area(foot, _LIST.left, 1, _LIST.width), WINDOW)
        centre_keys(console, foot, say(words.CHOOSER_KEYS), WINDOW, _AREA)

    def steer(key: str) -> bool:
        nonlocal is_clicked
        is_clicked = keys.answered(key) is not None
        if is_clicked or key in (keys.UP, keys.DOWN, keys.PAGE_UP, keys.PAGE_DOWN):
            editor.set_text("")
            menu.press(key)
        refresh()
        if is_full := keys.is_character(key) and editor.position == _LONGEST_NAME:
            complain(NO_ROOM)
        return is_full

    refresh()
    place = (_LIST.bottom + 2, start)
    while True:
        with console.scrolling(keys.PAGE_UP, keys.PAGE_DOWN):
            ending = editor.run(
                console, place, Style(WHITE), lambda _: complain(NO_ROOM), intercept=steer
            )
        if ending == keys.ESCAPE:
            return None
        if is_clicked or not editor.text:
            return entries[menu.index]
        if _PLAIN_NAME.fullmatch(editor.text.strip()):
            return editor.text.strip()
        complain(words.BAD_NAME)
