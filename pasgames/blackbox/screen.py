"""The box on the screen: shut, with the marks at its ports, and open, with its rays."""

from collections.abc import Callable, Hashable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from pasgames.blackbox import pictures
from pasgames.blackbox.rules import CELLS, PORTS, Place, Search
from pasgames.kit.ui import UI
from pasgames.kit.view import PICTURE
from shared.console import Console
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Point, Sprite

GRID, _BOX = Area(4, 12, 16, 32), Area(2, 1, 20, 53)
PAD, BUTTON = Area(14, 56, 6, 24), Area(18, 56, 3, 24)
_INSIDE = colours.rgb(25, 25, 45)
_LETTERS = "abcdefgjkmnpqstu"  # none that could be taken for H, R or a digit
_STEP_SECONDS = 0.09


class _Mark(NamedTuple):
    letter: str
    colour: int


_HIT, _REFLECTION = _Mark("H", LIGHT_RED), _Mark("R", WHITE)


def _at(place: Place) -> tuple[int, int]:
    return GRID.top + 2 * place[0], GRID.left + 1 + 4 * place[1]


def _middle(place: Place) -> Point:
    """In the window a cell fills its two rows and four columns, and a port stands a little out."""
    row, column = _at(place)
    return row + 0.5, column + 0.5 + (place[1] > 7) - (place[1] < 0)


def area_of(cell: Place) -> Area:
    row, column = _at(cell)
    return Area(row, column - 1, 2, 4)


def cell_at(row: int, column: int) -> Place:
    return (row - GRID.top) // 2, (column - GRID.left) // 4


def area_of_port(port: int) -> Area:
    place, (_, across) = PORTS[port]
    area = area_of(place)
    return area._replace(left=area.left - 3 * (across > 0), width=7) if across else area


def _marks(search: Search) -> dict[int, _Mark]:
    marks, detours = {}, zip(_LETTERS, 2 * pictures.DETOUR_COLOURS, strict=True)
    for port, ray in search.rays.items():
        if ray.exit is None or ray.exit == port:
            marks[port] = _REFLECTION if ray.exit else _HIT
        else:
            marks[port] = marks[ray.exit] = _Mark(*next(detours))
    return marks


def draw(console: Console, search: Search, cursor: Place | None = None) -> None:
    _draw_box(console, search, cursor)
    sprites = [_guess(cell) for cell in sorted(search.guesses)]
    _draw_legend(console, is_open=False)
    _show(console, [*sprites, *_ports(search), *_last_shot(search)], cursor)


def draw_hiding(console: Console, balls: set[Place], cursor: Place) -> None:
    _draw_box(console, Search(set()), cursor)
    sprites = [
        _ball(console, it, " O ", "hidden", WHITE if it == cursor else YELLOW)
        for it in sorted(balls)
    ]
    _show(console, sprites, cursor)


def open_box(ui: UI, search: Search) -> None:
    """All the rays set out together, a cell at a time."""
    console, marks, is_right = ui.console, _marks(search), search.is_right
    courses = {port: search.course(port) for port in search.rays}
    for steps in ui.frames(range(max(map(len, courses.values()), default=0) + 1), _STEP_SECONDS):
        _draw_box(console, search, None)
        sprites: list[Sprite] = []
        for port, course in courses.items():
            sprites += _ray(console, port, course, steps, marks[port].colour)
        sprites += [_guess(cell, not is_right) for cell in sorted(search.guesses - search.balls)]
        for ball in sorted(search.balls):
            is_found = is_right or ball in search.guesses
            looks = ("(O)", "found", LIGHT_GREEN) if is_found else (" O ", "missed", LIGHT_RED)
            sprites.append(_ball(console, ball, *looks))
        _draw_legend(console, is_open=True)
        _show(console, [*sprites, *_ports(search)], None)


def _show(console: Console, sprites: list[Sprite], cursor: Place | None) -> None:
    ports = tuple((port, *_middle(place), *way) for port, (place, way) in PORTS.items())
    if cursor:
        sprites.append(Sprite("cursor", pictures.cursor, (), *_middle(cursor), 2, 4, 0.06))
        console.focus = _at(cursor)
    console.scene(Art(_BOX, pictures.box, (_BOX, GRID, ports)), sprites)


