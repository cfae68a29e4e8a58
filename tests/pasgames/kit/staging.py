"""A bare UI, for trying the kit without a game."""

from contextlib import contextmanager

import pytest

from pasgames.kit.felt import lay_table
from pasgames.kit.ui import UI
from shared.art.svg import nothing
from shared.errors import EndOfInput
from shared.runner.options import display_from
from shared.runner.program import Context, load
from shared.runner.replay import parse_keys
from tests.driver import Watched


def context_for(keys="", *flags, patience=0):
    """`keys` is replay text, or a list of keys."""
    options = load("guessit").parse(["--colors", "true", "--charset", "utf8", *flags])
    inputs = parse_keys(keys) if isinstance(keys, str) else keys
    terminal = Watched(inputs, display_from(options), patience)
    terminal.inputs, terminal.tunes, terminal.history = [], [], []
    return Context.start(terminal, options)


def staged(keys="", *flags, name="guessit", patience=0):
    return UI(context_for(keys, *flags, patience=patience), name)


def at_table(keys="", *flags):
    lay_table(ui := staged(keys, *flags), nothing)
    return ui


@contextmanager
def until_keys_run_out():
    with pytest.raises(EndOfInput):
        yield


def sprites_on(ui):
    return {it.name: it for scene in ui.console.sprites.values() for it in scene}


def words_on(ui, row):
    return ui.console.line(row).rstrip()
