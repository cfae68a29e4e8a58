"""LANDER: ration your fuel to land on an unknown planet."""

from pathlib import Path

from pasgames.kit.program import program
from pasgames.kit.text_file import read_text
from pasgames.kit.ui import UI
from pasgames.lander.game import play
from shared.errors import FileProblem
from shared.saving import files
from shared.saving.records import Measure, in_units

INSTRUCTION_FILE, INSTRUCTION_LIMIT = "LANDINST.DAT", 64_000


def instructions(ui: UI) -> str:
    """The copy in the current folder, if there is one."""
    ours = Path(__file__).parent.with_name(INSTRUCTION_FILE).read_text("ascii")
    try:
        text = read_text(files.find(ui.folder, INSTRUCTION_FILE), INSTRUCTION_LIMIT) or ours
    except FileProblem as problem:
        return f"{problem}, so these are the usual instructions.\n\n{ours}"
    return "\n".join(line.rstrip() for line in text.expandtabs().splitlines())


RECORD = Measure(in_units("unit to spare", "units to spare"))
PROGRAM = program("lander", play, instructions)
