"""The dtq command."""

from dtq.progress import FURTHEST_STAGE
from dtq.screens.play import play
from shared.runner.program import Program

RECORD = FURTHEST_STAGE
PROGRAM = Program("dtq", play)
