"""The pit on the screen."""

from collections.abc import Iterator
from itertools import pairwise

from pasgames.kit.view import BAD, PICTURE
from pasgames.snake import pictures
from pasgames.snake.rules import CELLS, COLUMNS, ROWS, TREASURE, Pit, Place
from shared.console import Console
from shared.screen import colours, keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, WHITE, YELLOW, Style
from shared.screen.sprites import Point, Sprite
from shared.widgets.steps import Steps

_FLOOR = Area(3, 3, ROWS, 2 * COLUMNS)
_SAND = colours.rgb(45, 30, 15)
_YOU, _GOLD = ("☺ ", Style(BLACK, WHITE)), ("$$", Style(BLACK, YELLOW))
_DOOR = ("##", Style(BLACK, colours.LIGHT_CYAN))
_HEAD = ("°°", Style(colours.RED, colours.LIGHT_GREEN))
_BODY = ("▒▒", Style(colours.LIGHT_GREEN, colours.GREEN))
_STEP_SECONDS = 0.11
_BEADS_A_SEGMENT = 4  # so many discs make a smooth body
_KEEN_LOOT = 4 * TREASURE  # about half its steps are now meant for you, and its eyes redden


def _cell(place: Place) -> tuple[int, int]:
    return _FLOOR.top + place[0], _FLOOR.left + 2 * place[1]


def _middle(place: Point) -> Point:
    return _FLOOR.top + place[0], _FLOOR.left + 2 * place[1] + 0.5


def steps_of(pit: Pit) -> Steps:
    return Steps(_FLOOR, _cell(pit.you), {step: key for key, step in keys.STEPS.items()})


def draw(console: Console, pit: Pit, has_moved: bool, has_found: bool) -> None:
    console.box(PICTURE.inset(0, 1), Style(colours.BROWN, _SAND))
    for place in CELLS[::7]:
        console.write(*_cell(place), "·", Style(colours.BROWN, _SAND))
    cells = {pit.door: _DOOR, pit.treasure: _GOLD} | dict.fromkeys(pit.snake, _BODY)
    cells |= {pit.snake[0]: _HEAD, pit.you: ("XX", BAD) if pit.is_eaten else _YOU}
    for place, look in cells.items():
        console.write(*_cell(place), *look)
    column = 16
    for look, meaning in ((_YOU, "you"), (_GOLD, "treasure"), (_DOOR, "door"), (_BODY, "snake")):
        column = console.write(21, column, *look)
        column = console.write(21, column, f" {meaning}    ", Style(WHITE, _SAND))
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
        looks = "glad" if pit.is_over or has_found else "calm", bool(pit.loot)
        run = (*looks, 1), (*looks, 2)
        yield Sprite("you", pictures.explorer, looks, row, column, 1.7, 3.4, seconds, poses=run)
    if has_found:
        rising = Sprite("takings", pictures.takings, (TREASURE,), row - 2.5, column, 1.4, 7, 0.7)
        yield rising._replace(via=((row - 1, column),), fleeting=True)


def _snake(pit: Pit, seconds: float) -> Iterator[Sprite]:
    """From the tail up, with outlines ahead of skins, so that it is seen to cross itself."""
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
    face = *pit.heading, pit.loot >= _KEEN_LOOT or pit.is_eaten
    yield Sprite("head", pictures.head, face, *_middle(pit.snake[0]), 2.4, 4.8, seconds)
