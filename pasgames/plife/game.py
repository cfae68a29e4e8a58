"""The course of play: plant a colony, run it, and begin another."""

from pasgames.kit.program import game
from pasgames.kit.save import Save
from pasgames.kit.ui import UI
from pasgames.plife import command, library, running
from pasgames.plife.dish import Dish
from pasgames.plife.keeper import Keeper
from pasgames.plife.planting import plant
from pasgames.plife.position import Position
from shared.runner.help import Help

HELP = Help(
    (
        "Plant some cells, and press Enter to watch them evolve.",
        "A cell with two or three neighbours lives on.",
        "An empty place with exactly three comes alive.",
    ),
    """
# Planting
Click, drag    Plant or remove cells
Arrows, Space  Move the cursor, and plant or remove its cell
12 40 Enter    The same, by a row and a column
G, R           Plant a glider; scatter cells at random
C, U           Clear the field; bring back what was cleared
L              Choose one of twelve famous patterns
O, S           Open a Life file; save one

Your colony waits for you when you leave.
# Running
Enter          Run. So does a pair that is out of range, such as 0 0.
N              Take one step
<, >           Run slower or faster

A run ends when the colony dies, when nothing is born or dies, or when you press a key. New \
cells are yellow, and older ones green.

# The endless plane
W              Widen the field of 24 by 80 to a plane, and back
Z, X, wheel    Zoom out and in
F              Fit the colony to the screen
Arrows         Pan. So does dragging with the right button.
J              Jump far ahead

It is also a command: plife --steps 100 FILE
""",
)
_PLANT = "Plant cells with the mouse, the arrows and Space, or a row and a column."


def play(ui: UI, save: Save[Position]) -> None:
    dish = save.waiting.restored() if save.waiting else Dish()
    keeper = Keeper(save, dish)
    ui.say(_PLANT)
    try:
        path, steps = ui.options.file, ui.options.steps
        if path and library.take_file(ui, dish, path) and steps:
            running.jump(ui, dish, steps)
        while True:
            plant(ui, dish, keeper)
            running.run(ui, dish)
            ui.console.show()  # so that the key which stopped the run does not wait for the save
            keeper.keep()
            _ask_for_another(ui, dish)
    finally:
        keeper.keep()


def _ask_for_another(ui: UI, dish: Dish) -> None:
    is_editing = ui.ask.again("Another colony?", {"E": "Edit this one"}) == "E"
    if not is_editing:
        dish.clear()
        dish.look_at_the_middle()
    elif not dish.is_endless:
        dish.forget_the_past()
        dish.look_at_the_middle()
    is_wiped = dish.formers and not is_editing
    ui.say("A new field. U brings the last colony back." if is_wiped else _PLANT)


PROGRAM = game(
    "plife", Position, play, HELP, add_arguments=command.add_arguments, as_tool=command.run
)
