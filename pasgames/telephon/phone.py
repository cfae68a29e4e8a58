"""The telephone that is drawn beside the words. Its keys take clicks."""

from collections.abc import Mapping
from dataclasses import dataclass

from shared.art.controls import ERASE, fitted_label
from shared.art.svg import INK, hex_of, slab
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, WHITE, Style, rgb
from shared.widgets.field_aid import FieldAid
from shared.widgets.number_pad import OK, NumberPad
from shared.widgets.push_button import GO, GOLD, IVORY, draw_button

_CASE, _WINDOW, _KEYS = Area(2, 2, 20, 25), Area(4, 4, 2, 21), Area(7, 4, 12, 21)
_ROWS = ("1 2 3", "4 5 6", "7 8 9", f"{ERASE} 0 {OK}")
_RED, _GLASS = rgb(190, 36, 40), rgb(176, 208, 150)


def _case(width: int, height: int) -> str:
    unit = width / 50
    body = slab(0, 0, width, height, 7 * unit, hex_of(_RED, -0.45))
    body += slab(unit, unit / 2, 48 * unit, height - 2 * unit, 6 * unit, hex_of(_RED))
    body += slab(16 * unit, height * 0.042, 18 * unit, 1.6 * unit, 0.8 * unit, INK)
    for row, holes in enumerate((5, 7, 5)):
        for hole in range(holes):
            x, y = (25.5 + 3 * hole - 1.5 * holes + 0.4) * unit, height * (0.88 + 0.028 * row)
            body += slab(x, y, 1.2 * unit, 1.2 * unit, 0.6 * unit, INK)
    return body


def _window(width: int, height: int, digits: str) -> str:
    rim = height / 14
    body = slab(0, 0, width, height, 3 * rim, INK)
    body += slab(rim, rim, width - 2 * rim, height - 2 * rim, 2 * rim, hex_of(_GLASS))
    return body + fitted_label(digits, "#232", width / 2, height / 2, width * 0.86, height * 0.48)


@dataclass(frozen=True)
class Phone(FieldAid):
    letters: Mapping[str, str]  # by their digit

    def draw_case(self, console: Console) -> None:
        console.fill(_CASE, Style(WHITE, _RED))
        console.centre(_CASE.top, "▬" * 7, Style(BLACK, _RED), _CASE)
        console.centre(_CASE.bottom - 1, "• • • • •", Style(BLACK, _RED), _CASE)
        console.cover(Art(_CASE, _case))

    def draw(self, console: Console, text: str) -> None:
        self._show(console, "".join(it for it in text if it in self.letters))
        NumberPad(_KEYS, _ROWS, _RED, self.letters).draw(console, text)

    def draw_dialled(self, console: Console, digits: str, hang_up: str) -> None:
        """The number's keys are lit, and the one that can be pressed gives `hang_up`."""
        self._show(console, digits)
        for place, digit in enumerate("123456789 0"):
            area = Area(_KEYS.top + place // 3 * 3, _KEYS.left + place % 3 * 7, 3, 7)
            console.fill(area, Style(WHITE, _RED))
            if digit in self.letters:
                colour = GOLD if digit in digits else IVORY
                draw_button(console, area, digit, digit, _RED, colour, self.letters[digit])
        console.forget_buttons()
        draw_button(console, area._replace(left=area.right + 1), "New", hang_up, _RED, GO, "number")

    def _show(self, console: Console, digits: str) -> None:
        console.fill(_WINDOW, Style(BLACK, _GLASS))
        console.centre(_WINDOW.top, digits, Style(BLACK, _GLASS), _WINDOW)
        console.cover(Art(_WINDOW, _window, (digits,), _RED))
