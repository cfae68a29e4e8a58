"""BLACKBOX: fire rays into a box to find the balls hidden in it."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.art import tunes
from shared.saving.records import Measure
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import (
    BLACK,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    LIGHT_RED,
    WHITE,
    YELLOW,
    Style,
)

INSTRUCTIONS = """
Balls are hidden in a box of 8 by 8 cells. Fire rays in at the 32 numbered ports, and work out \
where the balls are from what happens.

H  Hit: a ray that runs straight into a ball is absorbed.
a  Detour: a ball diagonally ahead turns the ray away by a right angle.
   Both ends of a ray that comes out elsewhere get the same letter.
R  Reflection: the ray comes back out of its own port. A ball beside
   the entry cell does that, and so do two balls diagonally ahead.

Port 0 ends the firing. Mark your guesses with the arrows and Space, then press Enter to open \
the box.

A low score is good: 1 for a hit or reflection, 2 for a detour, and 5 for each ball that you \
did not find. A guess that no ray could tell from the truth counts as right.
"""
SIZE, MOST_BALLS = 8, 12
_USUAL_BALLS = 4  # fewer set no record
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(SIZE), range(SIZE)))
# Each port's place just outside the box, and the direction in which it fires.
PORTS: dict[int, tuple[Place, Place]] = dict(
    enumerate(
        [((n, -1), (0, 1)) for n in range(SIZE)]
        + [((SIZE, n), (-1, 0)) for n in range(SIZE)]
        + [((n, SIZE), (0, -1)) for n in reversed(range(SIZE))]
        + [((-1, n), (1, 0)) for n in reversed(range(SIZE))],
        1,
    )
)
_PORT_AT = {place: port for port, (place, _) in PORTS.items()}


class Ray(NamedTuple):
    exit: int | None  # None if it was absorbed
    path: list[Place]


def fire(port: int, balls: Collection[Place]) -> Ray:
    (row, column), (down, across) = PORTS[port]
    path: list[Place] = []
    while True:
        ahead = (row + down, column + across)
        if ahead in balls:
            return Ray(None, path)
        sides = [
            side for side in (1, -1) if (ahead[0] + side * across, ahead[1] + side * down) in balls
        ]
        if sides and not path:
            return Ray(port, path)
        if len(sides) == 2:
            down, across = -down, -across
        elif sides:
            down, across = -sides[0] * across, -sides[0] * down
        elif ahead in _PORT_AT:
            return Ray(_PORT_AT[ahead], path)
        else:
            row, column = ahead
            path.append(ahead)


def _are_twins(balls: set[Place], guesses: set[Place]) -> bool:
    return len(balls) == len(guesses) and all(
        fire(port, balls).exit == fire(port, guesses).exit for port in PORTS
    )


def score(rays: dict[int, Ray], balls: set[Place], guesses: set[Place]) -> int:
    fired = sum(1 if ray.exit in (None, port) else 2 for port, ray in rays.items())
    return fired if _are_twins(balls, guesses) else fired + 5 * len(balls - guesses)


_INSIDE = colours.rgb(25, 25, 45)
_LEGEND = ["H   hit: absorbed", "R   reflected", "a a detour: in and out", "", "( ) your guess"]


def _at(place: Place) -> tuple[int, int]:
    return 4 + 2 * place[0], 13 + 4 * place[1]


def _draw(
    stage: Stage,
    rays: dict[int, Ray],
    guesses: set[Place],
    cursor: Place | None,
    is_firing: bool = False,
) -> None:
    console = stage.console
    stage.clear()
    console.box(Area(3, 9, 17, 37), Style(colours.CYAN, _INSIDE))
    for cell in CELLS:
        row, column = _at(cell)
        style = (
            Style(BLACK, WHITE)
            if cell == cursor
            else Style(YELLOW if cell in guesses else GREY, _INSIDE)
        )
        console.write(row, column - 1, "( )" if cell in guesses else " · ", style)
    marks: dict[int, tuple[str, int]] = {}
    letters = iter("abcdefghijkmnpqs")
    for port, ray in rays.items():
        if ray.exit is None or ray.exit == port:
            marks[port] = ("R", WHITE) if ray.exit else ("H", LIGHT_RED)
        else:
            marks[port] = marks[ray.exit] = (next(letters), LIGHT_CYAN)
    for port, (place, (down, across)) in PORTS.items():
        row, column = _at(place)
        row += down  # the frame itself, for the top and bottom
        if port in marks:
            console.write(row, column - 1, f" {marks[port][0]} ", Style(BLACK, marks[port][1]))
        label = Area(row - down, column - 1 - 3 * across + (across < 0), 1, 2)
        console.write(label.top, label.left, f"{port:2}", Style(GREY))
        if is_firing:
            stage.offer(label, port)
    if is_firing:
        stage.offer(Area(4, 12, 15, 31), 0)
    console.write_lines(5, 55, _LEGEND, Style(GREY))


def _mark_guesses(stage: Stage, rays: dict[int, Ray], guesses: set[Place], balls: int) -> bool:
    """False to go back to firing."""
    cursor = (3, 3)
    while True:
        _draw(stage, rays, guesses, cursor)
        hints = [("Arrows", "Move"), ("Space", "Mark"), ("Enter", "Open"), ("F", "Fire more")]
        stage.prompt(f"Mark where the balls are: {len(guesses)} of {balls}.", hints)
        clicks = {keys.answer(number): cell for number, cell in enumerate(CELLS)}
        for click, cell in clicks.items():
            stage.console.button(Area(*_at(cell), 1, 1).inset(0, -1), click)
        key = stage.key(
            [*keys.STEPS, *clicks, keys.SPACE, keys.ENTER, "F"], "Use the arrows, Space and Enter."
        )
        cursor = clicks.get(key, cursor)
        if key in (keys.ENTER, "F"):
            return key == keys.ENTER
        if key in keys.STEPS:
            cursor = (
                (cursor[0] + keys.STEPS[key][0]) % SIZE,
                (cursor[1] + keys.STEPS[key][1]) % SIZE,
            )
        elif cursor in guesses or len(guesses) < balls:
            guesses ^= {cursor}
        else:
            stage.complain("Every ball has a mark. Take one off first.")


def _open_box(stage: Stage, rays: dict[int, Ray], balls: set[Place], guesses: set[Place]) -> None:
    _draw(stage, rays, guesses, None)
    for ray in rays.values():
        for start, end in zip(ray.path, [*ray.path[1:], *ray.path[-1:]], strict=True):
            (row, column), (next_row, next_column) = _at(start), _at(end)
            stage.console.write(row, column, "∙", Style(LIGHT_CYAN, _INSIDE))
            glyph = "∙" if start == end else "─" if row == next_row else "│"
            stage.console.write(
                (row + next_row) // 2,
                (column + next_column) // 2,
                glyph,
                Style(LIGHT_CYAN, _INSIDE),
            )
    points, is_right = score(rays, balls, guesses), _are_twins(balls, guesses)
    for ball in balls:
        row, column = _at(ball)
        found = ball in guesses or is_right
        stage.console.write(
            row,
            column - 1,
            "(O)" if found else " O ",
            Style(BLACK, LIGHT_GREEN if found else LIGHT_RED),
        )
    stage.console.write_lines(
        10, 55, ["(O) a ball that you found", " O  one that you missed"], Style(GREY)
    )
    result = f"You found {len(balls & guesses)} of {len(balls)}."
    if is_right and balls != guesses:
        result = "Right: no ray could tell yours from mine."
    stage.status(f"Balls {len(balls)}  Score {points}")
    stage.cheer(is_right)
    best = points if is_right and len(balls) >= _USUAL_BALLS else None
    stage.finish(f"{result} Score: {points}; lower is better.", is_right, best)


def play(stage: Stage) -> None:
    while True:
        rays: dict[int, Ray] = {}
        guesses: set[Place] = set()
        _draw(stage, rays, guesses, None)
        stage.status("")
        balls = set(
            stage.chance.sample(CELLS, stage.number("How many balls", 1, MOST_BALLS, _USUAL_BALLS))
        )
        stage.say("Fire a ray from a port. Port 0 goes on to your guesses.")
        while True:
            stage.status(f"Balls {len(balls)}  Score {score(rays, set(), set())}")
            _draw(stage, rays, guesses, None, is_firing=True)
            port = stage.number("Port, or 0 to guess", 0, len(PORTS))
            if port in rays or any(ray.exit == port for ray in rays.values()):
                stage.complain(f"You know about port {port} already, so that costs nothing.")
            elif port:
                ray = rays[port] = fire(port, balls)
                stage.console.play(tunes.SHOT)
                outcomes = {None: "was absorbed", port: "was reflected"}
                stage.say(
                    f"The ray from {port} {outcomes.get(ray.exit, f'came out at {ray.exit}')}."
                )
            elif _mark_guesses(stage, rays, guesses, len(balls)):
                break
        _open_box(stage, rays, balls, guesses)
        stage.again()


RECORD = Measure("score {}".format, min)
PROGRAM = program("blackbox", play, INSTRUCTIONS)
