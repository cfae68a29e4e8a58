"""The windows of settings: choices, numbers and buttons, for the keys and the mouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from textwrap import shorten

from proker.screens.app import WINDOW, App
from proker.screens.widgets.pads import digit_pad
from proker.words import dialogs as words
from proker.words.phrase import Phrase
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, CYAN, GREY, RED, WHITE, YELLOW, Style
from shared.widgets import popup

_FOCUS, _ENTRY, _CHOSEN = Style(YELLOW, BLUE), Style(BLACK, WHITE), Style(BLACK, CYAN)
_LABEL_WIDTH, _WIDTH = 28, 74


@dataclass
class Setting:
    """One of the options, by its index; or without options, a number up to `highest`."""

    label: Phrase
    value: int
    options: Sequence[Phrase] = ()
    highest: int = 0


class Form:
    """The settings from the top down, then a row of buttons. The first button is OK."""

    def __init__(
        self, app: App, title: Phrase, settings: list[Setting], buttons: Sequence[Phrase]
    ) -> None:
        self.settings = settings
        self.footnote = ""
        self._app, self._title, self._buttons = app, title, buttons
        self.row, self._button = len(settings), 0
        self._typing = False
        self._focus_column = 0  # of the option or button that has the focus
        self._complaint = ""
        self._before = 0  # the number that is being typed over
        self._is_spoilt = False  # a key was refused, so the digits are not what was meant

    @property
    def _margin(self) -> int:
        return int(len(self.settings) < 15)

    @property
    def area(self) -> Area:
        return Area.centred(len(self.settings) + 5 + 3 * self._margin, _WIDTH)

    @property
    def is_on_buttons(self) -> bool:
        return self.row == len(self.settings)

    def replace_settings(self, settings: list[Setting]) -> None:
        if len(settings) != len(self.settings):
            self.row, self._typing = len(settings), False
        self.settings, self._is_spoilt = settings, False

    def draw(self) -> None:
        console, say, area = self._app.console, self._app.say, self.area
        left = popup.window(console, area, WINDOW, say(self._title)).left
        for row, setting in enumerate(self.settings):
            top, has_focus = area.top + 1 + self._margin + row, row == self.row
            label = ("► " if has_focus else "  ") + say(setting.label)
            console.write(top, left, label.ljust(_LABEL_WIDTH), WINDOW)
            if not has_focus:
                console.button(Area(top, left, 1, _WIDTH - 4), keys.answer(row))
            if setting.options:
                self._draw_options(
                    top, left + _LABEL_WIDTH + 1, row, setting.options, setting.value
                )
            else:
                console.write(
                    top,
                    left + _LABEL_WIDTH + 1,
                    f"{setting.value:8} ",
                    _FOCUS if has_focus else _ENTRY,
                )
                console.button(Area(top, left + _LABEL_WIDTH + 1, 1, 9), keys.answer(row))
        self._draw_pad(area.top + 1 + self._margin, area.right - 26)
        console.centre(
            area.bottom - 3 - self._margin,
            shorten(self.footnote, _WIDTH - 2, placeholder=" ..."),
            Style(BLUE, GREY),
            area,
        )
        chosen = self._button if self.row == len(self.settings) else -1
        width = sum(len(say(button)) + 4 for button in self._buttons)
        start = area.left + (area.width - width) // 2
        self._draw_options(area.bottom - 2, start, len(self.settings), self._buttons, chosen)
        hint = self._complaint or say(words.FORM_KEYS)
        console.centre(area.bottom - 1, hint, Style(RED, GREY) if self._complaint else WINDOW, area)
        row = area.bottom - 2 if self.is_on_buttons else area.top + 1 + self._margin + self.row
        is_number = not self.is_on_buttons and not self.settings[self.row].options
        console.focus = row, left + _LABEL_WIDTH + 8 if is_number else self._focus_column

    def _draw_pad(self, top: int, left: int) -> None:
        """Draw a pad beside the run of numbers that has the focus, if one has."""
        for is_number, run in groupby(enumerate(self.settings), lambda it: not it[1].options):
            rows = [row for row, _ in run]
            if is_number and self.row in rows:
                area = Area(top + rows[0], left, 4 if len(rows) >= 4 else 2, 24)
                digit_pad(area).draw(self._app.console, str(self.settings[self.row].value))

    def _draw_options(
        self, top: int, left: int, row: int, options: Sequence[Phrase], chosen: int
    ) -> None:
        is_buttons = row == len(self.settings)
        for index, option in enumerate(options):
            name = self._app.say(option)
            style = _ENTRY if is_buttons else WINDOW
            if index == chosen:
                style = _FOCUS if row == self.row else _CHOSEN
                self._focus_column = left if row == self.row else self._focus_column
            label = f"[{name}]" if index == chosen else f" {name} "
            after = self._app.console.write(top, left, label, style)
            if is_buttons or (row, index) != (self.row, chosen):
                area = Area(top, left, 1, len(label))
                self._app.console.button(area, keys.answer(f"{row},{index}"))
            left = after + 2 if is_buttons else after

    def press(self, key: str) -> Phrase | None:
        """Act on a key. Returns the button that it presses, if any."""
        key, self._complaint = keys.command(key), ""
        on_buttons = self.is_on_buttons
        if place := keys.clicked_at(key):
            key = self._app.console.key_at(*place) or key
        if self._is_spoilt and (key == keys.SPACE or not keys.is_character(key)):
            self._is_spoilt = self._typing = False
            self.settings[self.row].value = self._before
            if key in (keys.BACKSPACE, keys.DELETE):
                return None
            self._complaint = self._app.say(words.NOT_TAKEN, self._before)
            if key != keys.ESCAPE:
                return None
        if clicked := keys.answered(key):
            return self._click(*map(int, clicked.split(",")))
        if keys.clicked_at(key):
            return None
        if key == keys.ESCAPE:
            return words.CANCEL
        if key in (keys.ENTER, keys.SPACE) and on_buttons:
            return self._buttons[self._button]
        if key == keys.ENTER:
            return self._buttons[0]
        if key in (keys.UP, keys.DOWN, keys.TAB):
            self.move_to(self.row + (-1 if key == keys.UP else 1))
        elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
            self._step(-1 if key == keys.LEFT else 1)
        elif not on_buttons and not self.settings[self.row].options and not key.isalpha():
            self._type(self.settings[self.row], key)
        elif not on_buttons and key in (shortcuts := self._shortcuts()):
            self.settings[self.row].value = shortcuts[key]
        else:
            initials = {self._app.say(button)[0]: button for button in self._buttons}
            return initials.get(key)
        return None

    def _shortcuts(self) -> dict[str, int]:
        """The keys that choose among the ranks of cards, by their first character."""
        names = [self._app.say(it) for it in self.settings[self.row].options]
        return {name[0]: index for index, name in enumerate(names)} if "10" in names else {}

    def move_to(self, row: int) -> None:
        self.row, self._button, self._typing = row % (len(self.settings) + 1), 0, False

    def _click(self, row: int, index: int | None = None) -> Phrase | None:
        self.move_to(row)
        if index is not None and row == len(self.settings):
            return self._buttons[index]
        if index is not None:
            self.settings[row].value = index
        return None

    def _step(self, by: int) -> None:
        if self.row == len(self.settings):
            self._button = (self._button + by) % len(self._buttons)
            return
        setting = self.settings[self.row]
        if setting.options:
            setting.value = (setting.value + by) % len(setting.options)
        else:
            setting.value = max(0, min(setting.value + by, setting.highest))

    def _type(self, setting: Setting, key: str) -> None:
        value = setting.highest + 1
        self._before = self._before if self._typing or self._is_spoilt else setting.value
        if key in (keys.BACKSPACE, keys.DELETE):
            value = setting.value // 10 if key == keys.BACKSPACE else 0
        elif key in tuple("0123456789"):
            value = (10 * setting.value if self._typing else 0) + int(key)
        if self._is_spoilt or key in tuple(".,-"):
            self._complaint = self._app.say(words.WHOLE_ONLY, setting.highest)
            self._is_spoilt = True
        elif value > setting.highest:
            self._complaint = self._app.say(words.AT_MOST, setting.highest)
            self._is_spoilt = key.isdigit()
        else:
            setting.value, self._typing = value, True
