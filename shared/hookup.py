"""Connects a program to its terminal, through a recording or a replay if one was asked for."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from random import SystemRandom
from typing import TYPE_CHECKING

from shared import options
from shared._streams import is_terminal
from shared.errors import FileProblem, UsageProblem
from shared.terminals import Terminal
from shared.terminals.headless import HeadlessTerminal

if TYPE_CHECKING:
    from shared.terminals.live import LiveTerminal


_NO_CURSES = (
    "curses is missing. On Windows it comes from windows-curses, which exists only for "
    "x64 Python 3.11 to 3.14: use such a Python, the executable, or --window"
)


def terminal_for(program: str, chosen: Namespace) -> AbstractContextManager[Terminal]:
    """A replay or a recording also settles `chosen.seed`."""
    is_taped = chosen.record or chosen.replay
    return _taped(program, chosen) if is_taped else opened_terminal(chosen)


@contextmanager
def _taped(program: str, chosen: Namespace) -> Iterator[Terminal]:
    from shared import replay
    from shared._recorder import Recorder
    from shared.program import warn

    recorded: list[str | None] = []
    if chosen.replay:
        name, chosen.seed, recorded = replay.load(chosen.replay)
        if name != program:
            raise FileProblem(f"{chosen.replay} is a replay of {name}, not of {program}")
    if chosen.record and os.path.lexists(chosen.record):
        raise FileProblem(f"{chosen.record} exists already: record to a new name")
    recorder = None
    try:
        with opened_terminal(chosen) as terminal:
            if chosen.record:
                if chosen.seed is None:
                    chosen.seed = SystemRandom().getrandbits(64)
                recorder = Recorder(chosen.record, program, chosen.seed)
            yield replay.Tape(terminal, recorded, recorder.add if recorder else None)
    finally:
        if recorder:
            recorder.close()
            if recorder.stopped:
                warn(program, f"{chosen.record}: {recorder.stopped}")


def has_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


@contextmanager
def opened_terminal(chosen: Namespace) -> Iterator[Terminal]:
    display = options.display_from(chosen)
    if not has_terminal():
        if not chosen.replay:
            raise UsageProblem("this program needs a terminal, and none is attached")
        yield HeadlessTerminal([], display)
        return
    terminal: LiveTerminal
    if sys.platform != "win32" and chosen.terminal != "curses":
        from shared.terminals.blessed_terminal import BlessedTerminal

        terminal = BlessedTerminal(display)
    else:
        try:
            from shared.terminals.curses_terminal import CursesTerminal
        except ImportError:
            raise FileProblem(_NO_CURSES) from None

        terminal = CursesTerminal(display)
    with terminal.opened():
        yield terminal
