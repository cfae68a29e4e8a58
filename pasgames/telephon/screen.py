"""The telephone, whose keys take clicks, and the words beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from pasgames.kit.ui import UI
from pasgames.telephon import pictures
from pasgames.telephon.pictures import GLASS, RED
from pasgames.telephon.rules import LETTERS
from shared.art.controls import ERASE
from shared.art.lettering import lettering
from shared.console import Console
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.field_aid import FieldAid
from shared.widgets.number_pad import OK, NumberPad
from shared.widgets.push_button import GO, GOLD, IVORY, draw_button

_CASE, _DISPLAY, _KEYS = Area(2, 2, 20, 25), Area(4, 4, 2, 21), Area(7, 4, 12, 21)
_ROWS = ("1 2 3", "4 5 6", "7 8 9", f"{ERASE} 0 {OK}")


@dataclass(frozen=True)
class Phone(FieldAid):
    letters: Mapping[str, str]  # by their digit

    def draw_case(self, console: Console) -> None:
        console.fill(_CASE, Style(WHITE, RED))
        console.centre(_CASE.top, "▬" * 7, Style(BLACK, RED), _CASE)
        console.centre(_CASE.bottom - 1, "• • • • •", Style(BLACK, RED), _CASE)
        console.cover(Art(_CASE, pictures.case))

    def draw(self, console: Console, text: str) -> None:
        self._show(console, "".join(it for it in text if it in self.letters))
        NumberPad(_KEYS, _ROWS, RED, self.letters).draw(console, text)

    def draw_dialled(self, console: Console, digits: str, hang_up: str) -> None:
        """The number's keys are lit, and the one that can be pressed gives `hang_up`."""
        self._show(console, digits)
        for place, digit in enumerate("123456789 0"):
            area = Area(_KEYS.top + place // 3 * 3, _KEYS.left + place % 3 * 7, 3, 7)
            console.fill(area, Style(WHITE, RED))
            if digit in self.letters:
                colour = GOLD if digit in digits else IVORY
                draw_button(console, area, digit, digit, RED, colour, self.letters[digit])
        console.forget_buttons()
        draw_button(console, area._replace(left=area.right + 1), "New", hang_up, RED, GO, "number")

    def _show(self, console: Console, digits: str) -> None:
        console.fill(_DISPLAY, Style(BLACK, GLASS))
        console.centre(_DISPLAY.top, digits, Style(BLACK, GLASS), _DISPLAY)
        console.cover(Art(_DISPLAY, pictures.display, (digits,), RED))


_PANEL, LIST = Area(2, 28, 20, 52), Area(3, 30, 18, 48)
_OFFER = Area(18, 43, 3, 22)
PHONE = Phone({str(digit): letters for digit, letters in enumerate(LETTERS)})


def draw_panel(console: Console, title: str) -> None:
    console.box(_PANEL, Style(YELLOW), SINGLE, title)


def offer_spellings(console: Console) -> None:
    draw_button(console, _OFFER, "Every spelling", "L")


def in_columns(words: Iterator[str], width: int) -> Iterator[str]:
    """Lines of as many words of this width as fit the panel."""
    while line := list(islice(words, (LIST.width + 2) // (width + 2))):
        yield "  ".join(word.ljust(width) for word in line).rstrip()


def draw_words(ui: UI, finds: list[str], otherwise: str) -> None:
    """The best in large letters if it fits, and then as many as there is room for."""
    console = ui.console
    draw_panel(console, "Words")
    if not finds:
        console.centre(LIST.top + 8, otherwise, Style(GREY), LIST)
        return
    top = LIST.top
    if len(lettering(finds[0], YELLOW)[0]) <= LIST.width + 2:
        ui.large(_PANEL.inset(2, 1), finds[0], Style(YELLOW))
        top += 5
    lines, room = list(in_columns(iter(finds), max(map(len, finds)))), _OFFER.top - top
    if len(lines) > room:
        lines = lines[: room - 1]
        console.write(_OFFER.top - 1, LIST.left, "and more, which --words lists", Style(GREY))
    console.write_lines(top, LIST.left, lines, Style(LIGHT_GREEN))
