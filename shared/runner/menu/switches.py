"""The menu's two remembered choices: the window or the terminal, and sound."""

from shared.errors import FileProblem
from shared.runner import choose_terminal
from shared.runner.program import Context
from shared.saving import user
from shared.widgets import popup

NOT_WHILE_TAPED = "That cannot change during a replay or a recording."


def switch_sound(context: Context) -> None:
    console = context.console
    context.state.mute = console.display.sound
    console.display = console.display._replace(sound=not context.state.mute)
    _remember(context, mute=context.state.mute)


def switch_window(context: Context) -> None:
    state = context.state
    if context.options.replay or context.options.record:
        popup.message(context.console, NOT_WHILE_TAPED)
    elif not state.window and (reason := choose_terminal.why_no_window()):
        _explain(context, reason)
    else:
        if state.window:
            _remember(context, window=False)
        if state.window and not choose_terminal.has_terminal():
            _explain(context, "started from a terminal, the shelf will now stay in it")
            return
        state.window = state.is_trying_window = not state.window
        state.terminal = None
        raise choose_terminal.Reopen


def settle_window(context: Context) -> None:
    """The window is remembered only once it has opened and drawn."""
    state = context.state
    if state.is_trying_window:
        context.console.show()
        state.is_trying_window = False
        _remember(context, window=True)
    if problem := state.window_problem:
        state.window_problem = ""
        _explain(context, problem)


def _explain(context: Context, reason: str) -> None:
    popup.message(context.console, f"{reason[0].upper()}{reason[1:]}.")


def _remember(context: Context, **choice: bool) -> None:
    try:
        if not context.options.replay:
            user.remember(**choice)
    except FileProblem as problem:
        popup.message(context.console, f"This will not be remembered: {problem}.")
