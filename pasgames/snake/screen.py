"""The pit on the screen."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from pasgames.kit.backdrop import has_shades
from pasgames.kit.squares import draw_legend_entry, draw_squares
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, PICTURE
from pasgames.snake import pictures
from pasgames.snake.rules import COLUMNS, KEEN, ROWS, TREASURE, Pit, Place, direction
from shared.console import Console
from shared.money import dollars
from shared.screen import colours, keys
from shared.screen.cells import Area, Art, Cell
from shared.screen.colours import BLACK, WHITE, YELLOW, Style, rgb
from shared.screen.sprites import Point, Sprite
from shared.widgets.steps import Steps

_FLOOR = Area(3, 3, ROWS, 2 * COLUMNS)
_SANDS, _BRICKS = (rgb(242, 214, 156), rgb(236, 202, 136)), (rgb(172, 70, 40), rgb(156, 56, 30))
_MORTAR, _RIPPLE, _SKIN = rgb(70, 28, 20), rgb(184, 148, 84), rgb(16, 140, 40)
_YOU, _EATEN = ("☺", Style(WHITE, rgb(30, 100, 240))), ("X", BAD)
_GOLD, _DOOR = ("$", Style(YELLOW, rgb(158, 76, 10))), ("∩", Style(WHITE, rgb(140, 30, 160)))
_BODY, _TAIL = ("♦", Style(YELLOW, _SKIN)), ("•", Style(YELLOW, _SKIN))
_HEAD, _KEEN_HEAD = ("Ö", Style(BLACK, rgb(40, 200, 60))), ("Ö", Style(WHITE, rgb(220, 30, 30)))
_LEGEND = ((_YOU, "you"), (_GOLD, "treasure"), (_DOOR, "door"), (_BODY, "snake"))
_STEP_SECONDS = 0.11
_BEADS_A_SEGMENT = 4  # so many discs make a smooth body


def _cell(place: Place) -> tuple[int, int]:
    return _FLOOR.top + place[0], _FLOOR.left + 2 * place[1]


def _middle(place: Point) -> Point:
    return _FLOOR.top + place[0], _FLOOR.left + 2 * place[1] + 0.5


def steps_of(pit: Pit) -> Steps:
    return Steps(_FLOOR, _cell(pit.you), {step: key for key, step in keys.STEPS.items()})


@cache
def _bare(place: Place, is_plain: bool) -> Cell:
    """A square with nothing on it: sand, or a brick of the wall."""
    y, x = place
    if not (0 <= y < ROWS and 0 <= x < COLUMNS):
        return "#" if is_plain else " ", Style(_MORTAR, _BRICKS[(x + y) % 2])
    if is_plain:
        return "·", Style(colours.BROWN)
    has_ripple = (x * x + 11 * x * y + 5 * y * y) % 37 == 3
    return "~" if has_ripple else " ", Style(_RIPPLE, _SANDS[(x + y) % 2])


def _draw_cells(console: Console, pit: Pit) -> None:
    squares = {pit.door: _DOOR, pit.treasure: _GOLD, pit.snake[-1]: _TAIL}
    squares |= dict.fromkeys(pit.snake[:-1], _BODY)
    squares[pit.snake[0]] = _KEEN_HEAD if pit.cash >= KEEN else _HEAD
    squares[pit.you] = _EATEN if pit.is_eaten else _YOU
    is_plain = not has_shades(console)
    rows = [
        [squares.get((y, x)) or _bare((y, x), is_plain) for x in range(-1, COLUMNS + 1)]
        for y in range(-1, ROWS + 1)
    ]
    draw_squares(console, PICTURE.top, PICTURE.left, rows)
    for (y, x), (next_y, next_x) in pairwise(pit.snake):
        if y != next_y and x != next_x:  # a joint, since these would touch only at a corner
            for row in (y, next_y):
                console.write(_FLOOR.top + row, _FLOOR.left + x + next_x, " ", _BODY[1])
    column = 17
    for square, meaning in _LEGEND:
        style = Style(WHITE, _MORTAR)
        column = draw_legend_entry(console, PICTURE.bottom, column, square, f"{meaning}  ", style)


def draw(ui: UI, pit: Pit, has_moved: bool = False, has_found: bool = False) -> None:
    ui.status(f"Loot {dollars(100 * pit.cash)}")
    _draw_cells(console := ui.console, pit)
    sprites = _sprites(pit, _STEP_SECONDS if has_moved else 0, has_found)
    console.scene(Art(PICTURE, pictures.courtyard, (PICTURE, _FLOOR)), sprites)
    console.focus = _cell(pit.you)
    if not pit.is_over:
        steps_of(pit).draw(console)


def _sprites(pit: Pit, seconds: float, has_found: bool) -> Iterator[Sprite]:
    row, column = _middle(pit.you)
    if not pit.is_over:
        yield from steps_of(pit).arrows()
    yield Sprite("door", pictures.door, (), *_middle(pit.door), 2, 4)
    yield Sprite("treasure", pictures.chest, (), *_middle(pit.treasure), 1.6, 3.2)
    yield from _snake(pit, seconds)
    if pit.is_eaten:
        yield Sprite("hat", pictures.lost_hat, (), row, column, 2.4, 4.8, delay=seconds)
    else:
        looks = "glad" if pit.is_over or has_found else "calm", bool(pit.cash)
        run = (*looks, 1), (*looks, 2)
        yield Sprite("you", pictures.explorer, looks, row, column, 1.7, 3.4, seconds, poses=run)
    if has_found:
        rising = Sprite("takings", pictures.takings, (TREASURE,), row - 2.5, column, 1.4, 7, 0.7)
        yield rising._replace(via=((row - 1, column),), fleeting=True)


def _snake(pit: Pit, seconds: float) -> Iterator[Sprite]:
    """Beads from the tail up, with outlines ahead of skins, so that a coil lies over the rest."""
    shares = [bead / _BEADS_A_SEGMENT for bead in range(1, _BEADS_A_SEGMENT + 1)]
    beads = [
        _middle((row + share * (next_row - row), column + share * (next_column - column)))
        for (row, column), (next_row, next_column) in pairwise(pit.snake)
        for share in shares
    ]
    layers = [
        (lead - number, layer, number)
        for number in range(len(beads))
        for layer, lead in (("outline", -_BEADS_A_SEGMENT), ("skin", 0), ("mark", 3))
        if layer != "mark" or number % _BEADS_A_SEGMENT == 2
    ]
    for _, layer, number in sorted(layers):
        looks = layer, min(1, 0.4 + (len(beads) - number) / 16)
        yield Sprite((layer, number), pictures.bead, looks, *beads[number], 1, 2, seconds)
    face = *direction(pit.snake[1], pit.snake[0]), pit.cash >= KEEN or pit.is_eaten
    yield Sprite("head", pictures.head, face, *_middle(pit.snake[0]), 2.4, 4.8, seconds)
