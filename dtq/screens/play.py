"""The course of a session: the score file, the opening, the menus, then stage after stage."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from dtq.match import SIDES, Match
from dtq.position import Position, PositionForTwo
from dtq.progress import FURTHEST_STAGE, Progress
from dtq.screens import for_two, menus, opening, results
from dtq.screens.board import Board
from dtq.screens.gallery import browse
from dtq.screens.session import GAME, Exit, Leaving, Session, StartOver, SwitchPlayers
from dtq.stages import STAGES, Stage, series
from shared.console import HotKeys
from shared.runner import continuing
from shared.runner.program import Context
from shared.saving.records import count_round
from shared.saving.saved_game import Kinds, SavedGame
from shared.screen import keys
from shared.widgets import popup

_ALONE, _FOR_TWO = Kinds(Position), Kinds(None, PositionForTwo)
_EITHER = Kinds(Position, PositionForTwo)


class _Reset(Exception):
    """Back to stage 1."""


def play(context: Context) -> None:
    session = Session(context)
    kinds = _FOR_TWO if context.state.for_two else _EITHER
    with suppress(Exit):
        with (
            suppress(StartOver, SwitchPlayers),
            session.console.hot_keys(menus.usual_keys(session)),
        ):
            session.open_config_file()
            session.open_score_file()
        while True:
            try:
                with session.console.hot_keys(_keys_of_a_game(session)):
                    _continue_or_begin(session, kinds)
            except StartOver:
                kinds = _ALONE
            except SwitchPlayers:
                kinds = _ALONE if session.sides or not kinds.alone else _FOR_TWO


def _keys_of_a_game(session: Session) -> HotKeys:
    def switch_players() -> None:
        raise SwitchPlayers

    return {**menus.usual_keys(session), keys.F2: switch_players}


def _continue_or_begin(session: Session, kinds: Kinds) -> None:
    """Plays until the player exits, starts over or switches."""
    context, session.practising, session.sides = session.context, False, ()
    session.position = session.choices_for_two = None
    opening.draw_heading(session)
    if saved := continuing.offer(context, GAME, kinds):
        position: Position | None = saved.position
        session.practising = not position or position.is_practice
        _play_boards(session, saved, position)
    elif kinds.alone:
        if kinds == _EITHER:
            opening.play_opening(session)
        opening.draw_title(session)
        stage = menus.choose_stage(session)
        menus.choose_settings(session)
        saved = continuing.begin(context, GAME)
        _play_boards(session, saved, _dealt(session, saved, stage))
    else:
        session.practising = True
        _play_boards(session, continuing.begin(context, GAME, for_two.ask_who(session)), None)


def _dealt(session: Session, saved: SavedGame, stage: Stage) -> Position:
    return Position(Match.dealt(stage, saved.chance), session.practising)


def _play_boards(session: Session, saved: SavedGame, position: Position | None) -> None:
    """`position` is None only between two boards for two."""
    if saved.pair:
        for_two.seat(session, saved.pair)
    with continuing.playing(session.console, saved, Leaving):
        while True:
            session.position = position = position or for_two.dealt(session, saved)
            stage = position.match.stage
            with _page_keys(session, saved, position):
                if saved.pair:
                    for_two.play_board(session, saved, position)
                elif position.is_practice:
                    _practise(session, saved, position)
                else:
                    _play_for_a_place(session, saved, position)
            stage = stage if position.is_practice else session.progress.stage
            position = None if saved.pair else _dealt(session, saved, stage)


@contextmanager
def _page_keys(session: Session, saved: SavedGame, position: Position) -> Iterator[None]:
    """In this block PgDn shows the gallery in Practise, and PgUp resets the table in Play."""
    gallery = {keys.PAGE_DOWN: partial(browse, session, position.match.stage.clones)}
    reset = {keys.PAGE_UP: partial(_offer_reset, session, saved, position)}
    page_keys = gallery if position.is_practice else reset
    with suppress(_Reset), session.console.hot_keys({**_keys_of_a_game(session), **page_keys}):
        yield


def _practise(session: Session, saved: SavedGame, position: Position) -> None:
    match, best = position.match, session.practice_best
    Board(session, saved, position).play(lambda: saved.keep(position))
    session.add_to_totals(match)
    yours, mine = map(max, best.get(match.stage, (0, 0)), map(match.score, SIDES))
    best[match.stage] = yours, mine
    table = tuple(best.get(stage, (0, 0)) for stage in series(match.stage.clones))
    results.show_table(session, position, Progress(match.stage, table))


def _play_for_a_place(session: Session, saved: SavedGame, position: Position) -> None:
    match, table = position.match, session.progress
    counts = match.stage == table.stage  # a stage that waited may be from another folder

    def save_result() -> None:
        saved.keep(position)
        if not saved.problem:  # or else it could be played and counted again
            _count(session, match.stage.number if match.is_won else None)

    if match.in_play:
        Board(session, saved, position).play(save_result)
    if counts:
        table = table.scored(*map(match.score, SIDES))
        # Saving a setting meanwhile may have brought in another copy's progress.
        session.progress = (table.advanced() if match.is_won else table).joined(session.progress)
        session.save()
    saved.keep(None)
    session.add_to_totals(match)
    results.show_table(session, position, table)
    if counts and match.is_won and match.stage == STAGES[-1]:
        results.ending(session)


def _count(session: Session, beaten: int | None) -> None:
    """Counts a round in the player's records. It is DTQ.DAT that holds their place."""
    if session.context.is_kept:
        with session.reporting("This stage is not in your records"):
            count_round(session.context.player, GAME, FURTHEST_STAGE, bool(beaten), beaten)


def _offer_reset(session: Session, saved: SavedGame, position: Position) -> None:
    question = "Reset the high-score table, and begin again at Deux, level one?"
    with session.console.hot_keys(menus.usual_keys(session)):
        key = popup.message(session.console, question, "Y resets. Any other key carries on.")
    if keys.command(key) == "Y":
        session.progress = Progress(titles=session.progress.titles)
        session.save()
        saved.keep(None)
        if position.is_under_way:
            _count(session, None)
        raise _Reset
