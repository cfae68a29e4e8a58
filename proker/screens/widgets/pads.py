"""Keys on the screen, with which the mouse types a number or a name."""

from shared.art.controls import ERASE
from shared.screen.cells import Area
from shared.screen.colours import GREY
from shared.widgets.number_pad import OK, NumberPad


def digit_pad(area: Area) -> NumberPad:
    return NumberPad(area, (f"1 2 3 4 5 {ERASE}", "6 7 8 9 0"), GREY)


def money_pad(area: Area, ground: int = GREY) -> NumberPad:
    return NumberPad(area, ("1 2 3 4 5", "6 7 8 9 0", f". {ERASE} {ERASE} {OK} {OK}"), ground)


def card_pad(area: Area) -> NumberPad:
    suits = f"♠ ♠ ♥ ♥ ♦ ♦ ♣ ♣ {ERASE} {ERASE} {OK} {OK} {OK}"
    return NumberPad(area, ("2 3 4 5 6 7 8 9 T J Q K A", suits), GREY)


def letter_pad(area: Area) -> NumberPad:
    """Letters and digits, on three rows or on four, whichever the area's height suits."""
    labels = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-", ERASE, OK, OK]
    across = 14 if area.height == 3 else 10
    rows = [" ".join(labels[first : first + across]) for first in range(0, len(labels), across)]
    return NumberPad(area, rows, GREY)
