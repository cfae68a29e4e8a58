"""The course of a session: the score file, the opening, the menus, then stage after stage."""

from contextlib import suppress
from functools import partial

from dtq.duo import Duo
from dtq.match import COMPUTER, SIDES, YOU, Match
from dtq.progress import FURTHEST_STAGE, Progress
from dtq.screens import menus, titles
from dtq.screens.board import Board
from dtq.screens.gallery import browse
from dtq.screens.keeping import Reset, kept_stage, offer_waiting_stage
from dtq.screens.session import Exit, Session, StartOver
from dtq.stages import STAGES, Stage, series
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.saving.records import count_round
from shared.screen import keys
from shared.screen.key_log import KeyLog
from shared.widgets import popup


def play(context: Context) -> None:
    session = Session(context)
    with suppress(Exit), session.console.hot_keys(menus.options_key(session)):
        with suppress(StartOver):
            session.open_config_file()
            session.open_score_file()
            titles.draw_heading(session)
            if waiting := offer_waiting_stage(session):
                _play_from(session, waiting)
            titles.opening(session)
        while True:
            with suppress(StartOver):
                titles.draw_title(session)
                menus.choose_mode(session)
                stage = menus.choose_stage(session) if session.practising else None
                menus.choose_settings(session)
                _play_from(session, stage or session.progress.stage)


def _play_from(session: Session, stage: Stage) -> None:
    """Stage after stage, until the player exits or starts over."""
    gallery = {keys.PAGE_DOWN: partial(browse, session, stage.clones)}
    reset = {keys.PAGE_UP: partial(_offer_reset, session)}
    hot_keys = menus.options_key(session) | (gallery if session.practising else reset)
    with session.console.hot_keys(hot_keys):
        while True:
            if session.duo:
                _play_for_two(session, stage, session.duo)
            elif session.practising:
                _practise(session, stage)
            else:
                with suppress(Reset):
                    _play_for_a_place(session, stage)
                stage = session.progress.stage


def _play_board(session: Session, stage: Stage) -> tuple[Match, bool]:
    """Also says whether its end is news, which it is unless the stage was put down just there."""
    match = Board(session, stage).play()
    return match, session.console.log.is_new(f"{match.score(YOU)} to {match.score(COMPUTER)}")


def _add_to_totals(session: Session, match: Match) -> None:
    session.games += 1
    for side in SIDES:
        session.points[side] += match.score(side)


def _play_for_two(session: Session, stage: Stage, duo: Duo) -> None:
    with kept_stage(session, stage):
        match, _ = _play_board(session, stage)
    session.duo = duo.after(match.winner)
    titles.show_result_for_two(session, match, session.duo)


def _practise(session: Session, stage: Stage) -> None:
    with kept_stage(session, stage):
        match, _ = _play_board(session, stage)
    _add_to_totals(session, match)
    best = session.practice_best
    yours, mine = best.get(stage, (0, 0))
    best[stage] = max(yours, match.score(YOU)), max(mine, match.score(COMPUTER))
    table = tuple(best.get(other, (0, 0)) for other in series(stage.clones))
    titles.show_table(session, match, Progress(stage, table))


def _play_for_a_place(session: Session, stage: Stage) -> None:
    table = session.progress
    counts = stage == table.stage  # a stage that waited may be from another folder
    with kept_stage(session, stage):
        match, is_news = _play_board(session, stage)
        with session.console.logging(KeyLog()):
            if is_news:
                _count_in_records(session, match)
            if counts:
                table = table.scored(*map(match.score, SIDES))
                # Saving a setting meanwhile may have brought in another copy's progress.
                reached = table.advanced() if match.is_won else table
                session.progress = reached.joined(session.progress)
                session.save()
    _add_to_totals(session, match)
    titles.show_table(session, match, table)
    if counts and match.is_won and stage == STAGES[-1]:
        titles.ending(session)


def _count_in_records(session: Session, match: Match) -> None:
    """For the household's best. It is the score file that holds the player's place."""
    if session.context.is_kept:
        beaten = match.stage.number if match.is_won else None
        with suppress(FileProblem):
            count_round(session.player, "dtq", FURTHEST_STAGE, match.is_won, beaten)


def _offer_reset(session: Session) -> None:
    question = "Reset the high-score table, and begin again at Deux, level one?"
    with session.console.hot_keys(menus.options_key(session)):
        key = popup.message(session.console, question, "Y resets. Any other key carries on.")
    if keys.command(key) == "Y":
        session.progress = Progress(titles=session.progress.titles)
        session.save()
        raise Reset
