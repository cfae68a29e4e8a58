"""The course of play: plant a colony, run it, and begin another."""

from pasgames.kit.program import program
from pasgames.kit.ui import UI
from pasgames.plife import command, library, running
from pasgames.plife.dish import Dish
from pasgames.plife.planting import plant

INSTRUCTIONS = """
Plant a colony on a field of 24 rows and 80 columns, and watch it evolve. In each generation a \
cell with two or three neighbours lives on, and an empty one with exactly three is born.

To plant or remove a cell, type its row and column and press Enter; or use the arrows and Space; \
or click, or drag. G plants a glider at the cursor, R scatters cells, C clears, and U brings back \
what was cleared.

Enter alone starts the run, and so does a pair that is out of range, such as 0 0. It ends when \
the colony dies, when nothing is born or dies, or when you press a key. N takes one step, and \
< and > set the speed.

W widens the field to an endless plane, and back. There Z and X or the wheel zoom, F fits the \
colony to the screen, the arrows or the right button pan, and J jumps far ahead. L lists famous \
patterns. O opens a Life file, and S saves one.

It is also a command:  plife --steps 100 FILE
"""
_PLANT = "Plant cells with the mouse, the arrows and Space, or a row and a column."


def play(ui: UI) -> None:
    dish = Dish()
    ui.say(_PLANT)
    if path := ui.options.file:
        library.take_file(ui, dish, path)
        if steps := ui.options.steps:
            running.jump(ui, dish, steps)
    while True:
        plant(ui, dish)
        running.run(ui, dish)
        choice = ui.ask.choice(
            "Another colony?", {"Y": "Yes", "E": "Edit this one", "N": "No"}, "Y"
        )
        if choice == "N":
            return
        if choice == "Y":
            dish.clear()
            dish.look_at_the_middle()
        elif not dish.is_endless:
            dish.forget_the_past()
            dish.look_at_the_middle()
        is_wiped = choice == "Y" and dish.formers
        ui.say("A new field. U brings the last colony back." if is_wiped else _PLANT)


PROGRAM = program("plife", play, INSTRUCTIONS, command.add_arguments, command.run)
