"""Connects a program to its terminal, through a recording or a replay if one was asked for."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from random import SystemRandom
from typing import TYPE_CHECKING

from shared import __version__
from shared.errors import FileProblem, UsageProblem
from shared.runner import options
from shared.runner.state import RunState
from shared.screen.display import Display
from shared.terminals import Terminal
from shared.terminals.streams import is_terminal, warn

if TYPE_CHECKING:
    from shared.terminals.live import LiveTerminal


_NO_CURSES = (
    "curses is missing. On Windows it comes from windows-curses, which exists only for "
    "x64 Python 3.11 to 3.14"
)


class Reopen(Exception):
    """The user has chosen the other of the window and the terminal."""


def terminal_for(
    program: str, chosen: Namespace, state: RunState
) -> AbstractContextManager[Terminal]:
    """A replay or a recording also settles `state.seed`."""
    if chosen.record or chosen.replay:
        return _replayed_or_recorded(program, chosen, state)
    return _window_or_terminal(program, chosen, state)


def _window_or_terminal(
    program: str, chosen: Namespace, state: RunState
) -> AbstractContextManager[Terminal]:
    """`state.window` and `state.mute` are left saying what came of it."""
    is_asked_for = state.window
    if is_asked_for or (has_terminal() and not chosen.replay):
        from shared.saving.user import choices

        remembered = choices()
        state.mute = state.mute or remembered.mute
        if is_asked_for or (remembered.window and not state.terminal):
            try:
                window = _opened_window(program, chosen, state)
            except FileProblem as problem:
                if is_asked_for:
                    raise
                warn(program, f"{problem}; using the terminal")
            else:
                state.window = True
                return window
    if has_terminal() and _needs_curses(state) and not _has_curses():
        if reason := why_no_window():
            raise FileProblem(f"{_NO_CURSES}, and {reason}")
        warn(program, f"{_NO_CURSES}; using the window")
        window, state.window = _opened_window(program, chosen, state), True
        return window
    return opened_terminal(chosen, state)


def _needs_curses(state: RunState) -> bool:
    return sys.platform == "win32" or state.terminal == "curses"


def _has_curses() -> bool:
    from importlib.util import find_spec

    return find_spec("_curses") is not None


def why_no_window() -> str:
    from importlib.util import find_spec

    if not find_spec("pygame"):
        return 'the window needs pygame-ce: install the extra, as in pip install ".[window]"'
    return "" if _has_display() else "the window cannot be opened: there is no display"


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def _opened_window(
    program: str, chosen: Namespace, state: RunState
) -> AbstractContextManager[Terminal]:
    if reason := why_no_window():
        raise FileProblem(reason)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from shared.terminals.window.terminal import WindowTerminal
    except ImportError as error:  # as when a library of the system's is missing
        raise FileProblem(f"the window cannot be opened: {error}") from None

    title = "Shareware Shelf" if program == "shelf" else f"{program.upper()} - Shareware Shelf"
    window = WindowTerminal(Display(blink=not chosen.no_blink, sound=not state.mute), title)
    return _entered(window)


@contextmanager
def _entered(terminal: "LiveTerminal") -> Iterator[Terminal]:
    with terminal.opened():
        yield terminal


def is_from_a_file_manager() -> bool:
    """Whether there is a display, no input, and no terminal or pipe to take the output."""

    def is_any(descriptor: int, *kinds: int) -> bool:
        with suppress(OSError):
            return os.isatty(descriptor) or stat.S_IFMT(os.fstat(descriptor).st_mode) in kinds
        return False

    has_input = is_any(0, stat.S_IFIFO, stat.S_IFREG, stat.S_IFSOCK)
    return _has_display() and not (has_input or is_any(1, stat.S_IFIFO) or is_any(2))


@contextmanager
def _replayed_or_recorded(program: str, chosen: Namespace, state: RunState) -> Iterator[Terminal]:
    from shared.runner import replay
    from shared.runner.recorder import Recorder

    recorded: list[str | None] = []
    if chosen.replay:
        name, state.seed, recorded, release = replay.load(chosen.replay)
        if name != program:
            raise FileProblem(f"{chosen.replay} is a replay of {name}, not of {program}")
        if release != __version__:
            warn(
                program, f"{chosen.replay} is from release {release}, and may play differently now"
            )
    if chosen.record and os.path.lexists(chosen.record):
        raise FileProblem(f"{chosen.record} exists already: record to a new name")
    recorder = None
    try:
        with _window_or_terminal(program, chosen, state) as terminal:
            if chosen.record:
                if state.seed is None:
                    state.seed = SystemRandom().getrandbits(64)
                recorder = Recorder(chosen.record, program, state.seed)
            yield replay.ReplayTerminal(terminal, recorded, recorder.add if recorder else None)
    finally:
        if recorder:
            recorder.close()
            if recorder.stopped:
                warn(program, f"{chosen.record}: {recorder.stopped}")


def has_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


@contextmanager
def opened_terminal(chosen: Namespace, state: RunState) -> Iterator[Terminal]:
    display = options.display_from(chosen)._replace(sound=not state.mute)
    if not has_terminal():
        if not chosen.replay:
            raise UsageProblem("this program needs a terminal, and none is attached")
        from shared.terminals.headless import HeadlessTerminal

        yield HeadlessTerminal([], display)
        return
    terminal: LiveTerminal
    if sys.platform != "win32" and state.terminal != "curses":
        from shared.terminals.blessed_terminal import BlessedTerminal

        terminal = BlessedTerminal(display, chosen.pictures)
    else:
        try:
            from shared.terminals.curses_terminal import CursesTerminal
        except ImportError:
            raise FileProblem(_NO_CURSES) from None

        terminal = CursesTerminal(display)
    with terminal.opened():
        yield terminal
