"""What lpoker does without a screen."""

from lpoker.commands import booking, game, mending, reporting

COMMANDS = (*game.COMMANDS, *reporting.COMMANDS, *booking.COMMANDS, *mending.COMMANDS)
