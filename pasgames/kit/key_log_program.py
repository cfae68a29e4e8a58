"""Makes a program of a function that takes a UI."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from pasgames.kit.questions import Leave, PutDown, leave
from pasgames.kit.ui import UI
from shared.console import HotKeys
from shared.runner import catalogue
from shared.runner import key_log_games as continuing
from shared.runner.program import Context, Program
from shared.saving.game_file import Setup
from shared.saving.kept_game import KeptGame, Strayed
from shared.screen import keys

AddArguments = Callable[[ArgumentParser], object]


def program(
    name: str,
    play: Callable[[UI], str | None],
    instructions: str | Callable[[UI], str],
    add_arguments: AddArguments | None = None,
    as_tool: Callable[[Namespace], bool] | None = None,
) -> Program:
    """A program with instructions on F1 and ?, which Esc leaves.

    If it declares a RECORD it is a game, and can be put down and continued.
    """

    def on_stage(context: Context, act: Callable[[UI], str | None] = play) -> str | None:
        ui = UI(context, name)
        ui.counts_at_finish = True

        def instruct() -> None:
            ui.instruct(instructions if isinstance(instructions, str) else instructions(ui))

        hot_keys: HotKeys = {keys.F1: instruct, "?": instruct, keys.ESCAPE: partial(_escape, ui)}
        with context.console.hot_keys(hot_keys):
            return act(ui)

    def continue_or_begin(context: Context, _: UI) -> str | None:
        flags = _own_flags(context.options, add_arguments)
        while kept := continuing.offer(context, name, lambda _: "It is just as you left it."):
            with continuing.keeping(context.console, kept):
                return _play_kept(context, kept, flags, on_stage)
        with continuing.keeping(context.console, kept := continuing.begin(context, name, flags)):
            return _play_kept(context, kept, flags, on_stage)

    def run(context: Context) -> str | None:
        with suppress(Leave):
            if catalogue.measure_of(name) and context.is_kept:
                return on_stage(context, partial(continue_or_begin, context))
            return on_stage(context)
        return None

    return Program(name, run, add_arguments, as_tool=as_tool)


def _escape(ui: UI) -> NoReturn:
    if ui.is_between_games:
        leave()
    raise PutDown


def _own_flags(options: Namespace, add_arguments: AddArguments | None) -> Setup:
    parser = ArgumentParser()
    if add_arguments:
        add_arguments(parser)
    flags = {flag: getattr(options, flag, None) for flag in vars(parser.parse_args([]))}
    return {flag: value for flag, value in flags.items() if isinstance(value, str | int)}


def _play_kept(
    context: Context, kept: KeptGame, flags: Setup, play: Callable[[Context], str | None]
) -> str | None:
    """With the chance and the flags that it was begun with."""
    its_flags = {flag: value for flag, value in kept.start.setup.items() if flag in flags}
    options, farewell = Namespace(**vars(context.options) | its_flags), None
    try:
        farewell = play(Context(context.console, options, context.state, kept.chance, kept.effects))
    except Leave as leaving:
        if isinstance(leaving, PutDown):
            continuing.report_problem(context.console, kept)
            return None
    if kept.is_catching_up:
        raise Strayed
    kept.end()
    return farewell
