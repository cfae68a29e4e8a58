"""A field for a person's name."""

from collections.abc import Callable
from typing import TypeVar

from shared.console import Console
from shared.saving.players import LONGEST_NAME
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, LIGHT_CYAN, RED, WHITE, Style
from shared.screen.pastes import in_dos_letters
from shared.widgets import popup, prompt
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

PANEL, PANEL_KEYS = Style(WHITE, BLUE), Style(LIGHT_CYAN, BLUE)
_FIELD, _COMPLAINT = Style(BLACK, WHITE), Style(WHITE, RED)


def ask_name(
    console: Console, row: int, column: int, complaints: Area, parse: Callable[[str], T]
) -> prompt.Answer[T] | None:
    """None after Esc. A letter with an accent that DOS lacked is taken without it."""

    def complain(reason: str) -> None:
        console.fill(complaints, PANEL)
        lines = popup.wrap(reason, complaints.width)[: complaints.height]
        for at, line in enumerate(lines, complaints.top):
            console.centre(at, line, _COMPLAINT, complaints)

    def take_plain(key: str, editor: LineEditor) -> bool:
        plain = in_dos_letters(key) if keys.is_character(key) else key
        if is_changed := plain != key and plain in editor.alphabet:
            editor.press(plain)
        return is_changed

    field = prompt.Field(row, column, LONGEST_NAME, _FIELD)
    return prompt.ask(console, field, parse, complain, take_plain)
