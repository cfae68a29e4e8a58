"""The menu's two remembered choices: the window or the terminal, and sound."""

from shared.errors import FileProblem
from shared.runner import choose_terminal
from shared.runner.program import Machine
from shared.saving import user
from shared.widgets import popup

NOT_WHILE_TAPED = "That cannot change during a replay or a recording."


def switch_sound(machine: Machine) -> None:
    console = machine.console
    machine.options.mute = console.display.sound
    console.display = console.display._replace(sound=not machine.options.mute)
    _remember(machine, mute=machine.options.mute)


def switch_window(machine: Machine) -> None:
    chosen = machine.options
    if chosen.replay or chosen.record:
        popup.message(machine.console, NOT_WHILE_TAPED)
    elif not chosen.window and (reason := choose_terminal.why_no_window()):
        _explain(machine, reason)
    else:
        if chosen.window:
            _remember(machine, window=False)
        if chosen.window and not choose_terminal.has_terminal():
            _explain(machine, "started from a terminal, the shelf will now stay in it")
            return
        chosen.window = chosen.is_trying_window = not chosen.window
        chosen.terminal = None
        raise choose_terminal.Reopen


def settle_window(machine: Machine) -> None:
    """The window is remembered only once it has opened and drawn."""
    chosen = machine.options
    if getattr(chosen, "is_trying_window", False):
        machine.console.show()
        chosen.is_trying_window = False
        _remember(machine, window=True)
    if problem := getattr(chosen, "window_problem", ""):
        chosen.window_problem = ""
        _explain(machine, problem)


def _explain(machine: Machine, reason: str) -> None:
    popup.message(machine.console, f"{reason[0].upper()}{reason[1:]}.")


def _remember(machine: Machine, **choice: bool) -> None:
    try:
        if not machine.options.replay:
            user.remember(**choice)
    except FileProblem as problem:
        popup.message(machine.console, f"This will not be remembered: {problem}.")
