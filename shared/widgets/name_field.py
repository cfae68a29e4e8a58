"""A field for a person's name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from shared.art.controls import ERASE
from shared.console import Console
from shared.saving.players import LONGEST_NAME
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, RED, WHITE, Style
from shared.screen.pastes import in_dos_letters
from shared.widgets import popup, prompt
from shared.widgets.field_aid import NO_AID, FieldAid, attached
from shared.widgets.line_editor import LineEditor
from shared.widgets.number_pad import OK, NumberPad

T = TypeVar("T")

PANEL, PANEL_KEYS = Style(WHITE, BLUE), Style(LIGHT_CYAN, BLUE)
_FIELD, _COMPLAINT = Style(BLACK, WHITE), Style(WHITE, RED)


@dataclass(frozen=True)
class NameKeyboard(NumberPad):
    """Letters for the mouse. Each word gets a capital."""

    rows: Sequence[str] = (
        "A B C D E F G H I J",
        "K L M N O P Q R S T",
        f"U V W X Y Z - {ERASE} {OK} {OK}",
    )
    ground: int = BLUE

    def key_for(self, label: str, text: str) -> str | None:
        key = super().key_for(label, text)
        return key.lower() if key == label and text[-1:].isalpha() else key


def ask_name(
    console: Console,
    row: int,
    column: int,
    complaints: Area,
    parse: Callable[[str], T],
    aid: FieldAid = NO_AID,
) -> prompt.Answer[T] | None:
    """Asks for a name, dropping accents that DOS lacks. None after Esc."""

    def complain(reason: str) -> None:
        console.fill(complaints, PANEL)
        lines = popup.wrap(reason, complaints.width)[: complaints.height]
        for at, line in enumerate(lines, complaints.top):
            console.centre(at, line, _COMPLAINT, complaints)

    def take_plain(key: str, editor: LineEditor) -> bool:
        plain = in_dos_letters(key) if keys.is_character(key) else key
        if is_changed := plain != key and plain in editor.alphabet:
            editor.press(plain)
        return is_changed or serve(key, editor)

    field = prompt.Field(row, column, LONGEST_NAME, _FIELD)
    with attached(console, aid) as serve:
        return prompt.ask(console, field, parse, complain, take_plain)
