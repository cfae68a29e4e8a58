"""The control sequences that a terminal is sent, and those that its keys send."""

import io
import os
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from shared.screen import keys
from shared.screen.colours import GREY, TRUE_WHITE, WHITE, Style, channels, nearest_256
from shared.screen.display import Display

_DOS_TO_ANSI = (0, 4, 2, 6, 1, 5, 3, 7)

# Terminals send these whatever their description says, depending on the keypad's mode.
COMMON_KEYS = {
    **{f"\x1bO{letter}": key for letter, key in zip("PQRS", keys.FUNCTION_KEYS, strict=False)},
    **{f"\x1b[[{letter}": key for letter, key in zip("ABCDE", keys.FUNCTION_KEYS, strict=False)},
    **{
        f"\x1b[{number}~": key
        for number, key in zip(
            (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), keys.FUNCTION_KEYS, strict=True
        )
    },
    **dict.fromkeys(("\x1b[1~", "\x1b[7~", "\x1b[H", "\x1bOH"), keys.HOME),
    **dict.fromkeys(("\x1b[4~", "\x1b[8~", "\x1b[F", "\x1bOF", "\x1b[K"), keys.END),
    "\x1b[2~": keys.INSERT,
    "\x1b[3~": keys.DELETE,
    "\x1b[5~": keys.PAGE_UP,
    "\x1b[6~": keys.PAGE_DOWN,
    "\x1bOM": keys.ENTER,
    **{
        f"\x1b{mode}{letter}": key
        for mode in "[O"
        for letter, key in zip("ABDC", keys.STEPS, strict=True)
    },
    **{
        f"\x1bO{letter}": key
        for letter, key in zip("pqrstuvwxyjkmno", "0123456789*+-./", strict=True)
    },
}

# These take plain ANSI, so nobody need wait a tenth of a second for blessed to say so.
_ANSI_TERMINALS = (
    *("xterm", "screen", "tmux", "putty", "rxvt", "vte", "gnome", "konsole", "linux", "alacritty"),
    *("foot", "wezterm", "mlterm"),
)


class Codes(NamedTuple):
    """A terminal's codes for the cursor and for clearing. The defaults are plain ANSI."""

    move: Callable[[int, int], str] = lambda row, column: f"\x1b[{row + 1};{column + 1}H"
    clear: str = "\x1b[H\x1b[2J"
    show_cursor: str = "\x1b[?25h"
    hide_cursor: str = "\x1b[?25l"


def codes_from_blessed() -> tuple[Codes, dict[str, str]]:
    """The codes and key sequences of the terminal named by TERM. This takes a tenth of a second."""
    import blessed
    from blessed.keyboard import get_keyboard_sequences

    # Under NO_COLOR blessed would drop cursor movement too.
    no_color = os.environ.pop("NO_COLOR", None)
    try:
        # Given a stream that is not the terminal, blessed sends no queries and waits for none.
        terminal = blessed.Terminal(stream=io.StringIO(), force_styling=True)
    finally:
        if no_color is not None:
            os.environ["NO_COLOR"] = no_color

    spelling = {keys.PAGE_DOWN: "PGDOWN"}
    wanted = {
        getattr(terminal, f"KEY_{spelling.get(key, key[1:-1].upper())}"): key for key in keys.NAMED
    }
    sequences = {
        sequence: wanted[code]
        for sequence, code in get_keyboard_sequences(terminal).items()
        if code in wanted and sequence.startswith("\x1b")
    }
    codes = plain = Codes()
    if terminal.move_yx(0, 0):
        codes = Codes(
            move=cache(lambda row, column: str(terminal.move_yx(row, column))),
            clear=terminal.clear or plain.clear,
            show_cursor=terminal.normal_cursor or plain.show_cursor,
            hide_cursor=terminal.hide_cursor or plain.hide_cursor,
        )
    return codes, sequences | COMMON_KEYS


def codes_for_term() -> Codes:
    is_ansi = os.environ.get("TERM", "").startswith(_ANSI_TERMINALS)
    return Codes() if is_ansi else cached_from_blessed()[0]


cached_from_blessed = cache(codes_from_blessed)


@cache
def change_style(old: Style | None, new: Style, display: Display) -> str:
    """The shortest sequence that takes the terminal from one style to another."""
    if display.monochrome and TRUE_WHITE in new[:2]:
        return "\x1b[0;30;107m" if new.bg == TRUE_WHITE else "\x1b[0;97;40m"
    if display.monochrome:
        return "\x1b[0;7m" if new.bg == GREY else "\x1b[0;1m" if new.fg == WHITE else "\x1b[0m"
    parts = []
    if display.charset == "cp437" and display.depth == "16":
        # DOS terminals make ink bright with bold, and some know no bright paper.
        parts = ["0;1" if new.fg > GREY else "0", _colour(new.fg % 8, 30, "16")]
        parts += dict.fromkeys(_colour(paper, 40, "16") for paper in (new.bg % 8, new.bg))
    else:
        if old is None or old.fg != new.fg:
            parts.append(_colour(new.fg, 30, display.depth))
        if old is None or old.bg != new.bg:
            parts.append(_colour(new.bg, 40, display.depth))
    return f"\x1b[{';'.join(parts)}m"


def _colour(colour: int, base: int, depth: str) -> str:
    if depth == "true":
        return "{};2;{};{};{}".format(base + 8, *channels(colour))
    if depth == "256":
        return f"{base + 8};5;{nearest_256(colour)}"
    return str(base + _DOS_TO_ANSI[colour % 8] + (60 if colour > GREY else 0))
