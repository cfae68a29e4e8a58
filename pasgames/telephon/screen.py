"""The telephone, whose keys take clicks, and the words beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from textwrap import wrap

from pasgames.kit.ui import UI
from pasgames.telephon import pictures
from pasgames.telephon.pictures import GLASS, RED
from pasgames.telephon.rules import LETTERS, patterns
from shared.art.controls import ERASE
from shared.console import Console
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, CYAN, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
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


_WORDS, LIST = Area(2, 28, 9, 52), Area(11, 28, 11, 52)
PHONE = Phone({str(digit): letters for digit, letters in enumerate(LETTERS)})


def draw_boxes(ui: UI) -> None:
    ui.console.box(_WORDS, Style(YELLOW), SINGLE, "Words")
    ui.console.box(LIST, Style(CYAN), SINGLE, "Spellings")


def in_columns(digits: str) -> Iterator[str]:
    found = patterns(digits)
    while line := list(islice(found, (LIST.width - 2) // (len(digits) + 2))):
        yield "  ".join(line)


def draw_words(ui: UI, finds: list[str]) -> None:
    room = _WORDS.inset(1, 2)
    if not finds:
        ui.console.centre(room.top + 3, "It spells no word that I know.", Style(GREY), room)
        return
    is_large = sum(6 if letter in "MVWXY" else 5 for letter in finds[0]) <= room.width + 2
    if is_large:
        ui.large(_WORDS.inset(1, 1), finds[0], Style(YELLOW))
    top = room.top + 3 if is_large else room.top
    lines = wrap(
        "  ".join(finds),
        room.width,
        break_on_hyphens=False,
        max_lines=room.bottom + 1 - top,
        placeholder=" ...",
    )
    ui.console.write_lines(top, room.left, lines, Style(LIGHT_GREEN))
