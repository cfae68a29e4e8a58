"""A game for two people: their names, their board and handicap, and their score."""

from typing import Any

from dtq.match import HELPINGS, Handicap, Match
from dtq.position import Position, PositionForTwo
from dtq.screens import results
from dtq.screens.board import Board
from dtq.screens.session import GAME, Session, StartOver
from dtq.stages import GRIDS, SERIES, series
from shared.runner.game_options import GameOptions, Option
from shared.saving import head_to_head
from shared.saving.positions import Pair
from shared.saving.saved_game import SavedGame
from shared.widgets.two_players import SIDES, ask_sides

_SERIES = Option(
    "series",
    "Find",
    {f"{name}: {clones} alike": clones for clones, name in SERIES.items()},
    "These choices hold from the next board, and are remembered.",
)
_CELLS = Option(
    "cells", "Cells", {str(it): it for it in GRIDS}, "Quatre has no board of 18, and uses 24."
)
_HELPING = Option(
    "helping",
    "How much",
    {name: name for name in HELPINGS},
    "2 tries a turn; 2 tries and double points; 3 tries and triple points",
)


def _helped(pair: Pair) -> Option[str]:
    """It is remembered by name, so it never goes to someone else."""
    choices = {"Nobody": ""} | {f"For {name}": name for name in pair.names}
    return Option("helped", "Handicap", choices, "Help for the younger or newer player")


def _choices(session: Session, pair: Pair) -> GameOptions:
    options: list[Option[Any]] = [_SERIES, _CELLS, _helped(pair), _HELPING]
    session.choices_for_two = session.choices_for_two or GameOptions(session.context, GAME, options)
    return session.choices_for_two


def ask_who(session: Session) -> Pair:
    """Asks for the two names, and shows the board and the handicap that they will have."""
    context = session.context
    with session.console.hot_keys({}):
        if not (sides := ask_sides(session.console, context.player if context.is_kept else None)):
            raise StartOver
        pair = Pair((sides[0].name, sides[1].name))
        _choices(session, pair).change()
    return pair


def seat(session: Session, pair: Pair) -> None:
    """Makes the session one for these two people."""
    session.sides = [it._replace(name=name) for it, name in zip(SIDES, pair.names, strict=True)]
    _choices(session, pair)


def dealt(session: Session, saved: SavedGame) -> PositionForTwo:
    assert saved.pair
    chosen, names = _choices(session, saved.pair), saved.pair.names
    stage = next(it for it in series(chosen[_SERIES]) if it.cells >= chosen[_CELLS])
    handicap = Handicap()
    if helped := chosen[_helped(saved.pair)]:
        handicap = Handicap(names.index(helped), *HELPINGS[chosen[_HELPING]])
    return PositionForTwo(Match.dealt(stage, saved.chance, handicap, saved.pair.rounds % 2))


def play_board(session: Session, saved: SavedGame, position: Position) -> None:
    """Plays the board to its end, and shows the result."""
    assert saved.pair
    match, (names, (first, second), boards) = position.match, saved.pair
    lasting: tuple[int, int] | None = None

    def save_result() -> None:
        nonlocal lasting
        wins = {0: (first + 1, second), 1: (first, second + 1), None: (first, second)}
        saved.pair = Pair(names, wins[match.winner], boards + 1)
        saved.keep(position)
        if match.winner is not None and session.context.is_kept and not saved.problem:
            with session.reporting("This win is not in the head-to-head score"):
                lasting = head_to_head.count(GAME, names, match.winner).wins

    Board(session, saved, position).play(save_result)
    results.show_result_for_two(session, position, saved.pair, lasting)
