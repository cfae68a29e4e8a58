"""proker bankroll."""

from shared.runner.program import Command

COMMANDS: tuple[Command, ...] = ()
