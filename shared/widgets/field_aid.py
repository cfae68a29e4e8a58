"""Something beside a field with which the mouse fills it. Typing goes on as without it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from shared.console import Console
from shared.screen import keys
from shared.widgets.line_editor import LineEditor


class FieldAid:
    """The base of the aids. An aid keeps no state but the field's text."""

    def draw(self, console: Console, text: str) -> None:
        """Draws the aid as it looks while the field holds this text."""

    def edited(self, key: str, text: str) -> str | None:
        """What the field is to hold after this key, or None if the key is not the aid's own."""
        return None

    def listening(self, console: Console) -> AbstractContextManager[object]:
        return nullcontext()


NO_AID = FieldAid()


@contextmanager
def attached(
    console: Console, aid: FieldAid, text: str = ""
) -> Iterator[Callable[[str, LineEditor], bool]]:
    """Draws the aid, and gives the `intercept` for prompt.ask. The aid stays until drawn over."""

    def intercept(key: str, editor: LineEditor) -> bool:
        if (edited := aid.edited(key, editor.text)) is not None:
            editor.set_text(edited)
        elif key == keys.ENTER:  # it changes no text, and has enough to draw besides
            return False
        if not console.is_pasting:  # or else nobody would see it
            aid.draw(console, editor.text_after(key))  # the editor has yet to see a typed key
        return edited is not None

    aid.draw(console, text)
    with aid.listening(console):
        yield intercept
