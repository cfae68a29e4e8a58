"""Time passes: a generation after another on the screen, or a great many in one jump."""

from pasgames.kit.ui import UI
from pasgames.kit.waiting import Stopped, show_or_stop
from pasgames.plife.brush import Brush
from pasgames.plife.colony import Colony
from pasgames.plife.dish import Dish
from pasgames.plife.hashlife import MOST_STEPS, leap_tiles
from pasgames.plife.pattern import MOST_CELLS
from pasgames.plife.view import VIEW_KEYS, ZOOM_HINTS, describe, draw, speed_hints
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.number_pad import NumberPad

_FRAMES_A_SECOND, _TILES_A_FRAME, _MOST_ON_SCREEN = 30, 500, 2 * MOST_CELLS
_JUMPS = NumberPad(Area(19, 13, 3, 56), ["100 1,000 10,000 100,000"], is_instant=True)


def run(ui: UI, dish: Dish) -> None:
    ui.say("")
    ui.prompt("The colony is evolving.", [("Space" if dish.is_endless else "Any key", "Stop")])
    brush = Brush(dish, ui.context.state.window, may_draw=False)
    while True:
        # A large colony takes fewer steps to a frame, so that keys are still felt at once.
        affordable = _TILES_A_FRAME // (1 + len(dish.cells.tiles))
        for _ in range(max(1, min(dish.speed // _FRAMES_A_SECOND, affordable))):
            dish.step()
            if has_ended := not dish.cells or dish.cells == dish.before:
                break
        if has_ended or _is_stopped(ui, dish, brush) or len(dish.cells) > _MOST_ON_SCREEN:
            break
    draw(ui, dish, False)
    ui.status(describe(dish))
    fate = "The colony is stable" if dish.cells else "The colony has died out"
    ui.say(f"{fate if has_ended else 'Stopped'} at generation {dish.age}.")


def _is_stopped(ui: UI, dish: Dish, brush: Brush) -> bool:
    """Show a generation. In the first field any key stops the run. On the plane, some steer."""
    console = ui.console
    while True:
        hints = [("Arrows", "Pan"), *speed_hints(dish), *ZOOM_HINTS]
        draw(ui, dish, False, hints if dish.is_endless else [])
        ui.status(describe(dish))
        seconds = 1 / min(dish.speed, _FRAMES_A_SECOND)
        if not dish.is_endless:
            return bool(console.key_within(seconds))
        with console.pointing(dish.area), console.scrolling("X", "Z"):
            key = keys.command(console.key_within(seconds) or "")
        if keys.clicked_at(key) or not (pointer := keys.pointer(key)):
            break
        brush.move(pointer)  # with no step, or dragging would hurry the colony on
    if key in keys.STEPS:
        dish.pan(*(8 * step for step in keys.STEPS[key]))
    elif key in VIEW_KEYS:
        dish.adjust(key)
    else:
        return bool(key)
    dish.cursor = dish.middle
    return False


def ask_to_jump(ui: UI, dish: Dish) -> None:
    if not dish.is_endless:
        ui.complain("Jumps are made on the endless plane. W opens it.")
        return
    draw(ui, dish, False)
    parse = whole_number(1, MOST_STEPS, "That")
    if steps := ui.ask.text_or_back("How many generations?", parse, 13, "Jump", _JUMPS):
        jump(ui, dish, steps)


def jump(ui: UI, dish: Dish, steps: int) -> None:
    def show(done: int) -> None:
        ui.prompt("Jumping.", [("Any key", "Stop")])
        show_or_stop(ui, f"Generation {dish.age + done:,} of {dish.age + steps:,} ...")

    draw(ui, dish, False)
    try:
        dish.cells = Colony(tiles=leap_tiles(dish.cells.tiles, dish.rule, steps, show))
    except Stopped:
        ui.say("Stopped. The colony is as it was.")
    except Refused as refusal:
        ui.say("")
        ui.complain(f"No jump: {refusal}.")
    else:
        dish.before, dish.age, dish.history = None, dish.age + steps, []
        dish.fit()
        ui.say(f"This is generation {dish.age:,}.")
