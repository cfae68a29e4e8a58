"""The file chooser."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from proker.saving import saves
from proker.screens.app import WINDOW, App
from proker.screens.widgets.dialogs import agrees
from proker.screens.widgets.pads import letter_pad
from proker.words import saving as words
from proker.words.dialogs import NO_ROOM
from proker.words.phrase import Complaint, Phrase, Words
from shared.errors import FileProblem
from shared.saving import files
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, Style
from shared.widgets.bar_menu import BarMenu
from shared.widgets.key_bar import centre_keys
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

_AREA = Area(2, 1, 22, 80)
_LIST = Area(_AREA.top + 3, _AREA.left + 2, 12, _AREA.width - 4)
_ARROWS = _LIST._replace(left=_LIST.right + 1, width=1)
_NAME_ROW, _FOOT = _LIST.bottom + 2, _AREA.bottom - 1
_PAD = letter_pad(Area(_NAME_ROW + 1, 6, 3, 70))
_LONGEST_NAME = 40
_PLAIN_NAME = re.compile(r'[^\\/:*?"<>|.][^\\/:*?"<>|]*')
_GAME_ROW = "{:19.18}{:27.26}{:11}{:>6}{:>13}"


def load_with(
    app: App, title: Phrase, suffix: str, load: Callable[[Path], T]
) -> tuple[T, str] | None:
    """What was loaded, and the file's name. None if the user gave up, or was told why not."""
    try:
        path = _choose(app, title, suffix, is_saving=False)
        return (load(path), path.name) if path else None
    except (Complaint, FileProblem) as trouble:
        app.tell(app.explain(trouble))
        return None


def save_with(
    app: App, title: Phrase, suffix: str, save: Callable[[Path], Path | None]
) -> list[Words]:
    """Save under a name that the user chooses, and return what to tell them."""
    try:
        path = _choose(app, title, suffix, is_saving=True)
        if path is None or (os.path.exists(path) and not agrees(app, words.REPLACE, path.name)):
            return []
        kept = save(path)
    except FileProblem as trouble:
        app.tell(app.explain(trouble))
        return []
    return [(words.SET_ASIDE, kept.name)] if kept else [(words.SAVED, path.name)]


