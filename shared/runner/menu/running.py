"""Runs a menu of programs, which comes back after each."""

from argparse import Namespace
from collections.abc import Sequence

from shared.errors import FileProblem
from shared.runner import options
from shared.runner.help import Help, show_help
from shared.runner.menu import drawing, household, scores, settings
from shared.runner.menu.listing import FOR_TWO, Listing
from shared.runner.menu.standing import Standing
from shared.runner.program import Context, load
from shared.saving import players
from shared.screen import keys
from shared.widgets import popup

HELP = Help(
    (
        "Choose a program with the arrows, or point at it.",
        "Press Enter, or click, to run it.",
        "Esc comes back here, and your game waits for you.",
    ),
    """
# In the menu, and in every game that has them
F1   Help
F2   Two players
F3   Options
Esc  Leave

# In the menu
F4   Who is playing. Each player has their own records and games.
F5   The household's scores
1-5  List one kind of program, and 0 them all. A letter jumps to a name.
""",
)


def _help(context: Context) -> None:
    show_help(context.console, "the shelf", HELP)


_ACTIONS = {
    keys.F1: _help,
    "?": _help,
    keys.F3: settings.change_settings,
    keys.F4: household.choose_player,
    keys.F5: scores.show_scores,
}


def run_menu(context: Context, title: str, names: Sequence[str]) -> None:
    console, listing, standing = context.console, Listing(names), Standing(context)
    settings.confirm_window(context)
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
        if _must_ask_who(context):
            if not household.choose_player(context) and _must_ask_who(context) and _leaves(context):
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
        elif action := _ACTIONS.get(key):
            action(context)
            standing.refresh()
        else:
            listing.press(key)


def _must_ask_who(context: Context) -> bool:
    return context.is_kept and not context.state.is_player_chosen and len(players.everyone()) > 1


def _leaves(context: Context) -> bool:
    """Esc leaves a game too, so one too many must not close the menu."""
    return popup.confirm(context.console, "Leave the shelf?", "Leave", "Stay", is_usual=True)
