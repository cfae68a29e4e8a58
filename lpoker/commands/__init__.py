"""What lpoker does without a screen."""

from lpoker.commands import accounts, game

COMMANDS = (*game.COMMANDS, *accounts.COMMANDS)