def _draw_box(console: Console, search: Search, cursor: Place | None) -> None:
    console.fill(PICTURE, Style(WHITE))
    console.box(Area(3, 9, 17, 37), Style(colours.CYAN, _INSIDE))
    for cell in CELLS:
        row, column = _at(cell)
        is_guessed = cell in search.guesses
        style = (
            Style(BLACK, WHITE)
            if cell == cursor
            else Style(YELLOW if is_guessed else GREY, _INSIDE)
        )
        console.write(row, column - 1, "( )" if is_guessed else " · ", style)
    marks = _marks(search)
    for port, (place, (down, across)) in PORTS.items():
        row, column = _at(place)
        console.write(row, column - 1 - 3 * across + (across < 0), f"{port:2}", Style(GREY))
        if mark := marks.get(port):
            console.write(row + down, column - 1, f" {mark.letter} ", Style(BLACK, mark.colour))


def _ports(search: Search) -> Iterator[Sprite]:
    for port, mark in _marks(search).items():
        yield Sprite(port, pictures.token, mark, *_middle(PORTS[port][0]), 2, 4)


def _last_shot(search: Search) -> Iterator[Sprite]:
    """While the box is shut, a ray is seen only as it goes in and comes out."""
    for port, ray in list(search.rays.items())[-1:]:
        for order, end in enumerate(filter(None, (port, ray.exit))):
            (row, column), (down, across) = _middle(PORTS[end][0]), PORTS[end][1]
            start, stop = [(row, column), (row + 1.3 * down, column + 3.4 * across)][
                :: 1 - 2 * order
            ]
            name = "shot", port, order
            yield Sprite(
                name,
                pictures.spark,
                (YELLOW,),
                *stop,
                2,
                4,
                0.18,
                (start,),
                0.25 * order,
                fleeting=True,
            )


def _guess(cell: Place, is_wrong: bool = False) -> Sprite:
    return Sprite(("guess", cell), pictures.guess, (is_wrong,), *_middle(cell), 2, 4)


def _ball(console: Console, ball: Place, text: str, kind: str, paper: int) -> Sprite:
    row, column = _at(ball)
    console.write(row, column - 1, text, Style(BLACK, paper))
    return Sprite(("ball", ball), pictures.ball, (kind,), *_middle(ball), 2, 4)


def _ray(
    console: Console, port: int, course: list[Place], steps: int, colour: int
) -> Iterator[Sprite]:
    """The beam as far as it has come, and a spark that goes a step ahead."""
    lit = course[:steps]
    for start, end in pairwise(lit):
        (row, column), (next_row, _) = sorted((_at(start), _at(end)))
        if start in CELLS:
            console.write(*_at(start), "∙", Style(colour, _INSIDE))
        if start in CELLS and end in CELLS and row == next_row:
            console.write(row, column + 1, "───", Style(colour, _INSIDE))
        elif start in CELLS and end in CELLS:
            console.write(row + 1, column, "│", Style(colour, _INSIDE))
    for _, run in groupby(pairwise(lit), key=lambda leg: leg[0][0] == leg[1][0]):
        rows, columns = zip(*(_middle(place) for leg in run for place in leg), strict=True)
        middle = (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2
        size = max(rows) - min(rows) + 0.6, max(columns) - min(columns) + 1.2
        yield Sprite((port, middle), pictures.beam, (colour,), *middle, *size)
    if steps < len(course):
        yield Sprite(
            ("spark", port), pictures.spark, (colour,), *_middle(course[steps]), 2, 4, _STEP_SECONDS
        )


def _draw_legend(console: Console, is_open: bool) -> None:
    detour = _Mark(_LETTERS[0], pictures.DETOUR_COLOURS[0])
    entries: list[tuple[str, Style, Callable[..., str], tuple[Hashable, ...], str]] = [
        (" H ", Style(BLACK, _HIT.colour), pictures.token, _HIT, "hit: absorbed"),
        (" R ", Style(BLACK, _REFLECTION.colour), pictures.token, _REFLECTION, "reflected"),
        (" a ", Style(BLACK, detour.colour), pictures.token, detour, "detour: in and out"),
        ("( )", Style(YELLOW, _INSIDE), pictures.guess, (), "your guess"),
        ("(O)", Style(BLACK, LIGHT_GREEN), pictures.ball, ("found",), "a ball you found"),
        (" O ", Style(BLACK, LIGHT_RED), pictures.ball, ("missed",), "one you missed"),
    ]
    for row, (text, style, draw, looks, meaning) in zip(
        range(4, 16 if is_open else 12, 2), entries, strict=False
    ):
        console.write(row, 56, text, style)
        console.write(row, 61, meaning, Style(GREY))
        console.cover(Art(Area(row, 56, 1, 4), draw, looks))
