"""How version 1 spelt keys. A character stands for itself, and the rest have <Names>."""

import re
from typing import NamedTuple
from unicodedata import combining, normalize

ENTER, TAB, BACKSPACE, SPACE, F2 = "<Enter>", "<Tab>", "<Backspace>", " ", "<F2>"
STEPS = {"<Up>": (-1, 0), "<Down>": (1, 0), "<Left>": (0, -1), "<Right>": (0, 1)}
TEXT = frozenset(bytes([*range(32, 127), *range(128, 255)]).decode("cp437"))  # what a field takes

_PASTE_LIMIT = 65_536
_PLACE = r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?),(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)"
_TYPOGRAPHY = str.maketrans(
    "‘’‚′“”„″‐‑–—−\t\xa0", "''''\"\"\"\"-----  ", "\ufe0e\ufe0f\ufeff\u200b"
)


class Pasted(str):
    """A key that came in a paste."""


class Pointer(NamedTuple):
    action: str  # "press", "drag" or "release"; "grab" or "pull" with another button; "over"
    row: float
    column: float

    @property
    def cell(self) -> tuple[int, int]:
        return int((self.row + 0.5) // 1), int((self.column + 0.5) // 1)


def is_click(key: str) -> bool:
    """True for a press on no button, outside any area that followed the pointer."""
    return key.startswith("<Click:")


def pointer(key: str) -> Pointer | None:
    """What the mouse did, or None for any other key. A click is a press."""
    found = re.fullmatch(f"<(?:Click:|Point:([a-z]+),){_PLACE}>", key)
    return found and Pointer(found[1] or "press", float(found[2]), float(found[3]))


def answered(key: str) -> str | None:
    """The whole answer that a click on a button gave, or None for any other key."""
    return key[len("<Answer:") : -1] if key.startswith("<Answer:") else None


def command(key: str) -> str:
    """The key, with a letter in capitals."""
    return key.upper() if len(key) == 1 and key.isascii() else key


def pasted(key: str) -> list[str] | None:
    """The keys of a paste, without its blank lines. None for any other key."""
    if not (found := re.fullmatch("<Paste:((?:[0-9a-f]{2})*)>", key)):
        return None
    text = bytes.fromhex(found[1]).decode(errors="replace")
    if len(text) >= _PASTE_LIMIT:
        return []
    *ended, last = in_dos_letters(text).replace("\r", "\n").split("\n")
    typed = [key for line in ended if line.strip() for key in (*line, ENTER)]
    return [Pasted(key) for key in (*typed, *last)]


def in_dos_letters(text: str) -> str:
    """The text with curly quotes, dashes, and accents that DOS lacks in their plain forms."""
    return "".join(
        letter
        if letter in TEXT or letter == "‼"
        else "".join(part for part in normalize("NFKD", letter) if not combining(part))
        for letter in normalize("NFC", text).translate(_TYPOGRAPHY)
    )
