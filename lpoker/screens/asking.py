"""Questions on the screens that the 1988 program did not have."""

from collections.abc import Callable
from typing import TypeVar

from lpoker.screens.desk import PROMPT, STRIP, Desk
from shared import keys
from shared.screen import Area
from shared.widgets import prompt

T = TypeVar("T")

SIDE = Area(3, 43, 21, 36)  # to the right of the list of names


class Cancelled(Exception):
    """Esc: back to the main menu."""


def ask(desk: Desk, row: int, question: str, limit: int, parse: Callable[[str], T]) -> T:
    desk.console.fill(Area(row, SIDE.left, 1, SIDE.width))
    column = desk.console.write(row, SIDE.left, f"{question} ", PROMPT)
    answer = prompt.ask(desk.console, prompt.Field(row, column, limit, STRIP), parse, desk.notice)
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
