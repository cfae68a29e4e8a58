"""The screen on which a colony is planted, up to the key that sets it going."""

from itertools import product

from pasgames.kit.questions import FIELD
from pasgames.kit.ui import UI
from pasgames.kit.view import NEWS, PROMPT_ROW
from pasgames.plife import library, running
from pasgames.plife.brush import Brush
from pasgames.plife.dish import COLUMNS, ROWS, Dish, is_inside
from pasgames.plife.keeper import Keeper
from pasgames.plife.rules import LIFE, Place
from pasgames.plife.view import VIEW_KEYS, ZOOM_HINTS, area_of, describe, draw, speed_hints
from shared.errors import Refused
from shared.parsing import whole_numbers
from shared.screen import keys
from shared.screen.colours import BLUE, YELLOW, Style
from shared.screen.pastes import Pasted
from shared.widgets.key_bar import draw_keys

GLIDER = ((0, 1), (1, 2), (2, 0), (2, 1), (2, 2))
_HINTS = [("Space", "Plant"), ("G", "Glider"), ("R", "Random"), ("C", "Clear"), ("Enter", "Run")]
_FILE_HINTS = [("L", "Library"), ("O", "Open"), ("S", "Save")]
_TYPING = tuple("0123456789,-")
_FIELD_WIDTH, _MOST_TYPED = 14, 30  # the field scrolls, and no pair is that long
_CLEARED, _EMPTY = "Cleared. U brings the colony back.", "The field is empty."
_AT_THE_LIMIT = {
    "<": "That is the slowest.",
    ">": "That is the fastest.",
    "Z": "That is the widest view.",
    "X": "That is the closest view.",
    "F": "The whole colony is in view.",
}


def parse_pair(text: str) -> Place:
    try:
        row, column = whole_numbers(text, -(10**9), 10**9, "That")
    except (Refused, ValueError):
        raise Refused("Type a row and a column, such as 12 40.") from None
    return row, column


def plant(ui: UI, dish: Dish, keeper: Keeper) -> None:
    """Edits the colony, until the player sets it going."""
    typed, brush = "", Brush(dish, ui.context.state.window)
    while True:
        if dish.cells:
            ui.withdraw(_CLEARED, _EMPTY)
        if (key := _next_key(ui, dish, typed, keeper)) is None:
            continue
        if key in _TYPING or (key == keys.SPACE and (typed or isinstance(key, Pasted))):
            typed = (typed + key).lstrip()[:_MOST_TYPED]
        elif isinstance(key, Pasted) and key != keys.ENTER:
            typed = ""
            ui.console.drop_spare_keys()
            ui.complain("The paste stopped at something that is no row or column. O opens files.")
        elif key == keys.BACKSPACE:
            typed = typed[:-1]
        elif key == keys.ENTER and typed.isdigit():
            typed += " "  # the row by itself; the column comes next
        elif key == keys.ENTER:
            try:
                place, typed = parse_pair(typed or "0 0"), ""
            except Refused as refusal:
                ui.console.drop_spare_keys()
                ui.complain(str(refusal))
                continue
            if place == (0, 0) or not (dish.is_endless or is_inside(place)):
                return
            dish.cursor = place
            _edit(ui, dish, keys.SPACE)
        elif pointer := keys.pointer(key):
            brush.move(pointer)
        else:
            _edit(ui, dish, keys.command(key))


