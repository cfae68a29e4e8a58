"""The dtq command."""

from dtq.screens.course import play
from shared.program import Program

PROGRAM = Program("dtq", play)
