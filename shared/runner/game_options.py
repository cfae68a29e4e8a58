"""A game's options: what they are, and the window that changes them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from shared.console import Console
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.saving.options_file import Chosen, options_file, remember_options
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup
from shared.widgets.key_bar import centre_keys

T = TypeVar("T", bound=str | int | bool)

_PLAIN, _CHOSEN, _OTHER = Style(WHITE, BLUE), Style(BLACK, YELLOW), Style(GREY, BLUE)
_HINTS = "Space Change   Enter Done"


class Option(NamedTuple, Generic[T]):
    name: str  # in options.json, and the `dest` of any flag that overrides it
    label: str
    choices: Mapping[str, T]  # by their labels. The first is the default.
    note: str = ""  # a line about it, shown while it is selected


class GameOptions:
    """The options in force: those that the player last chose, unless a flag says otherwise."""

    def __init__(self, context: Context, game: str, options: Sequence[Option[Any]]) -> None:
        self._context, self._game, self._options = context, game, options
        self._chosen: Chosen = {}
        if options and context.is_kept:
            with suppress(FileProblem):  # the next change says what is wrong, and keeps the file
                self._chosen = (options_file(context.player).read() or {}).get(game, {})
        for option in options:
            if (flag := vars(context.options).get(option.name)) is not None:
                self._chosen[option.name] = flag

    def __bool__(self) -> bool:
        return bool(self._options)

    def __getitem__(self, option: Option[T]) -> T:
        values = list(option.choices.values())
        return next((it for it in values if it == self._chosen.get(option.name)), values[0])

    def __setitem__(self, option: Option[T], value: T) -> None:
        """Chooses and remembers, without the window."""
        self._remember({option.name: value})

    def change(self) -> bool:
        """Shows the window. True if something was changed."""
        before = {it.name: self[it] for it in self._options}
        after = ask_options(self._context.console, self._options, before)
        if changes := {name: value for name, value in after.items() if value != before[name]}:
            self._remember(changes)
        return bool(changes)

    def _remember(self, changes: Chosen) -> None:
        console = self._context.console
        self._chosen |= changes
        if not self._context.is_kept:
            return
        try:
            if kept := remember_options(self._context.player, self._game, changes):
                popup.message(console, f"The damaged options are kept as {kept.name}.")
        except FileProblem as problem:
            popup.message(console, f"This will not be remembered: {problem}.")


def ask_options(
    console: Console, options: Sequence[Option[Any]], values: Mapping[str, str | int | bool]
) -> Chosen:
    """Lets the player change these values, which are by the options' names."""
    chosen, row = dict(values), 0
    with console.overlay():
        while True:
            buttons = _draw(console, options, chosen, row)
            key = console.key()
            if key in (keys.ENTER, keys.ESCAPE, keys.F3):
                return chosen
            if key in (keys.UP, keys.DOWN, keys.TAB):
                row = (row + (-1 if key == keys.UP else 1)) % len(options)
            elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
                name, choices = options[row].name, list(options[row].choices.values())
                place = choices.index(chosen[name]) + (-1 if key == keys.LEFT else 1)
                chosen[name] = choices[place % len(choices)]
            elif key in buttons:
                row, value = buttons[key]
                chosen[options[row].name] = value


def _draw(
    console: Console, options: Sequence[Option[Any]], chosen: Chosen, selected: int
) -> dict[str, tuple[int, Any]]:
    """Returns the option's number and the value that each button's key stands for."""
    indent = 4 + max(len(it.label) for it in options)
    widths = [indent + sum(len(label) + 4 for label in it.choices) for it in options]
    width = max(len(_HINTS), *widths, *(len(it.note) for it in options))
    area = Area.centred(2 * len(options) + 6, width + 4)
    inside, buttons = popup.window(console, area, _PLAIN, "Options"), {}
    for number, option in enumerate(options):
        row, column = inside.top + 1 + 2 * number, inside.left + indent
        pointer = "►" if number == selected else " "
        console.write(row, inside.left, f"{pointer} {option.label}", _PLAIN)
        for label, value in option.choices.items():
            if value == chosen[option.name]:
                end = console.write(row, column, f"• {label} ", _CHOSEN)
                console.focus = (row, column) if number == selected else console.focus
            else:
                end = console.write(row, column, f"  {label} ", _OTHER)
                buttons[key := keys.answer(f"{option.name} {label}")] = number, value
                console.button(Area(row, column, 1, end - column), key)
            column = end + 1
    console.centre(inside.bottom - 2, options[selected].note, _OTHER, inside)
    centre_keys(console, inside.bottom, _HINTS, Style(LIGHT_CYAN, BLUE), inside)
    return buttons
