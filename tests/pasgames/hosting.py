"""A game inside another program, whose options lack the game's own flags."""

import pytest

from shared.errors import EndOfInput
from shared.runner.program import Context, load
from shared.terminals.headless import HeadlessTerminal


def opening_screen(name):
    context = Context.start(HeadlessTerminal([]), load("guessit").parse(["--seed", "1"]))
    with pytest.raises(EndOfInput):
        load(name).play(context)
    return context.console.text()
