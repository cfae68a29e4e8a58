"""Offers a waiting game at the start of a program, and begins a new one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import product
from pathlib import Path

from shared.console import Console
from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.icons import draw_icon
from shared.runner.program import Context
from shared.saving import files, plain_data, records, saved_game, waiting
from shared.saving.positions import Pair, Position
from shared.saving.saved_file import Unreadable
from shared.saving.saved_game import Kinds, SavedGame
from shared.screen import keys
from shared.screen.cells import COLUMNS, ROWS, Area
from shared.screen.colours import BLUE, LIGHT_CYAN, WHITE, YELLOW, Style
from shared.widgets import popup, prompt
from shared.widgets.key_bar import centre_keys
from shared.widgets.push_button import draw_buttons

_PANEL, _PLAIN = Area(5, 11, 15, 60), Style(WHITE, BLUE)


def begin(context: Context, game: str, pair: Pair | None = None) -> SavedGame:
    """A new game, which has no file until its first position is kept."""
    return SavedGame(context.player if context.is_kept else None, game, context.chance, pair)


def offer(context: Context, game: str, kinds: Kinds) -> SavedGame | None:
    """The game that the player chooses to continue, or None if they are to begin a new one.

    Whoever has come to play alone may leave a game for two waiting.
    """
    if not context.is_kept:
        return None
    _upgrade_old_games(context, game)
    for path in saved_game.files_for(context.player, game):
        if path.suffix == waiting.SUFFIX and (saved := _open(context, path, kinds)):
            may_wait = bool(saved.pair and kinds.alone)
            try:
                if _is_continued(context, game, saved, may_wait):
                    return saved
                if not may_wait:
                    _give_up(context, game, saved)
            except BaseException:
                saved.close()
                raise
            saved.close()
            if not may_wait:
                break
    return None


@contextmanager
def playing(console: Console, saved: SavedGame, leaving: type[Exception]) -> Iterator[None]:
    """The block plays the game. If it ends by `leaving` with a move unsaved, the player is told."""
    with closing(saved):
        try:
            yield
        except leaving:
            if saved.problem:
                with console.hot_keys({}):
                    popup.message(console, f"The last moves were not saved: {saved.problem}.")
            raise


def _upgrade_old_games(context: Context, game: str) -> None:
    for path in reversed(waiting.waiting_files(context.player, game)):  # the newest stays so
        if path.suffix == waiting.SUFFIX_OF_VERSION_1:
            with _reporting(context.console, path):
                # By name, since the migration stands above the games.
                import_module("shared.migration.upgrade").upgrade(context.player, path)


def _open(context: Context, path: Path, kinds: Kinds) -> SavedGame | None:
    """None if the game is in play elsewhere, is not wanted here, or cannot be read."""
    slot = saved = None
    with _reporting(context.console, path):
        if (slot := waiting.Slot.claim(path)) and (found := saved_game.read(path)):
            header, stored = found
            if kind := kinds.for_two if header.pair else kinds.alone:
                is_between_rounds = header.pair and stored.is_null
                position = None if is_between_rounds else plain_data.read(stored, kind)
                stored.require(position is None or not position.is_over)
                game = waiting.game_of(path)
                saved = SavedGame.continued(context.player, game, slot, header, position)
    if slot and not saved:
        slot.release()
    return saved


@contextmanager
def _reporting(console: Console, path: Path) -> Iterator[None]:
    """Tells the player why a file cannot be continued, and sets a damaged one aside."""
    try:
        yield
    except Unreadable:
        try:
            fate = f"It is kept as {files.set_aside(path, f'{path.suffix}.bad').name}."
        except FileProblem as problem:
            fate = f"{problem}."
        popup.message(console, f"The game that was waiting is damaged.\n{fate}")
    except FileProblem as problem:
        popup.message(console, f"A game is waiting, but {problem}.")


def _give_up(context: Context, game: str, saved: SavedGame) -> None:
    """Ends the game. A round of one player's that was under way counts as played and lost."""
    is_lost = not saved.pair and saved.position.is_under_way
    saved.end()
    try:
        if saved.problem:
            raise saved.problem
        if is_lost and (measure := catalogue.measure_of(game)):
            records.count_round(context.player, game, measure, is_won=False, score=None)
    except FileProblem as problem:
        popup.message(context.console, f"{problem}.")


def _is_continued(context: Context, game: str, saved: SavedGame, may_wait: bool) -> bool:
    """A game for two is also the other player's, so ending it takes a second answer."""
    while not _ask(context, game, saved, may_wait):
        if may_wait or not saved.pair:
            return False
        question = f"End the game between {' and '.join(saved.pair.names)}, for both?"
        with context.console.hot_keys({}):
            if popup.confirm(context.console, question, "End it", "Keep it"):
                return False
    return True


def _ask(context: Context, game: str, saved: SavedGame, may_wait: bool) -> bool:
    console, behind = context.console, context.console.snapshot()
    position: Position | None = saved.position
    whose = f"{context.player.shown_name}, your" if context.player.has_name else "Your"
    what = "game for two" if saved.pair else "game"
    if may_wait:
        other, hint = "Not now", "N Not now: it goes on waiting"
    elif position and position.is_under_way and not saved.pair and catalogue.measure_of(game):
        other, hint = "Give up", "N Give up this round, as lost"
    else:
        other, hint = "New game", "N New game, in its place"
    with console.overlay():
        inside = popup.window(console, _PANEL, _PLAIN, game.upper())
        for row, column in product(range(_PANEL.bottom + 2, ROWS + 1), range(1, COLUMNS + 1)):
            if (key := behind.key_at(row, column)) and key in console.served_keys:  # Help and Leave
                console.button(Area(row, column, 1, 1), key)
        draw_icon(console, Area(inside.top + 1, 38, 3, 6), game)
        console.centre(inside.top + 4, f"{whose} {what} is waiting.", Style(YELLOW, BLUE), inside)
        lines = [it.summary for it in (saved.pair, position) if it is not None]
        for row, line in enumerate(lines, inside.top + 6):
            console.centre(row, line[: inside.width], _PLAIN, inside)
        buttons = Area(inside.top + 8, inside.left, 3, inside.width)
        draw_buttons(console, buttons, {"C": "Continue", "N": other}, BLUE, usual="C")
        hints = f"Enter Continue    {hint}"
        centre_keys(console, inside.bottom, hints, Style(LIGHT_CYAN, BLUE), inside)
        console.focus = buttons.top + 1, console.line(buttons.top + 1).index("Continue") + 1
        return prompt.one_of(console, ("C", "N", keys.ENTER), console.beep) != "N"
