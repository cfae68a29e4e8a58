"""PLIFE: Conway's game of Life."""

from argparse import ArgumentParser, Namespace
from itertools import product
from pathlib import Path

from pasgames.kit.program import program
from pasgames.kit.stage import FIELD, PROMPT_ROW, Stage
from pasgames.plife import formats, library
from pasgames.plife.dish import Dish, describe, draw
from pasgames.plife.leap import MOST_STEPS, leap
from pasgames.plife.rules import LIFE
from shared.errors import FileProblem, Refused, UsageProblem
from shared.parsing import whole_number, whole_numbers
from shared.runner.options import checked
from shared.screen import keys
from shared.terminals.streams import warn

INSTRUCTIONS = """
Plant a colony on a field of 24 rows and 80 columns, and watch it evolve. In each generation a \
cell with two or three neighbours lives on, and an empty one with exactly three is born.

To plant or remove a cell, type its row and column and press Enter; or use the arrows and Space; \
or click. G plants a glider at the cursor, R scatters cells at random, and C clears.

Enter alone starts the run, and so does a pair that is out of range, such as 0 0. It ends when \
the colony dies, when nothing is born or dies, or when you press a key. N takes one step, and \
< and > set the speed.

W widens the field to an endless plane, and back. There Z and X zoom out and in, F fits the \
colony to the screen, and the arrows pan while it runs. L lists famous patterns. O opens and S \
saves RLE and .cells files.

It is also a command:  plife --steps 100 FILE
"""
ROWS, COLUMNS = 24, 80
Place = tuple[int, int]  # from 1
GLIDER = ((0, 1), (1, 2), (2, 0), (2, 1), (2, 2))
_FRAMES_A_SECOND, _MOST_ON_SCREEN = 30, 2 * formats.MOST_CELLS


def is_inside(place: Place) -> bool:
    return 1 <= place[0] <= ROWS and 1 <= place[1] <= COLUMNS


def generation(colony: set[Place]) -> set[Place]:
    return set(filter(is_inside, LIFE.step(colony)))


def parse_pair(text: str) -> Place:
    try:
        row, column = whole_numbers(text, -(10**9), 10**9, "That")
    except (Refused, ValueError):
        raise Refused("Type a row and a column, such as 12 40.") from None
    return row, column


_HINTS = [("Space", "Plant"), ("G", "Glider"), ("R", "Random"), ("C", "Clear"), ("Enter", "Run")]
_FILE_HINTS = [("L", "Library"), ("O", "Open"), ("S", "Save")]
_ZOOM_HINTS = [("Z", "Out"), ("X", "In"), ("F", "Fit")]
_VIEW_KEYS, _TYPING = tuple("<>ZXF"), tuple("0123456789,-")


def _speed_hints(dish: Dish) -> list[tuple[str, str]]:
    return [("<", f"{dish.speed}/s"), (">", "Faster")]


def _draw_for_planting(stage: Stage, dish: Dish) -> None:
    wide = _ZOOM_HINTS if dish.is_endless else [("W", "Wide field")]
    draw(stage, dish, True, [("N", "Step"), *_speed_hints(dish), *_FILE_HINTS, *wide])
    place = "Cursor at row {}, column {}".format(*dish.cursor)
    stage.status(describe(dish) if dish.is_endless or dish.before is not None else place)


def _plant(stage: Stage, dish: Dish) -> None:
    typed = ""
    while True:
        _draw_for_planting(stage, dish)
        key = _next_key(stage, dish, typed)
        if key in _TYPING or (key == keys.SPACE and typed):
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
            if place == (0, 0) or not (dish.is_endless or is_inside(place)):
                return
            dish.cursor = place
            _edit(stage, dish, keys.SPACE)
        else:
            _edit(stage, dish, key)


