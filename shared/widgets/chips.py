"""A row of chips, for making a bet with the mouse. Each click adds a chip to the field."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shared.art.chips import chip
from shared.console import Console
from shared.errors import Refused
from shared.money import parse_cents
from shared.screen import keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, DARK_GREY, WHITE, Style, is_light, rgb
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, draw_button

# The house's chips, by their worth in cents.
COLOURS = {
    1: rgb(190, 110, 60),
    5: rgb(190, 190, 205),
    10: rgb(90, 200, 220),
    25: rgb(240, 140, 190),
    100: rgb(238, 236, 226),
    200: rgb(244, 196, 48),
    500: rgb(208, 28, 40),
    1000: rgb(36, 80, 200),
    2500: rgb(20, 150, 70),
    10_000: rgb(52, 52, 64),
    50_000: rgb(138, 60, 192),
    100_000: rgb(240, 135, 0),
    500_000: rgb(130, 80, 40),
}
_BUTTON_WIDTH = 8


def label_of(cents: int) -> str:
    if cents < 100:
        return f".{cents:02}"
    return f"{cents // 100}" if cents < 100_000 else f"{cents // 100_000}K"


def change_for(cents: int) -> list[tuple[int, int]]:
    """The chips that make the amount: a colour and a count for each pile, richest first."""
    piles = []
    for worth in sorted(COLOURS, reverse=True):
        count, cents = divmod(cents, worth)
        piles += [(COLOURS[worth], count)] if count else []
    return piles


def draw_chip(console: Console, area: Area, cents: int, ground: int, is_live: bool = True) -> None:
    colour, face = COLOURS[cents], area._replace(width=area.width - 1)
    style = Style(BLACK if is_light(colour) else WHITE, colour)
    style = style if is_live else Style(DARK_GREY, ground)
    console.fill(area, Style(WHITE, ground))
    middle = area.top + (area.height - 1) // 2
    has_edges = console.display.has_half_blocks and not console.display.monochrome
    shape = " {} " if area.height > 2 and has_edges else "({})"
    console.write(middle, face.left, shape.format(label_of(cents).center(face.width - 2)), style)
    for row, edge in ((middle - 1, "▄"), (middle + 1, "▀")):
        if has_edges and area.contains(row, area.left):
            console.write(row, face.left + 1, edge * (face.width - 2), Style(style.bg, ground))
    console.cover(Art(area, chip, (label_of(cents), colour, is_live), ground))


@dataclass(frozen=True)
class Chips(FieldAid):
    """A row of chips, one to three rows high: 6 or 7 columns each, and 16 for two buttons."""

    area: Area
    worths: Sequence[int]  # in cents, from COLOURS
    most: int  # a chip that would pass this makes the bet just this
    ground: int = BLACK
    labels: tuple[str, str] = ("Clear", "Bet")
    if_empty: str = ""  # the second button's label, where Enter alone means something
    on_move: Callable[[int], object] | None = None  # is told the cents, and may redraw the picture

    def draw(self, console: Console, text: str = "") -> None:
        top, left, height, width = self.area
        pitch = min(7, (width - 2 * _BUTTON_WIDTH) // len(self.worths))
        has_room = cents_in(text) < self.most
        if self.on_move:
            self.on_move(min(self.most, cents_in(text)))
        console.fill(self.area, Style(WHITE, self.ground))
        for place, cents in enumerate(self.worths):
            area = Area(top, left + place * pitch, height, pitch)
            draw_chip(console, area, cents, self.ground, has_room)
            if has_room:
                console.button(area, _key_of(cents))
        clear = Area(top, self.area.right + 1 - 2 * _BUTTON_WIDTH, height, _BUTTON_WIDTH)
        draw_button(console, clear, self.labels[0], _key_of(0) if text else None, self.ground)
        bet = clear._replace(left=clear.right + 1)
        label = self.labels[1] if text else self.if_empty
        draw_button(console, bet, label or self.labels[1], label and keys.ENTER, self.ground, GO)

    def edited(self, key: str, text: str) -> str | None:
        for cents in self.worths:
            if key == _key_of(cents):
                whole, part = divmod(min(self.most, cents_in(text) + cents), 100)
                return f"{whole}.{part:02}" if part else f"{whole}"
        return "" if key == _key_of(0) else None


def cents_in(text: str) -> int:
    """The amount that the text gives, or 0 if it gives none."""
    try:
        return parse_cents(text)
    except Refused:
        return 0


def _key_of(cents: int) -> str:
    return f"<Chip:{cents}>"
