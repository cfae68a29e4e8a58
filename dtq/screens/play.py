"""The course of a sitting: the score file, the opening, the menus, then stage after stage."""

from contextlib import suppress
from functools import partial

from dtq.duo import Duo
from dtq.match import COMPUTER, SIDES, YOU, Match
from dtq.progress import FURTHEST_STAGE, Progress
from dtq.screens import menus, titles
from dtq.screens.board import Board
from dtq.screens.gallery import browse
from dtq.screens.keeping import Reset, kept_stage, offer_waiting_stage
from dtq.screens.sitting import Exit, Sitting, StartOver
from dtq.stages import STAGES, Stage, series
from shared.errors import FileProblem
from shared.runner.program import Context
from shared.saving.records import count_round
from shared.screen import keys
from shared.screen.key_log import KeyLog
from shared.widgets import popup


def play(context: Context) -> None:
    sitting = Sitting(context)
    with suppress(Exit), sitting.console.hot_keys(menus.options_key(sitting)):
        with suppress(StartOver):
            sitting.open_comfort_file()
            sitting.open_score_file()
            titles.draw_heading(sitting)
            if waiting := offer_waiting_stage(sitting):
                _play_from(sitting, waiting)
            titles.opening(sitting)
        while True:
            with suppress(StartOver):
                titles.draw_title(sitting)
                menus.choose_mode(sitting)
                stage = menus.choose_stage(sitting) if sitting.practising else None
                menus.choose_settings(sitting)
                _play_from(sitting, stage or sitting.progress.stage)


def _play_from(sitting: Sitting, stage: Stage) -> None:
    """Stage after stage, until the player exits or starts over."""
    gallery = {keys.PAGE_DOWN: partial(browse, sitting, stage.clones)}
    reset = {keys.PAGE_UP: partial(_offer_reset, sitting)}
    hot_keys = menus.options_key(sitting) | (gallery if sitting.practising else reset)
    with sitting.console.hot_keys(hot_keys):
        while True:
            if sitting.duo:
                _play_for_two(sitting, stage, sitting.duo)
            elif sitting.practising:
                _practise(sitting, stage)
            else:
                with suppress(Reset):
                    _play_for_a_place(sitting, stage)
                stage = sitting.progress.stage


def _play_board(sitting: Sitting, stage: Stage) -> tuple[Match, bool]:
    """Also says whether its end is news, which it is unless the stage was put down just there."""
    match = Board(sitting, stage).play()
    return match, sitting.console.log.is_new(f"{match.score(YOU)} to {match.score(COMPUTER)}")


def _add_to_totals(sitting: Sitting, match: Match) -> None:
    sitting.games += 1
    for side in SIDES:
        sitting.points[side] += match.score(side)


def _play_for_two(sitting: Sitting, stage: Stage, duo: Duo) -> None:
    with kept_stage(sitting, stage):
        match, _ = _play_board(sitting, stage)
    sitting.duo = duo.after(match.winner)
    titles.show_result_for_two(sitting, match, sitting.duo)


def _practise(sitting: Sitting, stage: Stage) -> None:
    with kept_stage(sitting, stage):
        match, _ = _play_board(sitting, stage)
    _add_to_totals(sitting, match)
    best = sitting.practice_best
    yours, mine = best.get(stage, (0, 0))
    best[stage] = max(yours, match.score(YOU)), max(mine, match.score(COMPUTER))
    table = tuple(best.get(other, (0, 0)) for other in series(stage.clones))
    titles.show_table(sitting, match, Progress(stage, table))


def _play_for_a_place(sitting: Sitting, stage: Stage) -> None:
    table = sitting.progress
    counts = stage == table.stage  # a stage that waited may be from another folder
    with kept_stage(sitting, stage):
        match, is_news = _play_board(sitting, stage)
        with sitting.console.logging(KeyLog()):
            if is_news:
                _count_in_records(sitting, match)
            if counts:
                table = table.scored(*map(match.score, SIDES))
                # Saving a setting meanwhile may have brought in another copy's progress.
                reached = table.advanced() if match.is_won else table
                sitting.progress = reached.joined(sitting.progress)
                sitting.save()
    _add_to_totals(sitting, match)
    titles.show_table(sitting, match, table)
    if counts and match.is_won and stage == STAGES[-1]:
        titles.ending(sitting)


def _count_in_records(sitting: Sitting, match: Match) -> None:
    """For the household's best. It is the score file that holds the player's place."""
    if sitting.context.is_kept:
        beaten = match.stage.number if match.is_won else None
        with suppress(FileProblem):
            count_round(sitting.player, "dtq", FURTHEST_STAGE, match.is_won, beaten)


def _offer_reset(sitting: Sitting) -> None:
    question = "Reset the high-score table, and begin again at Deux, level one?"
    with sitting.console.hot_keys(menus.options_key(sitting)):
        key = popup.message(sitting.console, question, "Y resets. Any other key carries on.")
    if keys.command(key) == "Y":
        sitting.progress = Progress(titles=sitting.progress.titles)
        sitting.save()
        raise Reset
