"""A menu of programs, which comes back after each."""

from argparse import Namespace
from collections.abc import Sequence

from shared.errors import FileProblem
from shared.runner import options
from shared.runner.menu import drawing, household, switches
from shared.runner.menu.listing import Listing
from shared.runner.menu.standing import Standing
from shared.runner.program import Context, load
from shared.screen import keys
from shared.widgets import popup

_ACTIONS = {
    **dict.fromkeys((keys.F2, keys.TAB), switches.switch_window),
    **dict.fromkeys((keys.F3, "-"), switches.switch_sound),
    **dict.fromkeys((keys.F4, "+"), household.choose_player),
    **dict.fromkeys((keys.F5, "="), household.show_bests),
}


def run_menu(context: Context, title: str, names: Sequence[str]) -> None:
    console, listing, standing = context.console, Listing(names), Standing(context)
    switches.settle_window(context)
    while name := _choose(context, title, listing, standing):
        program = load(name)
        common = {flag: getattr(context.options, flag) for flag in options.DEFAULTS}
        try:
            program.play(context._replace(options=Namespace(**vars(program.parse([])) | common)))
        except FileProblem as problem:
            popup.message(console, f"{problem}.")
        console.cursor, console.key_places = None, {}
        standing.refresh()


def _choose(context: Context, title: str, listing: Listing, standing: Standing) -> str | None:
    console = context.console
    while True:
        drawing.draw(context, title, listing, standing)
        with console.hovering(), console.scrolling(*listing.wheel):
            key = console.key()
        if (pointer := keys.pointer(key)) and pointer.action == keys.OVER:
            listing.point_at(keys.answered(console.key_at(*pointer.cell) or ""))
        elif key in (keys.ESCAPE, "q", "Q"):
            return None
        elif key in (keys.ENTER, keys.SPACE) or listing.point_at(keys.answered(key)):
            return listing.chosen
        elif action := _ACTIONS.get(key):
            action(context)
            standing.refresh()
        else:
            listing.press(key)
