"""What BLACKBOX, BOGGLE and WUMPUS share: the keys for a hint, for notes and for giving up."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from pasgames.kit.ui import UI
from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, Style, rgb
from shared.widgets import popup
from shared.widgets.field_aid import NO_AID, FieldAid
from shared.widgets.line_editor import LineEditor
from shared.widgets.push_button import GOLD, IVORY, draw_button

T = TypeVar("T")

HINT, NOTES, GIVE_UP = AIDS = "H", "N", "G"
HINT_COLOUR = rgb(102, 238, 255)  # of whatever a hint points at
HINT_TONE = Style(BLACK, HINT_COLOUR)
AIDS_FOR_TWO = NOTES, GIVE_UP
_LABELS = {HINT: "Hint", NOTES: "Notes", GIVE_UP: "Give up"}


def draw_aids(console: Console, area: Area, live: tuple[str, ...], is_noting: bool = False) -> None:
    """The three buttons, side by side or one above another. Those that are not live are dim."""
    is_column = area.height >= len(AIDS)
    for order, key in enumerate(AIDS):
        if is_column:
            height = area.height // len(AIDS)
            place = area._replace(top=area.top + order * height, height=height)
        else:
            width = area.width // len(AIDS)
            place = area._replace(left=area.left + order * width, width=width)
        colour = GOLD if key == NOTES and is_noting else IVORY
        draw_button(
            console, place, f"{key} {_LABELS[key]}", key if key in live else None, colour=colour
        )


def confirm(ui: UI, question: str, yes: str, no: str) -> bool:
    with ui.console.hot_keys({}):  # so that Esc means no, and does not leave
        return popup.confirm(ui.console, question, yes, no)


def confirm_giving_up(ui: UI) -> bool:
    return confirm(ui, "Give up, and see the answer?", "Show me", "Play on")


def no_record(had_hint: bool) -> str:
    """What to add to the words for a round that was won."""
    return " A hint sets no record." if had_hint else ""


class Pressed(NamedTuple):
    """A key that was pressed in place of an answer."""

    key: str


class _Interrupted(Exception):
    """Ends a question, with the key that did so."""


def ask_or_key(
    ui: UI,
    question: str,
    parse: Callable[[str], T],
    wanted: Collection[str],
    intercept: Callable[[str, LineEditor], object] | None = None,
    aid: FieldAid = NO_AID,
) -> T | Pressed:
    """A typed answer, unless one of the wanted keys comes first. Letters are in capitals."""

    def watch(key: str, editor: LineEditor) -> object:
        if ui.console.is_pasting:  # a stray letter in a paste must not cost a hint
            return False
        if (command := keys.command(key)) in wanted:
            raise _Interrupted(command)
        return intercept and intercept(command, editor)

    try:
        return ui.ask.text(question, parse, intercept=watch, aid=aid)
    except _Interrupted as interruption:
        ui.end_question()
        return Pressed(interruption.args[0])
