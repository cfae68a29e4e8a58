"""Questions on the screens that the 1988 program did not have."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from lpoker.screens.desk import PROMPT, STRIP, Desk
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets import prompt
from shared.widgets.key_bar import draw_keys
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

SIDE = Area(3, 43, 21, 36)  # to the right of the list of names


class Cancelled(Exception):
    """Esc: back to the main menu."""


def ask(
    desk: Desk,
    row: int,
    question: str,
    limit: int,
    parse: Callable[[str], T],
    intercept: Callable[[str, LineEditor], object] | None = None,
) -> T:
    desk.console.fill(Area(row, SIDE.left, 1, SIDE.width))
    column = desk.console.write(row, SIDE.left, f"{question} ", PROMPT)
    field = prompt.Field(row, column, limit, STRIP)
    answer = prompt.ask(desk.console, field, parse, desk.notice, intercept)
    if answer is None:
        raise Cancelled
    desk.notice("")
    return answer.value


def choose(desk: Desk, letters: str) -> str:
    listed = " or ".join(letters)
    key = prompt.one_of(
        desk.console, (*letters, keys.ESCAPE), lambda: desk.notice(f"Press {listed}, or Esc.")
    )
    if key == keys.ESCAPE:
        raise Cancelled
    desk.notice("")
    return key


def list_choices(desk: Desk, row: int, choices: Mapping[str, str], style: Style = PROMPT) -> None:
    for offset, (key, meaning) in enumerate(choices.items()):
        hint = (key, f"{'.' * (4 - len(key))} {meaning}")
        draw_keys(desk.console, row + offset, SIDE.left, [hint], style, style)
