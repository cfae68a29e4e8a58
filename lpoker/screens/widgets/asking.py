"""Questions on the screens that the 1988 program did not have."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, STRIP
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style
from shared.widgets import popup, prompt
from shared.widgets.field_aid import NO_AID, FieldAid, attached
from shared.widgets.key_bar import draw_keys
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

SIDE = Area(3, 43, 21, 36)  # to the right of the list of names


class Cancelled(Exception):
    """Esc: back to the screen before."""


@contextmanager
def attempt(desk: Desk) -> Iterator[None]:
    """Esc ends the block, and so does a refusal, which becomes the news."""
    try:
        with suppress(Cancelled):
            yield
    except Refused as refusal:
        desk.view.news = str(refusal)


def ask(
    desk: Desk,
    row: int,
    question: str,
    limit: int,
    parse: Callable[[str], T],
    intercept: Callable[[str, LineEditor], object] | None = None,
    aid: FieldAid = NO_AID,
    left: int = SIDE.left,
) -> T:
    desk.console.fill(Area(row, left, 1, SIDE.right + 1 - left))
    column = desk.console.write(row, left, f"{question} ", PROMPT)
    field = prompt.Field(row, column, min(limit, SIDE.right + 1 - column), STRIP)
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


def ask_at_the_side(
    desk: Desk,
    explanation: str,
    label: str,
    parse: Callable[[str], T],
    usual: tuple[T, str] | None = None,
    aid: FieldAid = NO_AID,
    limit: int = 14,
) -> T:
    """Ask in row 12 of the side, which is cleared. `usual` is what Enter gives, and its words."""
    desk.console.forget_buttons()
    desk.console.focus = None
    clear_side(desk)
    lines = popup.wrap(explanation, SIDE.width)[:7]
    desk.console.write_lines(11 - len(lines), SIDE.left, lines, PANEL)
    desk.view.offer(
        [("Enter", f"Done, or {usual[1]} if empty" if usual else "Done"), ("Esc", "Cancel")]
    )
    return ask(
        desk,
        12,
        label,
        limit,
        lambda text: usual[0] if usual and not text else parse(text),
        aid=aid,
    )


def choose(desk: Desk, question: str, choices: Mapping[str, str], title: str = "") -> str:
    """A pop-up that waits for one of these keys."""
    console, listed = desk.console, {**choices, "Esc": "Cancel"} if "N" not in choices else choices
    lines = [*popup.wrap(question, popup.TEXT_WIDTH), ""]
    with console.overlay():
        room = [" " * (6 + len(meaning)) for meaning in listed.values()]
        inside = popup.show(console, [*lines, *room], PANEL, title)
        list_choices(desk, inside.top + len(lines), listed, left=inside.left)
        key = prompt.one_of(console, (*choices, keys.ESCAPE), console.beep)
    if key == keys.ESCAPE:
        raise Cancelled
    return key


def confirm(desk: Desk, question: str) -> None:
    """Raises Cancelled unless the answer is yes."""
    if choose(desk, question, {"Y": "Yes", "N": "No"}) != "Y":
        raise Cancelled


def list_choices(
    desk: Desk, row: int, choices: Mapping[str, str], style: Style = PROMPT, left: int = SIDE.left
) -> None:
    for offset, (key, meaning) in enumerate(choices.items()):
        hint = (key, f"{'.' * (4 - len(key))} {meaning}")
        draw_keys(desk.console, row + offset, left, [hint], style, style)


def clear_side(desk: Desk, top: int = SIDE.top) -> None:
    desk.console.fill(Area(top, SIDE.left - 1, SIDE.bottom + 1 - top, SIDE.width + 2))
