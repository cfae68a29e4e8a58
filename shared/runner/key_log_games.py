"""Puts a game down when it is left, and offers it at the next start."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from shared.console import Console
from shared.errors import EndOfInput, FileProblem
from shared.runner.icons import draw_icon
from shared.runner.program import Context
from shared.saving import game_file, players
from shared.saving.game_file import GameFile, Setup, Start
from shared.saving.kept_game import KeptGame
from shared.saving.saved_file import Unreadable
from shared.screen import keys
from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.colours import BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup, prompt
from shared.widgets.key_bar import centre_keys
from shared.widgets.push_button import draw_buttons

_PANEL, _PLAIN = Area(6, 12, 13, 58), Style(WHITE, BLUE)


def begin(context: Context, game: str, setup: Setup) -> KeptGame:
    start = Start(context.chance.randrange(game_file.SEEDS), setup)
    return KeptGame(context.player, game, start)


def offer(context: Context, game: str, describe: Callable[[Setup], str]) -> KeptGame | None:
    """The game that the player chooses to continue. None if there is none, or they want a new one.

    `describe` gives a line about a game, from its setup, or raises Unreadable.
    """
    for path in game_file.waiting(context.player, game):
        if kept := _opened(context, game, path, describe):
            try:
                is_wanted = _ask(context, game, describe(kept.start.setup))
            except BaseException:
                kept.put_down()
                raise
            if is_wanted:
                return kept
            kept.end()
            break
    return None


@contextmanager
def keeping(console: Console, kept: KeptGame) -> Iterator[None]:
    """The block plays the game, and whatever ends it puts the game down, unless it is `end`ed.

    If the game cannot be played again as it was, the block ends early, with a notice.
    """
    try:
        if kept.is_long:
            with console.overlay():
                popup.show(console, ["Finding your place ..."], _PLAIN)
                console.show()
        with console.logging(kept):
            yield
    except (EndOfInput, FileProblem, OSError):  # which are no fault of the kept game
        raise
    except Exception:
        if kept.is_proven or not kept.file:
            raise
        file, kept.file = kept.file, None
        console.fill()
        _set_aside(console, file)
    finally:
        kept.put_down()


def report_problem(console: Console, kept: KeptGame) -> None:
    """As the player leaves a game that they expect to find again."""
    if kept.problem:
        with console.hot_keys({}):
            popup.message(console, f"This game could not be kept up to here: {kept.problem}.")


def _opened(
    context: Context, game: str, path: Path, describe: Callable[[Setup], str]
) -> KeptGame | None:
    file = None
    try:
        if file := GameFile.claimed(path):
            start, steps = file.read()
            describe(start.setup)
            return KeptGame(context.player, game, start, file, steps)
    except FileProblem as problem:
        if file and isinstance(problem, Unreadable):
            _set_aside(context.console, file)
            return None
        if file:
            file.close()
        popup.message(context.console, f"A game is waiting, but {problem}.")
    return None


def _set_aside(console: Console, file: GameFile) -> None:
    try:
        fate = f"It is kept as {file.set_aside().name}."
    except FileProblem as problem:
        fate = f"{problem}."
    popup.message(console, f"The game that was waiting cannot be continued.\n{fate}")


def _ask(context: Context, game: str, description: str) -> bool:
    console, player = context.console, context.player
    whose = f"{player.shown_name}, your" if len(players.everyone()) > 1 else "Your"
    behind = console.snapshot()
    with console.overlay():
        inside = popup.window(console, _PANEL, _PLAIN, game.upper())
        for row, column in product(range(_PANEL.bottom + 2, ROWS + 1), range(1, COLUMNS + 1)):
            if (key := behind.key_at(row, column)) and key in console.served_keys:  # Help and Leave
                console.button(Area(row, column, 1, 1), key)
        draw_icon(console, Area(inside.top + 1, 38, 3, 6), game)
        console.centre(inside.top + 4, f"{whose} game is waiting.", Style(YELLOW, BLUE), inside)
        console.centre(inside.top + 5, description, _PLAIN, inside)
        buttons = Area(inside.top + 7, inside.left, 3, inside.width)
        draw_buttons(console, buttons, {"C": "Continue", "N": "New game"}, BLUE, usual="C")
        hints = "C/Enter Continue    N New game, in its place"
        centre_keys(console, inside.bottom, hints, Style(LIGHT_CYAN, BLUE), inside)
        console.focus = buttons.top + 1, console.line(buttons.top + 1).index("Continue") + 1
        return prompt.one_of(console, ("C", "N", keys.ENTER), console.beep) != "N"
