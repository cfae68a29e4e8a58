"""Keys are strings: a printable character stands for itself, and the rest have <Names>."""

from typing import NamedTuple

ENTER, ESCAPE, TAB, BACKSPACE = "<Enter>", "<Escape>", "<Tab>", "<Backspace>"
UP, DOWN, LEFT, RIGHT = "<Up>", "<Down>", "<Left>", "<Right>"
HOME, END, PAGE_UP, PAGE_DOWN = "<Home>", "<End>", "<PgUp>", "<PgDn>"
INSERT, DELETE = "<Insert>", "<Delete>"
FUNCTION_KEYS = tuple(f"<F{number}>" for number in range(1, 13))
F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 = FUNCTION_KEYS
SPACE = " "

NAMED = (
    *(ENTER, ESCAPE, TAB, BACKSPACE, UP, DOWN, LEFT, RIGHT),
    *(HOME, END, PAGE_UP, PAGE_DOWN, INSERT, DELETE, *FUNCTION_KEYS),
)
STEPS = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}


class _LineFeed(str):
    """Ctrl-J. Scripts and some keyboards send it for Enter, so it equals ENTER."""


LINE_FEED = _LineFeed(ENTER)
# By the byte that each sends. They do nothing but count as "any key".
CONTROL_LETTERS = {chr(ord(letter) - 64): f"<Ctrl-{letter}>" for letter in "ABDEFGKLNOPQRSTUVWXY"}

_CLICK, _PASTE, _ANSWER, _POINT = "<Click:", "<Paste:", "<Answer:", "<Point:"

PRESS, DRAG, RELEASE = "press", "drag", "release"  # the left button
GRAB, PULL = "grab", "pull"  # the others
OVER, WHEEL_UP, WHEEL_DOWN = "over", "up", "down"
ACTIONS = (PRESS, DRAG, RELEASE, GRAB, PULL, OVER)  # those that reach a program


class Pointer(NamedTuple):
    """What the mouse did, and where. Cell 3 reaches from 2.5 to 3.5 in the window."""

    action: str
    row: float
    column: float

    @property
    def cell(self) -> tuple[int, int]:
        return int((self.row + 0.5) // 1), int((self.column + 0.5) // 1)


def click(row: int, column: int) -> str:
    return f"{_CLICK}{row},{column}>"


def clicked_at(key: str) -> tuple[int, int] | None:
    """The row and column of a mouse click, or None for any other key."""
    if not key.startswith(_CLICK):
        return None
    row, column = key[len(_CLICK) : -1].split(",")
    return int(row), int(column)


def point(action: str, row: float, column: float) -> str:
    return f"{_POINT}{action},{round(row, 2):g},{round(column, 2):g}>"


def pointer(key: str) -> Pointer | None:
    """What the mouse did, or None for a key of the keyboard. A click is a press."""
    if not key.startswith(_POINT):
        return (place := clicked_at(key)) and Pointer(PRESS, *place)
    action, row, column = key[len(_POINT) : -1].split(",")
    return Pointer(action, float(row), float(column))


def is_motion(key: str) -> bool:
    """Whether this is a move or a release of the mouse, which is not "any key"."""
    found = pointer(key)
    return found is not None and found.action in (OVER, DRAG, PULL, RELEASE)


def is_character(key: str) -> bool:
    return len(key) == 1


def command(key: str) -> str:
    """The key with a letter in capitals, for commands that work in either case."""
    return key.upper() if is_character(key) and key.isascii() else key


def paste(text: str) -> str:
    """A whole paste as one key, spelt so that a replay can hold it."""
    return f"{_PASTE}{text.encode(errors='replace').hex()}>"


def pasted(key: str) -> str | None:
    if not key.startswith(_PASTE):
        return None
    return bytes.fromhex(key[len(_PASTE) : -1]).decode(errors="replace")


def answer(value: object) -> str:
    """What a click on a number or a cell stands for. A field takes it as typed and entered."""
    return f"{_ANSWER}{value}>"


def answered(key: str) -> str | None:
    return key[len(_ANSWER) : -1] if key.startswith(_ANSWER) else None


def wheel(can_go_up: bool, can_go_down: bool) -> tuple[str, str]:
    """The keys that the wheel gives over a list. At an end it gives none."""
    return UP if can_go_up else "", DOWN if can_go_down else ""
