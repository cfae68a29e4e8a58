"""Makes a program of a function that plays on a stage."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from pasgames.kit.stage import Leave, PutDown, Stage, leave
from shared.console import HotKeys
from shared.runner import catalogue, continuing
from shared.runner.options import is_for_real
from shared.runner.program import Machine, Program
from shared.saving.game_file import Setup
from shared.saving.kept_game import KeptGame, Strayed
from shared.screen import keys

AddArguments = Callable[[ArgumentParser], object]


def program(
    name: str,
    play: Callable[[Stage], str | None],
    instructions: str | Callable[[Stage], str],
    add_arguments: AddArguments | None = None,
    as_tool: Callable[[Namespace], bool] | None = None,
) -> Program:
    """A program with instructions on F1 and ?, which Esc leaves.

    If it declares a RECORD it is a game, and can be put down and continued.
    """

    def on_stage(machine: Machine, act: Callable[[Stage], str | None] = play) -> str | None:
        stage = Stage(machine, name)

        def instruct() -> None:
            stage.instruct(instructions if isinstance(instructions, str) else instructions(stage))

        hot_keys: HotKeys = {keys.F1: instruct, "?": instruct, keys.ESCAPE: partial(_escape, stage)}
        with machine.console.hot_keys(hot_keys):
            return act(stage)

    def continue_or_begin(machine: Machine, _: Stage) -> str | None:
        flags = _own_flags(machine.options, add_arguments)
        while kept := continuing.offer(machine, name, lambda _: "It is just as you left it."):
            with continuing.keeping(machine.console, kept):
                return _play_kept(machine, kept, flags, on_stage)
        with continuing.keeping(machine.console, kept := continuing.begin(machine, name, flags)):
            return _play_kept(machine, kept, flags, on_stage)

    def run(machine: Machine) -> str | None:
        with suppress(Leave):
            if catalogue.measure_of(name) and is_for_real(machine.options):
                return on_stage(machine, partial(continue_or_begin, machine))
            return on_stage(machine)
        return None

    return Program(name, run, add_arguments, as_tool=as_tool)


def _escape(stage: Stage) -> NoReturn:
    if stage.is_between_games:
        leave()
    raise PutDown


def _own_flags(options: Namespace, add_arguments: AddArguments | None) -> Setup:
    parser = ArgumentParser()
    if add_arguments:
        add_arguments(parser)
    flags = {flag: getattr(options, flag, None) for flag in vars(parser.parse_args([]))}
    return {flag: value for flag, value in flags.items() if isinstance(value, str | int)}


def _play_kept(
    machine: Machine, kept: KeptGame, flags: Setup, play: Callable[[Machine], str | None]
) -> str | None:
    """With the chance and the flags that it was begun with."""
    its_flags = {flag: value for flag, value in kept.start.setup.items() if flag in flags}
    options, farewell = Namespace(**vars(machine.options) | its_flags), None
    try:
        farewell = play(Machine(machine.console, options, kept.chance, kept.effects))
    except Leave as leaving:
        if isinstance(leaving, PutDown):
            continuing.report_problem(machine.console, kept)
            return None
    if kept.is_catching_up:
        raise Strayed
    kept.end()
    return farewell
