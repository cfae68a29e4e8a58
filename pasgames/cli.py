"""The pasgames command."""

from shared.catalogue import PASGAMES
from shared.program import Program
from shared.widgets.program_menu import run_menu

PROGRAM = Program(
    "pasgames",
    lambda machine: run_menu(machine, "PASGAMES", list(PASGAMES)),
    members=(*PASGAMES, "records"),
)
