"""Dice, and how they tumble."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.art.dice import PIPS, die
from shared.art.pixels import Canvas, Picture, paint
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, WHITE, Style
from shared.screen.sprites import Sprite

_FRAMES, _FRAME_SECONDS = 6, 0.08
_TUMBLES = ((2, 75), (6, 50), (3, 25), (5, 70), (1, 45), (4, 20))  # a face, and how it is turned


class Tray(NamedTuple):
    """Where a row of dice lies."""

    row: int
    column: int
    ground: int = BLACK
    small: bool = False

    @property
    def size(self) -> int:
        return 7 if self.small else 12

    def left_of(self, place: int) -> int:
        return self.column + place * (self.size + 2)

    def area_of(self, place: int) -> Area:
        return Area(self.row, self.left_of(place), (self.size + 1) // 2, self.size)


def roll(chance: Random, count: int) -> list[int]:
    return [chance.randint(1, 6) for _ in range(count)]


@cache
def _die(value: int, size: int, ink: int) -> Picture:
    canvas, pip = Canvas(size, size, WHITE), size // 6
    if pip > 1:  # on a small die, a missing corner would pass for a pip
        canvas.round_corners()
    for place in PIPS[value]:
        down, across = divmod(int(place) - 1, 3)
        canvas.rectangle(pip + across * (pip + 1), pip + down * (pip + 1), pip, pip, ink)
    return canvas.picture()


def draw_dice(ui: UI, tray: Tray, values: Sequence[int], inks: Sequence[int] = ()) -> None:
    console, sprites = ui.console, []
    for place, value in enumerate(values):
        ink = inks[place] if inks and not console.display.monochrome else BLACK
        sprites.append(sprite_on(tray.area_of(place), ("die", place), die, value, ink))
        area = Area(tray.row, tray.left_of(place), 3 if tray.small else 5, tray.size - 1 | 1)
        if console.display.has_half_blocks:
            paint(console, area.top, area.left, _die(value, tray.size, ink), tray.ground)
            console.cover(Art(tray.area_of(place), die, (value, ink), tray.ground))
            continue
        console.fill(area, Style(ink, WHITE))
        for pip in PIPS[value]:
            down, across = divmod(int(pip) - 1, 3)
            row, column = area.top + area.height // 2 + down - 1, area.left + area.width // 2
            console.write(row, column + 2 * (across - 1), "O", Style(ink, WHITE))
    ui.scenery.place(tray, sprites)


def _thrown(die: Sprite, order: int) -> Sprite:
    """The die's sprite, flying in from above on the right with a bounce."""
    row, column, ink = die.row, die.column, die.arguments[1]
    via = (
        (row - die.height, column + 2 * die.width),
        (row + die.height / 6, column + die.width / 2),
        (row - die.height / 6, column + die.width / 6),
    )
    poses = tuple((value, ink, turn) for value, turn in _TUMBLES[order:] + _TUMBLES[:order])
    seconds = _FRAME_SECONDS * (_FRAMES - order % 3 / 2)
    return die._replace(name=("thrown", order), seconds=seconds, via=via, poses=poses)


def tumble(
    ui: UI,
    tray: Tray,
    values: Sequence[int],
    inks: Sequence[int] = (),
    still: Sequence[int] = (),
) -> None:
    """Roll the dice, but for those in the places that stay still, until they show the values."""
    ui.console.play(tunes.ROLL)
    draw_dice(ui, tray, values, inks)
    lying = enumerate(ui.scenery.placed(tray))
    flying = [it if place in still else _thrown(it, place) for place, it in lying]
    for turns_left in ui.frames(range(_FRAMES, -1, -1), _FRAME_SECONDS):
        blur = roll(ui.effects, len(values)) if turns_left else values
        shown = [value if place in still else blur[place] for place, value in enumerate(values)]
        draw_dice(ui, tray, shown, inks)
        if turns_left:
            ui.scenery.place(tray, flying)
