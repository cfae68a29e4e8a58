"""Questions on the screens that the 1988 program did not have."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, STRIP
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets import prompt
from shared.widgets.field_aid import NO_AID, FieldAid, attached
from shared.widgets.key_bar import draw_keys
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

SIDE = Area(3, 43, 21, 36)  # to the right of the list of names


class Cancelled(Exception):
    """Esc: back to the screen before."""


def ask(
    desk: Desk,
    row: int,
    question: str,
    limit: int,
    parse: Callable[[str], T],
    intercept: Callable[[str, LineEditor], object] | None = None,
    aid: FieldAid = NO_AID,
) -> T:
    desk.console.fill(Area(row, SIDE.left, 1, SIDE.width))
    column = desk.console.write(row, SIDE.left, f"{question} ", PROMPT)
    field = prompt.Field(row, column, limit, STRIP)
    with attached(desk.console, aid) as by_the_aid:

        def served(key: str, editor: LineEditor) -> object:
            return (intercept and intercept(key, editor)) or by_the_aid(key, editor)

        def complain(text: str) -> None:
            aid.draw(desk.console, "")
            desk.view.notice(text)

        answer = prompt.ask(desk.console, field, parse, complain, served)
    if answer is None:
        raise Cancelled
    desk.view.notice("")
    return answer.value


def choose(desk: Desk, letters: str) -> str:
    listed = " or ".join(letters)
    key = prompt.one_of(
        desk.console, (*letters, keys.ESCAPE), lambda: desk.view.notice(f"Press {listed}, or Esc.")
    )
    if key == keys.ESCAPE:
        raise Cancelled
    desk.view.notice("")
    return key


def confirm(desk: Desk, question: str) -> bool:
    desk.console.forget_buttons()
    desk.view.offer([("Y", "Yes"), ("N", "No")])
    desk.view.notice(f"{question[:69]} (Y/N) ?")
    return prompt.one_of(desk.console, ("Y", "N", keys.ESCAPE), desk.console.beep) == "Y"


def list_choices(desk: Desk, row: int, choices: Mapping[str, str], style: Style = PROMPT) -> None:
    for offset, (key, meaning) in enumerate(choices.items()):
        hint = (key, f"{'.' * (4 - len(key))} {meaning}")
        draw_keys(desk.console, row + offset, SIDE.left, [hint], style, style)


def clear_side(desk: Desk, top: int = SIDE.top) -> None:
    desk.console.fill(Area(top, SIDE.left - 1, SIDE.bottom + 1 - top, SIDE.width + 2))
