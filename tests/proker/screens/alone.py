"""Runs one of PROKER's screens with no table behind it, which is far quicker than a whole game."""

from argparse import Namespace

from proker.poker.rules import Preferences
from proker.screens.app import App, NewGame
from shared.errors import EndOfInput
from shared.runner.options import DEFAULTS
from shared.runner.program import Context
from shared.runner.replay import parse_keys
from shared.screen.display import Display
from tests.driver import Watched


class Alone:
    """`keys` is as for Played. `given` is set on the app first."""

    def __init__(self, folder, show, keys="", french=False, patience=10_000, **given):
        def inputs():
            for item in [keys] if isinstance(keys, str) else keys(self.console):
                yield from parse_keys(item)

        terminal = Watched(inputs(), Display(), patience)
        terminal.inputs, terminal.tunes, terminal.history = [], [], []
        options = Namespace(**DEFAULTS | {"dir": folder, "seed": 1})
        self.app = app = App(Context.start(terminal, options))
        self.console, self.history = app.console, terminal.history
        app.preferences = Preferences(french=french)
        vars(app).update(given)
        self.result, self.ended, self.began_a_game = None, True, False
        try:
            self.result = show(app)
        except EndOfInput:
            self.ended = False
        except NewGame:
            self.began_a_game = True
        assert self.console.clipped is None
        self.screen = terminal.last_screen or self.console
        self.text = self.screen.text()

    def line(self, row):
        return self.screen.line(row)

    def said(self, row):
        """The row without its frame, and with single spaces."""
        return " ".join(self.line(row).replace("║", " ").split())

    def style(self, row, column):
        return self.screen.rows[row - 1][column - 1][1]

    def showed(self, words):
        return any(words in screen for screen in self.history)
