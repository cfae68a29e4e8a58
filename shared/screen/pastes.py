"""Deals a paste out: a line to each field of one kind, and nothing to anything else."""

from collections import deque
from collections.abc import Hashable

from shared.screen import keys
from shared.screen.glyphs import GLYPHS, without_accents

PASTE_LIMIT = 65_536


class Pasted(str):
    """A key that came from the clipboard. It is text for a field, never a command."""


TOO_LONG = Pasted("<Paste too long>")
_TYPOGRAPHY = str.maketrans(
    "‘’‚′“”„″‐‑–—−\t\xa0", "''''\"\"\"\"-----  ", "\ufe0e\ufe0f\ufeff\u200b"
)


def in_dos_letters(text: str) -> str:
    """The text with curly quotes, dashes, and accents that DOS lacks in plain forms."""
    if text.isascii() and text.isprintable():  # the tables of Unicode take a megabyte
        return text
    from unicodedata import normalize

    letters = normalize("NFC", text).translate(_TYPOGRAPHY)
    return "".join(it if it in GLYPHS else without_accents(it) for it in letters)


class Paste:
    def __init__(self, text: str = "") -> None:
        self._keys: deque[str] = deque()
        self._kind: Hashable = None
        if len(text) >= PASTE_LIMIT:
            self._keys.append(TOO_LONG)
        elif text:
            *ended, last = in_dos_letters(text).replace("\r", "\n").split("\n")
            for line in filter(str.strip, ended):  # an empty line would end a list, or a program
                self._keys += map(Pasted, [*line, keys.ENTER])
            self._keys += map(Pasted, last)

    def __bool__(self) -> bool:
        return bool(self._keys)

    def next_key(self, kind: Hashable) -> str | None:
        """The paste's next key, for a field of this kind. Any other wait ends the paste."""
        self._kind = self._kind or kind
        if kind is None or kind != self._kind:
            self._keys.clear()
        return self._keys.popleft() if self._keys else None
