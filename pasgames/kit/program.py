"""Makes a program of a function that plays on a stage."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress

from pasgames.kit.stage import Leave, Stage, leave
from shared.runner.program import Machine, Program
from shared.screen import keys


def program(
    name: str,
    play: Callable[[Stage], str | None],
    instructions: str | Callable[[Stage], str],
    add_arguments: Callable[[ArgumentParser], object] | None = None,
    as_tool: Callable[[Namespace], bool] | None = None,
) -> Program:
    """A program with instructions on F1 and ?, which Esc leaves."""

    def run(machine: Machine) -> str | None:
        stage = Stage(machine, name)

        def instruct() -> None:
            stage.instruct(instructions if isinstance(instructions, str) else instructions(stage))

        hot_keys = {keys.F1: instruct, "?": instruct, keys.ESCAPE: leave}
        with suppress(Leave), machine.console.hot_keys(hot_keys):
            return play(stage)
        return None

    return Program(name, run, add_arguments, as_tool=as_tool)
