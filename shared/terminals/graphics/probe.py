"""Asks a terminal how it shows pictures. Replies are taken as they come, and never waited for."""

import re
from collections.abc import Mapping

from shared.screen.display import Display

Size = tuple[int, int]

# Every terminal answers the last of these, so that reply ends a round of questions.
_ASK_NAME, _ASK_CELL, _ASK_FEATURES = "\x1b[>q", "\x1b[16t", "\x1b[c"
# Other terminals print the first of these, or take the second as an order to scroll.
_ASK_KITTY, _ASK_COLOURS = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\", "\x1b[?1;1;0S"
_KITTY_NAME = re.compile(r"\x1bP>\|(kitty|ghostty|wezterm|konsole|iterm2)", re.IGNORECASE)
_KITTY_OK = "\x1b_Gi=31;OK\x1b\\"
_CELL = re.compile(r"\x1b\[6;([0-9]{1,4});([0-9]{1,4})t")
_COLOURS = re.compile(r"\x1b\[\?1;0;([0-9]{1,9})S")
_FEATURES = re.compile(r"\x1b\[\?([0-9;]*)c")
_SIXEL_FEATURE, _FEWEST_COLOURS = "4", 16
_CELL_WIDTHS, _CELL_HEIGHTS = range(4, 37), range(8, 73)  # beyond these, too slow to draw
_USUAL_CELL = 10, 20


def is_worth_asking(display: Display, environment: Mapping[str, str]) -> bool:
    """False where pictures cannot work, where a question would show, or where they may be slow."""
    return not (
        display.charset != "utf8"
        or display.depth in ("mono", "16")
        or any(map(environment.get, ("TMUX", "STY", "SSH_CONNECTION", "SSH_TTY")))
        or environment.get("TERM", "").startswith(("tmux", "screen", "linux", "dumb"))
        or environment.get("TERM_PROGRAM") == "Apple_Terminal"
    )


class Probe:
    def __init__(self, choice: str) -> None:
        """`choice` is "auto", or the protocol to use whatever the terminal says."""
        self.protocol = None if choice == "auto" else choice
        self.colours = 256  # in one sixel picture
        self.is_reply_due = False
        self._questions = "" if self.protocol else _ASK_NAME + _ASK_CELL
        self._is_choosing, self._round = self.protocol is None, 0
        self._cell: Size | None = None
        self._may_be_kitty = self._is_kitty = False

    def questions(self) -> str:
        """What to send the terminal now, if anything."""
        if self.is_reply_due or not self._questions:
            return ""
        questions, self._questions, self.is_reply_due = self._questions, "", True
        self._round += 1
        return questions + _ASK_FEATURES

    def hear(self, reply: str) -> None:
        if not self.is_reply_due:
            return
        self._may_be_kitty |= bool(_KITTY_NAME.match(reply))
        self._is_kitty |= reply == _KITTY_OK
        if cell := _CELL.fullmatch(reply):
            self._cell = int(cell[2]), int(cell[1])
        elif colours := _COLOURS.fullmatch(reply):
            self.colours = int(colours[1])
        elif features := _FEATURES.fullmatch(reply):
            self.is_reply_due = False
            if self._is_choosing:
                self._choose(has_sixel=_SIXEL_FEATURE in features[1].split(";")[1:])

    def _choose(self, has_sixel: bool) -> None:
        if self._round == 1:
            self._questions = _ASK_KITTY if self._may_be_kitty else ""
            self._questions += _ASK_COLOURS if has_sixel else ""
            return
        self._is_choosing = False
        if self._is_kitty:
            self.protocol = "kitty"
        elif has_sixel and self.colours >= _FEWEST_COLOURS:
            self.protocol = "sixel"

    def ask_cell_again(self) -> None:
        """For after a resize, which may have come of a change of font."""
        if self.protocol:
            self._cell, self._questions = None, _ASK_CELL

    def cell_size(self, from_system: Size) -> Size | None:
        """A cell's width and height in pixels. kitty's protocol scales, so it can do with less."""
        for width, height in filter(None, (from_system, self._cell)):
            if self.protocol == "kitty":
                times = height // _CELL_HEIGHTS.stop + 1
                width, height = width // times, height // times
            if width in _CELL_WIDTHS and height in _CELL_HEIGHTS:
                return width, height
        return _USUAL_CELL if self.protocol == "kitty" else None
