"""The field on the screen, with the compass and the legend beside it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from pasgames.dodge import pictures
from pasgames.dodge.rules import BORDER, HEIGHT, STEPS, TELEPORT, WIDTH, Chase, Field, Place
from pasgames.kit.backdrop import has_shades
from pasgames.kit.figures import blast, explosion
from pasgames.kit.squares import draw_legend_entry, draw_squares
from pasgames.kit.ui import UI
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art, Cell
from shared.screen.colours import BLACK, GREY, LIGHT_RED, WHITE, YELLOW, Style, rgb
from shared.screen.sprites import Point, Sprite
from shared.widgets.push_button import GOLD, IVORY, draw_button
from shared.widgets.steps import Steps


class Digits(NamedTuple):
    keys: str  # by command: stay, north and on clockwise, teleport
    last: int  # the highest that is a direction


CLOCK, KEYPAD = Digits("0123456789", 8), Digits("5896321470", 9)
_FIELD, _PICTURE = Area(4, 3, HEIGHT, 2 * WIDTH), Area(2, 1, 20, 64)
_COMPASS = Area(3, 65, 7, 13)
_SPOKES = ("\\│/", "─ ─", "/│\\")
_GRASS, _MOWN = rgb(98, 176, 62), rgb(84, 160, 46)
_WOOD, _LEAVES = rgb(12, 80, 26), rgb(60, 160, 70)
_YOU, _DEAD = ("*", Style(BLACK, YELLOW)), ("☼", Style(YELLOW, LIGHT_RED))
_ATTACKER, _TANK = ("$", Style(WHITE, rgb(205, 20, 20))), ("T", Style(BLACK, colours.LIGHT_CYAN))
_MINE, _WRECK = ("X", Style(WHITE, rgb(24, 24, 32))), ("X", Style(YELLOW, rgb(120, 60, 10)))
_FENCE = ("X", Style(rgb(20, 20, 20), rgb(190, 130, 60)))
_LEGEND = (
    (_YOU, pictures.runner, "you"),
    (_ATTACKER, pictures.attacker, "attacker"),
    (_TANK, pictures.tank, "tank"),
    (_MINE, pictures.mine, "mine"),
)
_STEP_SECONDS = 0.12


def _cell(place: Place) -> tuple[int, int]:
    return _FIELD.top + place[0], _FIELD.left + 2 * place[1]


def _middle(place: Place) -> Point:
    row, column = _cell(place)
    return row, column + 0.5


@cache
def _bare(place: Place, is_plain: bool) -> Cell:
    """A square with nothing on it: mown grass inside the border, and a wood outside."""
    y, x = place
    is_inside = 0 < y < HEIGHT and 0 < x < WIDTH
    if is_plain:
        return "·" if is_inside else " ", Style(colours.GREEN)
    if is_inside:
        return " ", Style(GREY, _MOWN if (x + y) % 2 else _GRASS)
    has_tree = not 0 <= y < HEIGHT and (7 * x + 3 * y * y) % 5 < 3
    return "♣♠"[x % 2] if has_tree else " ", Style(_LEAVES, _WOOD)


def steps_of(field: Field, digits: Digits) -> Steps:
    return Steps(_FIELD, _cell(field.you), dict(zip(STEPS, digits.keys, strict=False)))


def draw(ui: UI, field: Field, digits: Digits, chases: Sequence[Chase] | None = None) -> None:
    """With the `chases` of a move, the window shows the figures making it."""
    console, steps, is_over = ui.console, steps_of(field, digits), field.is_over or field.is_won
    seconds = 0 if chases is None else _STEP_SECONDS
    _draw_cells(console, field)
    sprites = [*_ground(field, seconds), *_movers(field, chases or (), seconds)]
    meadow = Art(_PICTURE, pictures.meadow, (_PICTURE, _FIELD))
    console.scene(meadow, sprites if is_over else [*steps.arrows(), *sprites])
    _draw_side(console, field, digits, is_over)
    console.focus = _cell(field.you)
    if not is_over:
        steps.draw(console)
    ui.status(f"Level {field.level}  Attackers {len(field.attackers)}  Teleports {field.teleports}")


def _draw_cells(console: Console, field: Field) -> None:
    squares = dict.fromkeys(field.mines, _MINE) | dict.fromkeys(BORDER, _FENCE)
    squares |= dict.fromkeys(field.wrecks & field.mines, _WRECK)
    squares |= dict.fromkeys(field.attackers, _ATTACKER) | {field.tank: _TANK}
    squares[field.you] = _DEAD if field.death else _YOU
    is_plain = not has_shades(console)
    rows = [
        [squares.get((y, x)) or _bare((y, x), is_plain) for x in range(-1, WIDTH + 1)]
        for y in range(-2, HEIGHT + 3)
    ]
    draw_squares(console, _PICTURE.top, _PICTURE.left, rows)


def _draw_side(console: Console, field: Field, digits: Digits, is_over: bool) -> None:
    labels = {step: digits.keys[STEPS.index(step)] for step in product((-1, 0, 1), repeat=2)}
    for (down, across), label in labels.items():
        row, column = 6 + 2 * down, 71 + 4 * across
        console.write(6 + down, 71 + 2 * across, _SPOKES[down + 1][across + 1], Style(GREY))
        console.write(
            row, column - 1, f" {label} ", Style(BLACK, IVORY if down or across else GOLD)
        )
        if not is_over:
            console.button(Area(row, column - 1, 1, 3), label)
    console.cover(Art(_COMPASS, pictures.compass, (_COMPASS, tuple(labels.items()))))
    key = digits.keys[TELEPORT] if field.teleports and not is_over else None
    draw_button(console, Area(10, 66, 2, 13), "Teleport", key, colour=GOLD)
    for row, (square, figure, meaning) in zip(range(13, 21, 2), _LEGEND, strict=True):
        draw_legend_entry(console, row, 66, square, meaning, Style(GREY))
        console.cover(Art(Area(row, 66, 1, 4), pictures.sample, (figure,)))


def _ground(field: Field, seconds: float) -> Iterator[Sprite]:
    for place in sorted(field.wrecks):
        at = _middle(place)
        yield Sprite(("scorch", place), pictures.scorch, (), *at, 1.9, 3.8, delay=seconds)
    for place in sorted(field.mines):
        yield Sprite(("mine", place), pictures.mine, (), *_middle(place), 1.15, 2.3)


def _movers(field: Field, chases: Sequence[Chase], seconds: float) -> Iterator[Sprite]:
    mood = "dazed" if field.death else "calm" if field.attackers else "glad"
    is_left_of_you = field.tank[1] <= field.you[1]
    yield Sprite("tank", pictures.tank, (is_left_of_you,), *_middle(field.tank), 1.5, 3, seconds)
    yield from _attackers(field, chases)
    if field.death:
        yield Sprite("death", blast, (2,), *_middle(field.you), 3, 6, delay=seconds)
    run = ((mood, 1), (mood, 2))
    yield Sprite("you", pictures.runner, (mood,), *_middle(field.you), 1.5, 3, seconds, poses=run)
    for chase in chases:
        if chase.end is None:
            yield explosion((field.moves, "blast", chase), _middle(chase.step), 3.2, seconds)


def _attackers(field: Field, chases: Sequence[Chase]) -> Iterator[Sprite]:
    standing = Sprite(None, pictures.attacker, (), 0, 0, 1.3, 2.6, poses=((1,), (2,)))
    for place in () if chases else field.attackers:
        row, column = _middle(place)
        yield standing._replace(name=("attacker", place), row=row, column=column)
    for start, step, end in chases:
        row, column = _middle(end or step)
        is_thrown = end not in (step, None)
        yield standing._replace(
            name=(field.moves, start),
            row=row,
            column=column,
            seconds=_STEP_SECONDS * (4 if is_thrown else 1),
            via=(_middle(start), _middle(step)) if is_thrown else (_middle(start),),
            fleeting=end is None,
        )