def _next_key(stage: Stage, dish: Dish, typed: str) -> str:
    console, (x, y) = stage.console, dish.pixel_of(dish.cursor)
    column = stage.prompt("Row and column?", _HINTS)
    console.write(PROMPT_ROW, column, typed.ljust(10), FIELD)
    console.cursor = (PROMPT_ROW, column + len(typed)) if typed else (dish.area.top + y // 2, x + 1)
    key = keys.command(console.key())
    console.cursor = None
    stage.answered()
    return key


def _edit(stage: Stage, dish: Dish, key: str) -> None:
    (row, column), cells = dish.cursor, dish.cells
    actions = {
        "L": library.take_famous,
        "O": library.open_file,
        "S": library.save_file,
        "W": _widen,
    }
    if key == keys.SPACE:
        cells ^= {dish.cursor}
    elif key == "G":
        glider = {(row + down, column + across) for down, across in GLIDER}
        cells.update(glider if dish.is_endless else filter(is_inside, glider))
    elif key == "R":
        top, left = (row - 12, column - 40) if dish.is_endless else (0, 0)
        patch = product(range(top + 5, top + 21), range(left + 20, left + 61))
        cells.update(at for at in patch if stage.chance.random() < 0.3)
    elif key == "C":
        dish.clear()
    elif key == "N":
        dish.step()
    elif key in actions:
        actions[key](stage, dish)
    elif key in _VIEW_KEYS:
        dish.adjust(key)
    elif key in keys.STEPS:
        row, column = (
            at + dish.zoom * step for at, step in zip(dish.cursor, keys.STEPS[key], strict=True)
        )
        wrapped = (row - 1) % ROWS + 1, (column - 1) % COLUMNS + 1
        dish.cursor = (row, column) if dish.is_endless else wrapped
    elif clicked := keys.clicked_at(key):
        _click(dish, *clicked)
    else:
        stage.complain("Use digits, the arrows, Space, Enter, or one of the letters shown.")
    if not dish.shows(dish.cursor):
        dish.middle = dish.cursor


def _click(dish: Dish, row: int, column: int) -> None:
    """A character holds two cells. Clicks go round: the upper, both, the lower, neither."""
    if dish.area.contains(row, column):
        top, left = dish.corner
        upper = top + 2 * (row - dish.area.top) * dish.zoom, left + (column - 1) * dish.zoom
        lower = upper[0] + 1, upper[1]
        dish.cursor = upper if (upper in dish.cells) == (lower in dish.cells) else lower
        if dish.zoom == 1:
            dish.cells ^= {dish.cursor}


def _widen(stage: Stage, dish: Dish) -> None:
    if dish.is_endless and not (dish.rule == LIFE and all(map(is_inside, dish.cells))):
        stage.complain("This colony does not fit the first field. C clears it.")
        return
    dish.is_endless, dish.zoom = not dish.is_endless, 1
    dish.cursor = dish.middle = dish.cursor if is_inside(dish.cursor) else (ROWS // 2, COLUMNS // 2)
    stage.say("The plane is endless." if dish.is_endless else "The field is 24 by 80.")


def _is_stopped(stage: Stage, dish: Dish) -> bool:
    """In the first field any key stops the run. On the plane, some steer the view."""
    key = stage.console.key_within(1 / min(dish.speed, _FRAMES_A_SECOND))
    if key and dish.is_endless and keys.command(key) in (*_VIEW_KEYS, *keys.STEPS):
        dish.adjust(keys.command(key))
        down, across = (8 * dish.zoom * step for step in keys.STEPS.get(key, (0, 0)))
        dish.cursor = dish.middle = dish.middle[0] + down, dish.middle[1] + across
        return False
    return bool(key)


def _run(stage: Stage, dish: Dish) -> None:
    stage.say("")
    stop = ("Other keys" if dish.is_endless else "Any key", "Stop")
    stage.prompt("The colony is growing.", [stop])
    while True:
        # A large colony takes fewer steps to a frame, so that keys are still felt at once.
        for _ in range(max(1, min(dish.speed // _FRAMES_A_SECOND, 5000 // (1 + len(dish.cells))))):
            dish.step()
            if has_ended := not dish.cells or dish.cells == dish.before:
                break
        hints = [("Arrows", "Pan"), *_speed_hints(dish), *_ZOOM_HINTS] * dish.is_endless
        draw(stage, dish, False, hints)
        stage.status(describe(dish))
        if has_ended:
            fate = "is stable" if dish.cells else "has died out"
            stage.say(f"The colony {fate} at generation {dish.age}.")
            return
        if _is_stopped(stage, dish) or len(dish.cells) > _MOST_ON_SCREEN:
            stage.say(f"Stopped at generation {dish.age}.")
            return


def play(stage: Stage) -> None:
    dish = Dish(generation)
    if path := getattr(stage.options, "file", None):
        dish.load(formats.read(path))
    while True:
        stage.say("Plant cells with the arrows and Space, or type a row and a column.")
        with stage.console.mouse():
            _plant(stage, dish)
        _run(stage, dish)
        choice = stage.choose("Another colony?", {"Y": "Yes", "E": "Edit this one", "N": "No"}, "Y")
        if choice == "N":
            return
        if choice == "Y":
            dish = Dish(generation, is_endless=dish.is_endless, speed=dish.speed)
        elif not dish.is_endless:
            dish = Dish(generation, dish.cells, speed=dish.speed)


def _arguments(parser: ArgumentParser) -> None:
    described = "an RLE or .cells pattern, to print as plaintext"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=described)
    steps = checked(whole_number(0, MOST_STEPS, "The number of steps"))
    described = "print this generation, on an endless plane (default: 0)"
    parser.add_argument("--steps", type=steps, metavar="N", help=described)
    parser.add_argument("--rle", action="store_true", help="print RLE, not plaintext")
    parser.add_argument("--watch", action="store_true", help="open it on the screen instead")


def _as_tool(options: Namespace) -> bool:
    path, steps = getattr(options, "file", None), getattr(options, "steps", None)
    if not path and steps is not None:
        raise UsageProblem("--steps needs a FILE with a pattern in it")
    if not path or options.watch:
        return False
    cells, rule = formats.read(path)
    try:
        cells = leap(cells, rule, steps or 0)
        as_rle = formats.rle(formats.Pattern(cells, rule))
        for line in as_rle if options.rle else formats.plaintext(cells):
            print(line)
    except Refused as refusal:
        raise FileProblem(f"{path.name}: {refusal}") from None
    if not cells:
        warn("plife", "no cell is alive")
    return True


PROGRAM = program("plife", play, INSTRUCTIONS, _arguments, _as_tool)
