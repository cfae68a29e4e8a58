"""The line editor: a field of fixed width, in overtype until Ins is pressed."""

from collections.abc import Callable, Collection, Hashable

from shared.console import Console
from shared.screen import keys
from shared.screen.colours import Style
from shared.screen.glyphs import TEXT
from shared.screen.pastes import PASTE_LIMIT, TOO_LONG, Pasted


class LineEditor:
    def __init__(self, width: int, text: str = "", position: int = 0) -> None:
        self.width = width
        self.position = min(position, width - 1)
        self.inserting = False
        self.kind: Hashable = None  # the lines of a paste fill fields of one kind
        self.alphabet = TEXT
        self.lost = ""  # why some of a paste was left out, if any was
        self._letters, self._room = list(text.ljust(width)), width
        self._has_filled_last_column = False

    @property
    def text(self) -> str:
        return "".join(self._letters).rstrip(" ")

    def press(self, key: str) -> None:
        last = self.width - 1
        if keys.is_character(key):
            if self.inserting:
                self._letters.insert(self.position, key)
                self._letters.pop()
            else:
                self._letters[self.position] = key
            self.position = min(self.position + 1, last)
        elif key == keys.DELETE or (key == keys.BACKSPACE and self.position):
            self.position -= key == keys.BACKSPACE
            del self._letters[self.position]
            self._letters.append(" ")
        elif key == keys.INSERT:
            self.inserting = not self.inserting
        else:
            moves = {keys.LEFT: self.position - 1, keys.RIGHT: self.position + 1}
            moves |= {keys.HOME: 0, keys.END: len(self.text)}
            self.position = max(0, min(moves.get(key, self.position), last))

    def text_after(self, key: str) -> str:
        """What the field would hold if this key came next."""
        coming = LineEditor(self.width, self.text, self.position)
        coming.inserting = self.inserting
        if not self._objection(key):
            coming.press(key)
        return coming.text

    def _is_full(self) -> bool:
        """Whether a paste has filled the field. Typing overwrites its last column, as in 1988."""
        return self._has_filled_last_column or (self.inserting and len(self.text) == self.width)

    def set_text(self, text: str) -> None:
        self._letters = list(text[: self.width].ljust(self.width))
        self.position = min(len(text), self.width - 1)

    def _objection(self, key: str) -> str:
        if key is TOO_LONG:
            return f"A paste may have up to {PASTE_LIMIT - 1:,} characters, so none was taken."
        if not keys.is_character(key):
            return ""
        if key not in self.alphabet:
            return "That character is not in the DOS character set (code page 437)."
        if isinstance(key, Pasted) and self._is_full():
            return f"The paste was cut: there is room for only {self._room} characters."
        return ""

    def run(
        self,
        console: Console,
        place: tuple[int, int],
        style: Style,
        complain: Callable[[str], object],
        ends: Collection[str] = (keys.ENTER, keys.ESCAPE),
        ignored: str = "",
        intercept: Callable[[str], object] | None = None,
    ) -> str:
        """Edit until one of the ending keys, which is returned.

        `intercept` sees each key first, and returns true if it has dealt with it.
        """
        row, column = place
        try:
            while True:
                console.write(row, column, self.text.ljust(self.width), style)
                console.cursor, console.field_kind = (row, column + self.position), self.kind
                key = console.key()
                if intercept and intercept(key):
                    continue
                if (clicked := keys.answered(key)) is not None:
                    self.set_text(clicked)
                    return keys.ENTER
                if key in ends:
                    return key
                if objection := self._objection(key):
                    self.lost = objection if isinstance(key, Pasted) else self.lost
                    complain(objection)
                elif key not in tuple(ignored):
                    at_the_end = self.position == self.width - 1
                    self._has_filled_last_column = at_the_end and keys.is_character(key)
                    self.press(key)
        finally:
            console.cursor = console.field_kind = None
