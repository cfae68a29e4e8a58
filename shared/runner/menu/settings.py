"""The menu's options, which are remembered: sound, and the window or the terminal."""

from shared.errors import FileProblem
from shared.runner import choose_terminal
from shared.runner.game_options import Option, ask_options
from shared.runner.program import Context
from shared.saving import user
from shared.widgets import popup

_SOUND = Option("sound", "Sound", {"On": True, "Off": False})
_WINDOW = Option("window", "Play in", {"The terminal": False, "A window": True})


def change_settings(context: Context) -> None:
    """The window is offered only where there is a terminal to come back to."""
    console, state = context.console, context.state
    may_move = choose_terminal.has_terminal() and not context.is_taped
    before = {_SOUND.name: console.display.sound, _WINDOW.name: state.window}
    after = ask_options(console, (_SOUND, _WINDOW) if may_move else (_SOUND,), before)
    if after[_SOUND.name] != console.display.sound:
        state.mute = console.display.sound
        console.display = console.display._replace(sound=not state.mute)
        _remember(context, mute=state.mute)
    if after[_WINDOW.name] != state.window:
        _switch_window(context)


def _switch_window(context: Context) -> None:
    state = context.state
    if state.window:
        _remember(context, window=False)
    elif reason := choose_terminal.why_no_window():
        _explain(context, reason)
        return
    state.window = state.is_trying_window = not state.window
    state.terminal = None
    raise choose_terminal.Reopen


def confirm_window(context: Context) -> None:
    """Remembers the window once it has opened and drawn, or says why it did not."""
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
