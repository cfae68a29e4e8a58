"""The line editor: a field of fixed width, in overtype until Ins is pressed."""

from collections.abc import Callable, Collection

from shared import keys
from shared.colours import Style
from shared.console import Console
from shared.glyphs import TEXT


class LineEditor:
    def __init__(self, width: int, text: str = "", position: int = 0) -> None:
        self.width = width
        self.position = min(position, width - 1)
        self.inserting = False
        self._letters = list(text.ljust(width))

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
                console.cursor = (row, column + self.position)
                key = console.key()
                if intercept and intercept(key):
                    continue
                if key in ends:
                    return key
                if keys.is_character(key) and key not in TEXT:
                    complain("That character is not in the DOS character set (code page 437).")
                elif key not in tuple(ignored):
                    self.press(key)
        finally:
            console.cursor = None
