"""A game's options: what they are, and the window that changes them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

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
_HINTS = "↑↓ Option   ←→ Change   Enter Done"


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

    def change(self) -> bool:
        """Shows the window. True if something was changed."""
        before = {it.name: self[it] for it in self._options}
        with self._context.console.overlay():
            self._edit()
        changes = {it.name: self[it] for it in self._options if self[it] != before[it.name]}
        if changes and self._context.is_kept:
            self._remember(changes)
        return bool(changes)

    def _edit(self) -> None:
        row = 0
        while True:
            self._draw(row)
            key = self._context.console.key()
            if key in (keys.ENTER, keys.ESCAPE, keys.F3):
                return
            if key in (keys.UP, keys.DOWN, keys.TAB):
                row = (row + (-1 if key == keys.UP else 1)) % len(self._options)
            elif key in (keys.LEFT, keys.RIGHT, keys.SPACE):
                option = self._options[row]
                place = list(option.choices.values()).index(self[option])
                self._choose(option, place + (-1 if key == keys.LEFT else 1))
            elif clicked := self._buttons().get(key):
                row, place = clicked
                self._choose(self._options[row], place)

    def _choose(self, option: Option[Any], place: int) -> None:
        self._chosen[option.name] = list(option.choices.values())[place % len(option.choices)]

    def _buttons(self) -> dict[str, tuple[int, int]]:
        return {
            keys.answer(f"{row}.{place}"): (row, place)
            for row, option in enumerate(self._options)
            for place in range(len(option.choices))
        }

    def _draw(self, selected: int) -> None:
        console, options = self._context.console, self._options
        indent = 4 + max(len(it.label) for it in options)
        widths = [indent + sum(len(label) + 4 for label in it.choices) for it in options]
        width = max(len(_HINTS), *widths, *(len(it.note) for it in options))
        area = Area.centred(2 * len(options) + 6, width + 4)
        inside = popup.window(console, area, _PLAIN, "Options")
        for number, option in enumerate(options):
            row, column = inside.top + 1 + 2 * number, inside.left + indent
            label = f"{'►' if number == selected else ' '} {option.label}"
            console.write(row, inside.left, label, _PLAIN)
            for place, (name, value) in enumerate(option.choices.items()):
                mark, style = ("•", _CHOSEN) if value == self[option] else (" ", _OTHER)
                end = console.write(row, column, f"{mark} {name} ", style)
                console.button(Area(row, column, 1, end - column), keys.answer(f"{number}.{place}"))
                if number == selected and value == self[option]:
                    console.focus = row, column
                column = end + 1
        console.centre(inside.bottom - 2, options[selected].note, _OTHER, inside)
        centre_keys(console, inside.bottom, _HINTS, Style(LIGHT_CYAN, BLUE), inside)

    def _remember(self, changes: Chosen) -> None:

        try:
            if kept := remember_options(self._context.player, self._game, changes):
                popup.message(
                    self._context.console, f"The damaged options are kept as {kept.name}."
                )
        except FileProblem as problem:
            popup.message(self._context.console, f"This will not be remembered: {problem}.")