def _next_key(ui: UI, dish: Dish, typed: str, keeper: Keeper) -> str | None:
    console, (x, y) = ui.console, dish.pixel_of(dish.cursor)
    wide = ZOOM_HINTS if dish.is_endless else [("W", "Wide field")]
    draw(ui, dish, True, [("N", "Step"), *speed_hints(dish), *_FILE_HINTS, *wide])
    place = "Cells {}  Cursor at row {}, column {}".format(len(dish.cells), *dish.cursor)
    ui.status(describe(dish) if dish.is_endless or dish.before is not None else place)
    column = ui.prompt("Row and column?", _HINTS)
    typed = typed[1 - _FIELD_WIDTH :]
    console.write(PROMPT_ROW, column, typed.ljust(_FIELD_WIDTH), FIELD)
    more = [("J", "Jump ahead"), ("W", "First field")] if dish.is_endless else []
    if dish.formers:
        more.append(("U", "Last colony"))
    draw_keys(console, PROMPT_ROW, 35, more, Style(YELLOW, BLUE), NEWS)
    console.cursor = (PROMPT_ROW, column + len(typed)) if typed else (dish.area.top + y // 2, x + 1)
    console.field_kind = parse_pair  # so that a paste goes on, wherever the cursor is shown
    with console.pointing(area_of(ui, dish)), console.scrolling("X", "Z"):
        key = keeper.next_key(console)
    console.cursor = console.field_kind = None
    if key is not None:  # a complaint outlasts a save
        ui.end_question()
    return key


def _edit(ui: UI, dish: Dish, key: str) -> None:
    row, column = dish.cursor
    actions = {
        "C": _clear,
        "J": running.ask_to_jump,
        "L": library.take_famous,
        "O": library.open_file,
        "S": library.save_file,
        "U": _bring_back,
        "W": _widen,
    }
    if key == keys.SPACE:
        dish.cells = dish.cells.toggled([dish.cursor])
    elif key == "G":
        glider = {(row + down, column + across) for down, across in GLIDER}
        if (fitting := glider if dish.is_endless else set(filter(is_inside, glider))) <= dish.cells:
            ui.complain("There is no room for a glider here. Move the cursor first.")
        dish.set_cells(fitting)
    elif key == "R":
        top, left = (row - 12, column - 40) if dish.is_endless else (0, 0)
        patch = product(range(top + 5, top + 21), range(left + 20, left + 61))
        dish.set_cells(at for at in patch if ui.chance.random() < 0.3)
    elif key == "N":
        dish.step()
    elif key in actions:
        actions[key](ui, dish)
    elif key in VIEW_KEYS:
        _adjust(ui, dish, key)
    elif key in keys.STEPS:
        row, column = (
            at + dish.zoom * step for at, step in zip(dish.cursor, keys.STEPS[key], strict=True)
        )
        wrapped = (row - 1) % ROWS + 1, (column - 1) % COLUMNS + 1
        dish.cursor = (row, column) if dish.is_endless else wrapped
    else:
        ui.complain("Use digits, the arrows, Space, Enter, or one of the letters shown.")
    if not dish.shows(dish.cursor):
        dish.middle = dish.cursor


def _adjust(ui: UI, dish: Dish, key: str) -> None:
    if key == "Z" and not dish.is_endless:
        _widen(ui, dish)
        return
    before = dish.speed, dish.zoom, dish.middle
    dish.adjust(key)
    if before == (dish.speed, dish.zoom, dish.middle):
        ui.complain(_AT_THE_LIMIT[key])


def _clear(ui: UI, dish: Dish) -> None:
    ui.say(_CLEARED if dish.cells else _EMPTY)
    dish.clear()


def _bring_back(ui: UI, dish: Dish) -> None:
    if dish.formers:
        dish.bring_back()
        ui.say("The last colony is back.")
    else:
        ui.complain("No colony has been cleared away.")


def _widen(ui: UI, dish: Dish) -> None:
    if dish.is_endless and not (dish.rule == LIFE and all(map(is_inside, dish.cells))):
        ui.complain("This colony does not fit the first field. C clears it.")
        return
    dish.is_endless, dish.zoom = not dish.is_endless, 1
    dish.cursor = dish.middle = dish.cursor if is_inside(dish.cursor) else (ROWS // 2, COLUMNS // 2)
    ui.say("The plane is endless." if dish.is_endless else "The field is 24 by 80.")
