"""Runs a menu of programs, which comes back after each."""

from argparse import Namespace
from collections.abc import Sequence

from shared.errors import FileProblem
from shared.runner import options
from shared.runner.menu import drawing
from shared.runner.menu.listing import FOR_TWO, Listing
from shared.runner.menu.standing import Standing
from shared.runner.program import Context, load
from shared.screen import keys
from shared.widgets import popup


def run_menu(context: Context, title: str, names: Sequence[str]) -> None:
    console, listing, standing = context.console, Listing(names), Standing(context)
    if context.state.is_trying_window or context.state.window_problem:
        from shared.runner.menu.settings import confirm_window

        confirm_window(context)
    while name := _choose(context, title, listing, standing):
        program = load(name)
        common = {flag: getattr(context.options, flag) for flag in options.DEFAULTS}
        context.state.for_two = listing.filter == FOR_TWO
        try:
            program.play(context._replace(options=Namespace(**vars(program.parse([])) | common)))
        except FileProblem as problem:
            popup.message(console, f"{problem}.")
        console.cursor, console.key_places = None, {}
        standing.refresh()


def _choose(context: Context, title: str, listing: Listing, standing: Standing) -> str | None:
    """The program to run, or None to close the menu."""
    console = context.console
    while True:
        drawing.draw(console, title, listing, standing)
        if context.must_ask_who:
            _open_window(context, keys.F4)
            if context.must_ask_who and _leaves(context):
                return None
            standing.refresh()
            continue
        with console.hovering(), console.scrolling(*listing.wheel):
            key = console.key()
        if (pointer := keys.pointer(key)) and pointer.action == keys.OVER:
            listing.point_at(keys.answered(console.key_at(*pointer.cell) or ""))
        elif key in ("q", "Q") or (key == keys.ESCAPE and _leaves(context)):
            return None
        elif key in (keys.ENTER, keys.SPACE) or listing.point_at(keys.answered(key)):
            return listing.chosen
        elif key in (keys.F1, "?", keys.F3, keys.F4, keys.F5):
            _open_window(context, key)
            standing.refresh()
        else:
            listing.press(key)


def _open_window(context: Context, key: str) -> None:
    from shared.runner.menu import help, household, scores, settings  # the menu starts without

    windows = {
        keys.F3: settings.change_settings,
        keys.F4: household.choose_player,
        keys.F5: scores.show_scores,
    }
    windows.get(key, help.explain)(context)


def _leaves(context: Context) -> bool:
    """Esc leaves a game too, so one too many must not close the menu."""
    return popup.confirm(context.console, "Leave the shelf?", "Leave", "Stay", is_usual=True)