def _modified(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _entries(folder: Path, suffix: str) -> list[str]:
    """The files of this kind, newest first, and then the folders."""
    with files.reporting(folder.name, "read"):
        names = sorted(os.listdir(folder), key=str.lower) if folder.is_dir() else []
    folders = [f"{name}/" for name in names if name[0] != "." and os.path.isdir(folder / name)]
    wanted = [name for name in names if name.lower().endswith(suffix)]
    wanted.sort(key=lambda name: -_modified(folder / name))
    if suffix == saves.GLASS_SUFFIX:  # the list of games looks in one folder only
        return wanted
    return [*wanted, *folders, "../"]


def _choose(app: App, title: Phrase, suffix: str, is_saving: bool) -> Path | None:
    folder = saves.data_folder(app.folder).absolute()
    with app.console.overlay():
        while (name := _Listing(app, title, folder, suffix, is_saving).pick()) is not None:
            if name.endswith("/"):
                folder = folder.parent if name == "../" else folder / name
                continue
            if not (name.lower().endswith(suffix) or os.path.isfile(folder / name)):
                name += suffix
            is_there = os.path.lexists(folder / name) or not folder.is_dir()
            return folder / name if is_there else files.find(folder, name)
    return None


class _Listing:
    """One folder's files, over a field for a name."""

    def __init__(self, app: App, title: Phrase, folder: Path, suffix: str, has_pad: bool) -> None:
        self._has_pad = has_pad
        self._app, self._title, self._folder = app, title, folder
        self._has_games = suffix == saves.GAME_SUFFIX
        self._entries = _entries(folder, suffix)
        self._rows = self._entries.copy()  # a game's name gives way to its facts, once it is read
        self._menu = BarMenu(_LIST, self._rows, Style(WHITE, BLUE), Style(BLACK, WHITE))
        self._editor = LineEditor(_LONGEST_NAME + 1)
        self._is_clicked = False

    def pick(self) -> str | None:
        """A name that was typed, or else the entry under the bar. None after Esc."""
        console, editor = self._app.console, self._editor
        self._draw()
        while True:
            with console.scrolling(keys.PAGE_UP, keys.PAGE_DOWN):
                ending = editor.run(
                    console,
                    (_NAME_ROW, _LIST.left + 5),
                    Style(WHITE),
                    lambda _: self._complain(NO_ROOM),
                    intercept=self._steer,
                )
            if ending == keys.ESCAPE:
                return None
            if self._entries and (self._is_clicked or not editor.text):
                return self._entries[self._menu.index]
            if _PLAIN_NAME.fullmatch(editor.text.strip()):
                return editor.text.strip()
            self._complain(words.BAD_NAME)

    def _steer(self, key: str) -> bool:
        """Act on a key that is the list's. True if the field is not to have it."""
        self._is_clicked = keys.answered(key) is not None
        moves = self._is_clicked or key in (keys.UP, keys.DOWN, keys.PAGE_UP, keys.PAGE_DOWN)
        if moves and self._entries:
            self._editor.set_text("")
            self._menu.press(key)
        elif key == keys.DELETE and self._entries and not self._editor.text:
            self._remove()
        self._draw(self._editor.text_after(key))
        if is_full := keys.is_character(key) and self._editor.position == _LONGEST_NAME:
            self._complain(NO_ROOM)
        return is_full

    def _remove(self) -> None:
        index = self._menu.index
        name = self._entries[index]
        if not name.endswith("/") and agrees(self._app, words.DELETE, name):
            files.require_writable(self._folder / name)
            with files.reporting(name, "removed"):
                (self._folder / name).unlink()
            del self._entries[index], self._rows[index]
            self._menu.index = max(0, min(index, len(self._entries) - 1))

    def _read_games_near_the_bar(self) -> None:
        index = self._menu.index
        for at in range(len(self._entries))[max(0, index - _LIST.height) : index + _LIST.height]:
            name = self._entries[at]
            if self._rows[at] == name and not name.endswith("/"):
                self._rows[at] = self._game_row(self._folder / name)

    def _game_row(self, path: Path) -> str:
        app = self._app
        try:
            game = saves.load_game(path)
        except (Complaint, FileProblem):
            return f"{path.name:18} {app.say(words.UNREADABLE)}"
        return _GAME_ROW.format(
            path.name if len(path.name) <= 18 else f"{path.name[:9]}..{path.stem[-7:]}",
            game.machine.name if game.machine else game.table.name,
            date.fromtimestamp(_modified(path)).isoformat(),
            game.hands,
            app.say(app.money(game.money)),
        )

    def _draw(self, name: str = "") -> None:
        console, say = self._app.console, self._app.say
        console.forget_buttons()
        console.box(_AREA, WINDOW, title=say(self._title))
        console.write(_AREA.top + 1, _LIST.left, str(self._folder)[-52:], WINDOW)
        if self._has_games:
            self._read_games_near_the_bar()
            heading = _GAME_ROW.format(*say(words.GAME_COLUMNS).split("|"))
            console.write(_LIST.top - 1, _LIST.left, heading, Style(BLUE, GREY))
        console.fill(_LIST, Style(WHITE, BLUE))
        self._menu.draw(console)
        self._menu.mark_more(console, _ARROWS.left, WINDOW)
        console.write(_NAME_ROW, _LIST.left, say(words.FILE_NAME), WINDOW)
        if not name and self._entries and not self._entries[self._menu.index].endswith("/"):
            corner = _LIST._replace(left=_LIST.right - 11, width=12)
            centre_keys(console, _NAME_ROW, say(words.DELETE_KEY), WINDOW, corner)
        if self._has_pad:
            _PAD.draw(console, name)
        centre_keys(console, _FOOT, say(words.CHOOSER_KEYS), WINDOW, _AREA)

    def _complain(self, reason: Phrase) -> None:
        line = self._app.say(reason).center(_LIST.width)
        self._app.console.write(_FOOT, _LIST.left, line, Style(RED, GREY))
