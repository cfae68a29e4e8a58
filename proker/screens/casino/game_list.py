"""Choosing a game by part of its name, and then one of its tables."""

import re
from fractions import Fraction
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from proker.glass import load_glass
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, Variant
from proker.saving import saves
from proker.screens.app import App
from proker.screens.casino.glass_editor import define_game
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, sheet
from proker.screens.widgets.slips import confirmed_table
from proker.solver.returns import expected_return
from proker.words import games as words
from proker.words.dialogs import PICK_KEYS
from proker.words.menus import CHOOSE_GAME
from proker.words.phrase import Complaint, Phrase
from shared.errors import FileProblem
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, WHITE, YELLOW, Style
from shared.screen.glyphs import TEXT, printable
from shared.widgets.bar_menu import BarMenu

_LIST = Area(5, 3, 16, 76)
_BAR, _FIELD = Style(BLACK, YELLOW), Style(WHITE, BLUE)
_LONGEST_SEARCH, _DEFINE = 30, "+"
_TABLE_ROW = " {:15}{:>9}  {}"


class _Entry(NamedTuple):
    title: str
    game: Variant | Path  # a glass file is read only when it is chosen

    @property
    def tables(self) -> str:
        return "  ".join(self.game.tables) if isinstance(self.game, Variant) else ""

    def rank(self, search: str) -> int | None:
        """How well the starts of its words fit what is typed, 0 being best. None if not at all."""
        parts, own = (re.findall(r"[\w/]+", it.casefold()) for it in (search, self.title))
        title = " ".join(own)
        initials = "".join(word[0] for word in own)
        if " ".join(parts) in (title, initials):
            return 0
        names = [*own, initials, *self.tables.split()]
        if not all(any(name.startswith(part) for name in names) for part in parts):
            return None
        return 1 if title.startswith(" ".join(parts)) else 2


def choose_table(
    app: App, present: PayTable, search: str = "", title: Phrase = CHOOSE_GAME
) -> PayTable | None:
    """A published table, a glass file's, or that of a game defined here. None after Esc."""
    with app.console.overlay():
        games = _GameList(app, present.variant, search, title)
        while (key := games.choose()) != keys.ESCAPE:
            try:
                if table := _open(app, games.chosen or present.variant, key, present):
                    return table
            except (Complaint, FileProblem) as trouble:
                app.tell(app.explain(trouble))
    return None


def _open(app: App, game: Variant | Path, key: str, present: PayTable) -> PayTable | None:
    if isinstance(game, Path):
        table = load_glass(game).table
    else:
        table = present if game == present.variant else PayTable(game)
    if key == _DEFINE:
        return define_game(app, table)
    if table.variant.is_built_in:
        return _choose_pays(app, table)
    return confirmed_table(app, table, present)


class _GameList:
    def __init__(self, app: App, present: Variant, search: str, title: Phrase) -> None:
        self._app, self._search, self._title = app, search, title
        own = [_Entry(printable(it.stem), it) for it in saves.glass_files(app.folder)]
        if not present.is_built_in and present.title not in (it.title for it in own):
            own.append(_Entry(present.title, present))
        self._entries = [*own, *(_Entry(it.full_title, it) for it in GAMES.values())]
        self._filter()
        titles = [it.title for it in self._found]
        if not search and present.full_title in titles:
            self._menu.index = titles.index(present.full_title)

    @property
    def chosen(self) -> Variant | Path | None:
        return self._found[self._menu.index].game if self._found else None

    def _filter(self) -> None:
        ranks = {it: rank for it in self._entries if (rank := it.rank(self._search)) is not None}
        self._found = sorted(ranks, key=ranks.__getitem__)
        rows = [
            f" {it.title:30.29}"
            + shorten(it.tables or self._app.say(words.YOUR_OWN), 44, placeholder=" ...")
            for it in self._found
        ]
        self._menu = BarMenu(_LIST, rows, PAPER, _BAR)

    def choose(self) -> str:
        """The key that ends the search: Return on a game, + or Esc."""
        console = self._app.console
        while True:
            self._draw()
            with console.scrolling(*self._menu.wheel):
                key = console.key()
            console.cursor = None
            if key in (keys.ESCAPE, _DEFINE):
                return key
            if key == keys.BACKSPACE or key in TEXT:
                typed = self._search[:-1] if key == keys.BACKSPACE else self._search + key
                self._search = typed[:_LONGEST_SEARCH]
                self._filter()
            elif self._found and self._menu.press(key):
                return keys.ENTER

    def _draw(self) -> None:
        app, console = self._app, self._app.console
        sheet(app, app.say(self._title), words.LIST_KEYS)
        left = console.write(3, _LIST.left + 1, app.say(words.SEARCH), HEADING) + 1
        console.write(3, left, self._search.ljust(_LONGEST_SEARCH + 1), _FIELD)
        console.cursor = 3, left + len(self._search)
        if self._found:
            self._menu.draw(console)
            self._menu.mark_more(console, _LIST.right + 1, PAPER)
        else:
            console.centre(_LIST.top + 2, app.say(words.NOT_LISTED), PAPER, SHEET)
            console.centre(_LIST.top + 4, app.say(words.MANY_LINES), PAPER, SHEET)


def _choose_pays(app: App, present: PayTable) -> PayTable | None:
    """One of the game's published tables. Their returns fill in while no key is pressed."""
    console, variant = app.console, present.variant
    tables = {name: PayTable(variant, pays) for name, pays in variant.tables.items()}
    returns: dict[str, Fraction] = {}
    menu = BarMenu(_LIST, [], PAPER, _BAR)
    menu.index = next((n for n, it in enumerate(tables.values()) if it == present), 0)
    while True:
        sheet(app, variant.full_title, PICK_KEYS, app.say(words.TABLE_TERMS))
        heading = _TABLE_ROW.format(*app.say(words.TABLE_COLUMNS).split("|"))
        console.write(_LIST.top - 1, _LIST.left, heading, HEADING)
        console.centre(_LIST.bottom, app.say(words.OTHER_PAYS), PAPER, SHEET)
        menu.items = [
            _TABLE_ROW.format(
                name,
                app.percent(returns[name], 2) if name in returns else "...",
                "-".join(map(str, table.pays)),
            )
            for name, table in tables.items()
        ]
        menu.draw(console)
        unsolved = [name for name in tables if name not in returns]
        if unsolved and console.pause(0):
            returns[unsolved[0]] = expected_return(tables[unsolved[0]])
            continue
        with console.scrolling(*menu.wheel):
            key = console.key()
        if key == keys.ESCAPE:
            return None
        if menu.press(key):
            return list(tables.values())[menu.index]
