"""PLIFE: Conway's game of Life."""

import re
from collections import Counter
from itertools import product

from pasgames.kit.stage import FIELD, PROMPT_ROW, Stage, program
from shared import colours, keys
from shared.colours import BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.errors import Refused
from shared.pixels import Canvas, paint
from shared.screen import Area

INSTRUCTIONS = """
Plant a colony on a field of 24 rows and 80 columns, and watch it evolve. In each generation a \
cell with two or three neighbours lives on, and an empty one with exactly three is born.

To plant or remove a cell, type its row and column and press Enter. Or move the cursor with the \
arrows and press Space. G plants a glider there, R scatters cells at random, and C clears.

Enter alone starts the run, and so does a pair that is out of range, such as 0 0.

The run ends when the colony dies, when nothing is born or dies, or when you press a key.
"""
ROWS, COLUMNS = 24, 80
Place = tuple[int, int]  # from 1
GLIDER = ((0, 1), (1, 2), (2, 0), (2, 1), (2, 2))
_AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def is_inside(place: Place) -> bool:
    return 1 <= place[0] <= ROWS and 1 <= place[1] <= COLUMNS


def generation(colony: set[Place]) -> set[Place]:
    near = Counter(
        (row + down, column + across) for row, column in colony for down, across in _AROUND
    )
    return {at for at, n in near.items() if (n == 3 or (n == 2 and at in colony)) and is_inside(at)}


def parse_pair(text: str) -> Place:
    pair = re.fullmatch(r"(-?[0-9]+)[ ,]+(-?[0-9]+)", text.strip())
    if not pair:
        raise Refused("Type a row and a column, such as 12 40.")
    return int(pair[1]), int(pair[2])


_SOIL, _TOP = colours.rgb(20, 30, 45), 3
_CHART = Area(17, 1, 4, 80)


def _draw(
    stage: Stage, colony: set[Place], before: set[Place], history: list[int], cursor: Place | None
) -> None:
    console = stage.console
    stage.clear()
    console.write(
        2, 1, "".join(f"{column:·>10}" for column in range(10, 81, 10)), Style(colours.DARK_GREY)
    )
    console.write(_TOP + ROWS // 2, 1, "·" * COLUMNS, Style(colours.DARK_GREY))
    field = Canvas(COLUMNS, ROWS)
    for row, column in colony:
        field.plot(column - 1, row - 1, LIGHT_GREEN if (row, column) in before else YELLOW)
    if cursor and not console.display.monochrome:
        field.plot(cursor[1] - 1, cursor[0] - 1, WHITE if cursor in colony else colours.LIGHT_RED)
    paint(console, _TOP, 1, field.picture(), _SOIL)
    for row, column in () if console.display.has_half_blocks else colony:
        upper = row - (row - 1) % 2
        glyph = " ,':"[2 * ((upper, column) in colony) + ((upper + 1, column) in colony)]
        console.write(_TOP + (row - 1) // 2, column, glyph, Style(LIGHT_GREEN, _SOIL))
    chart = Canvas(_CHART.width, 2 * _CHART.height)
    peak = max([1, *history])
    for x, population in enumerate(history):
        height = -(-population * chart.height // peak)
        chart.rectangle(x, chart.height - height, 1, height, colours.CYAN)
    paint(console, _CHART.top + 1, 1, chart.picture(), BLACK)
    console.write(_CHART.top, 2, f"Population {len(colony)}", Style(GREY))


def _plant(stage: Stage, colony: set[Place]) -> None:
    cursor, typed = (ROWS // 2, COLUMNS // 2), ""
    hints = [("Space", "Plant"), ("G", "Glider"), ("R", "Random"), ("C", "Clear"), ("Enter", "Run")]
    typing = tuple("0123456789,-")
    stage.say("Plant cells with the arrows and Space, or type a row and a column.")
    while True:
        _draw(stage, colony, colony, [], cursor)
        stage.status("Cursor at row {}, column {}".format(*cursor))
        stage.console.write(
            PROMPT_ROW, stage.prompt("Row and column?", hints), typed.ljust(10), FIELD
        )
        stage.console.cursor = (
            (PROMPT_ROW, 18 + len(typed)) if typed else (_TOP + (cursor[0] - 1) // 2, cursor[1])
        )
        wanted = [*typing, *keys.STEPS, *"GRC ", keys.ENTER, keys.BACKSPACE]
        key = stage.key(wanted, "Use digits, the arrows, Space, G, R, C or Enter.")
        stage.console.cursor = None
        if key in typing or (key == keys.SPACE and typed):
            typed = (typed + key)[:9]
        elif key == keys.BACKSPACE:
            typed = typed[:-1]
        elif key == keys.ENTER and typed.isdigit():
            typed += " "  # the row by itself; the column comes next
        elif key == keys.ENTER:
            try:
                place, typed = parse_pair(typed or "0 0"), ""
            except Refused as refusal:
                stage.complain(str(refusal))
                continue
            if not is_inside(place):
                return
            colony ^= {cursor := place}
        else:
            cursor = _edit(stage, colony, cursor, key)


def _edit(stage: Stage, colony: set[Place], cursor: Place, key: str) -> Place:
    row, column = cursor
    if key == keys.SPACE:
        colony ^= {cursor}
    elif key == "G":
        colony.update(filter(is_inside, ((row + down, column + across) for down, across in GLIDER)))
    elif key == "R":
        colony.update(
            at for at in product(range(5, 21), range(20, 61)) if stage.chance.random() < 0.3
        )
    elif key == "C":
        colony.clear()
    down, across = keys.STEPS.get(key, (0, 0))
    return (row - 1 + down) % ROWS + 1, (column - 1 + across) % COLUMNS + 1


def _run(stage: Stage, colony: set[Place]) -> set[Place]:
    history, age = [len(colony)], 0
    stage.say("")
    stage.prompt("The colony is growing.", [("Any key", "Stop")])
    while True:
        before, colony, age = colony, generation(colony), age + 1
        history = [*history, len(colony)][-_CHART.width :]
        _draw(stage, colony, before, history, None)
        stage.status(f"Generation {age}")
        if not colony or colony == before:
            stage.say(
                f"The colony {'is stable' if colony else 'has died out'} at generation {age}."
            )
            return colony
        if stage.console.key_within(0.1):
            stage.say(f"Stopped at generation {age}.")
            return colony


def play(stage: Stage) -> None:
    colony: set[Place] = set()
    while True:
        _plant(stage, colony)
        colony = _run(stage, colony)
        choice = stage.choose("Another colony?", {"Y": "Yes", "E": "Edit this one", "N": "No"}, "Y")
        if choice == "N":
            return
        if choice == "Y":
            colony = set()


PROGRAM = program("plife", play, INSTRUCTIONS)
