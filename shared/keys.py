"""Keys are strings: a printable character stands for itself, and the rest have <Names>."""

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

_CLICK = "<Click:"


def click(row: int, column: int) -> str:
    return f"{_CLICK}{row},{column}>"


def clicked_at(key: str) -> tuple[int, int] | None:
    """The row and column of a mouse click, or None for any other key."""
    if not key.startswith(_CLICK):
        return None
    row, column = key[len(_CLICK) : -1].split(",")
    return int(row), int(column)


def is_character(key: str) -> bool:
    return len(key) == 1


def command(key: str) -> str:
    """The key with a letter in capitals, for commands that work in either case."""
    return key.upper() if is_character(key) and key.isascii() else key
