"""What may change while a program runs. The flags give its first values, and stay as typed."""

from argparse import Namespace

from shared.saving.players import FIRST, Player


class RunState:
    def __init__(self, options: Namespace) -> None:
        self.player: Player = FIRST  # until --player or the menu chooses
        self.is_player_chosen = False
        self.seed: int | None = options.seed  # a replay or a recording sets one too
        self.window: bool = options.window
        self.terminal: str | None = options.terminal
        self.mute: bool = options.mute
        self.for_two: bool = options.two  # the game is to start as one for two players
        self.is_trying_window = False  # the menu asked for the window, which has yet to draw
        self.window_problem = ""  # why it did not open, for the menu to say
