"""The dtq command."""

from dtq.screens.play import play
from shared.runner.program import Program

PROGRAM = Program("dtq", play)
