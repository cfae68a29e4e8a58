"""The pasgames command."""

from shared.runner.catalogue import PASGAMES
from shared.runner.menu.running import run_menu
from shared.runner.program import Program

PROGRAM = Program(
    "pasgames",
    lambda context: run_menu(context, "PASGAMES", list(PASGAMES)),
    members=(*PASGAMES, "records"),
)
