"""The course of a sitting: the score file, the opening, the menus, then stage after stage."""

from contextlib import suppress
from functools import partial

from dtq.match import COMPUTER, SIDES, YOU, Match
from dtq.progress import Progress
from dtq.screens import menus, titles
from dtq.screens.board import Board
from dtq.screens.gallery import browse
from dtq.screens.sitting import Exit, Sitting, StartOver
from dtq.stages import STAGES, Stage, series
from shared.runner.program import Machine
from shared.screen import keys
from shared.widgets import popup


class _Reset(Exception):
    pass


def play(machine: Machine) -> None:
    sitting = Sitting(machine)
    with suppress(Exit), sitting.console.hot_keys(menus.options_key(sitting)):
        with suppress(StartOver):
            sitting.open_score_file()
            titles.opening(sitting)
        while True:
            with suppress(StartOver):
                titles.draw_title(sitting)
                menus.choose_mode(sitting)
                stage = menus.choose_stage(sitting) if sitting.practising else None
                menus.choose_settings(sitting)
                if stage:
                    _practise(sitting, stage)
                else:
                    _play_on(sitting)


def _play_stage(sitting: Sitting, stage: Stage) -> Match:
    match = Board(sitting, stage).play()
    sitting.games += 1
    for side in SIDES:
        sitting.points[side] += match.score(side)
    return match


def _practise(sitting: Sitting, stage: Stage) -> None:
    gallery = {keys.PAGE_DOWN: partial(browse, sitting, stage.clones)}
    with sitting.console.hot_keys(menus.options_key(sitting) | gallery):
        while True:
            match, best = _play_stage(sitting, stage), sitting.practice_best
            yours, mine = best.get(stage, (0, 0))
            best[stage] = max(yours, match.score(YOU)), max(mine, match.score(COMPUTER))
            table = tuple(best.get(other, (0, 0)) for other in series(stage.clones))
            titles.show_table(sitting, match, Progress(stage, table))


def _play_on(sitting: Sitting) -> None:
    with sitting.console.hot_keys(
        menus.options_key(sitting) | {keys.PAGE_UP: partial(_offer_reset, sitting)}
    ):
        while True:
            with suppress(_Reset):
                before = sitting.progress
                match = _play_stage(sitting, before.stage)
                scored = before.scored(*map(match.score, SIDES))
                # Saving a setting meanwhile may have brought in another copy's progress.
                reached = scored.advanced() if match.is_won else scored
                sitting.progress = reached.joined(sitting.progress)
                sitting.save()
                titles.show_table(sitting, match, scored)
                if match.is_won and match.stage == STAGES[-1]:
                    titles.ending(sitting)


def _offer_reset(sitting: Sitting) -> None:
    question = "Reset the high-score table, and begin again at Deux, level one?"
    with sitting.console.hot_keys(menus.options_key(sitting)):
        key = popup.message(sitting.console, question, "Y resets. Any other key carries on.")
    if keys.command(key) == "Y":
        sitting.progress = Progress(titles=sitting.progress.titles)
        sitting.save()
        raise _Reset
