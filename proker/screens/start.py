"""Starts PROKER from its saved settings, and saves everything when it ends."""

from argparse import Namespace
from contextlib import suppress
from functools import partial

from proker.commands.pays import game_of, machine_of
from proker.saving import saves
from proker.screens.app import App, NewGame, Quit
from proker.screens.play import play_game
from proker.screens.trainer.options import load_training
from proker.words.file_trouble import worded
from proker.words.phrase import Complaint
from proker.words.saving import CONFIG_LEFT, CONFIG_UNUSED, SAVED, SET_ASIDE, TOO_NEW
from shared.errors import FileProblem, TooLarge
from shared.runner.program import Context


def play(context: Context) -> str | None:
    app = App(context)
    _open(app, context.options)
    try:
        with context.console.mouse(), suppress(Quit):
            while True:
                with suppress(NewGame):
                    play_game(app)
        app.saver.insist(partial(_save_all, app))
    except BaseException:
        try:  # a last try, with nobody left to ask
            _save_all(app)
        except FileProblem as problem:
            raise FileProblem(worded(problem, app.french)) from problem
        raise
    last, kept = app.saver.autosave.path, app.saver.autosave.set_aside
    notes = [app.say(SAVED, f"{saves.DATA_FOLDER}/{last.name}")] if last else []
    return " ".join(notes + [app.say(SET_ASIDE, path.name) for path in kept])


def _open(app: App, options: Namespace) -> None:
    autosave, table = app.saver.autosave, None if "machine" in options else game_of(options)
    casino_machine, lines = machine_of(options), vars(options).get("plays")
    try:
        autosave.config = saves.load_config(app.folder)
    except (Complaint, FileProblem) as trouble:
        is_newer = isinstance(trouble, Complaint) and trouble.phrase == TOO_NEW
        outcome = CONFIG_LEFT if is_newer or isinstance(trouble, TooLarge) else CONFIG_UNUSED
        app.tell(f"{app.explain(trouble)}\n{app.say(outcome)}")
    if table and table.variant != autosave.config.rules.table.variant:  # for today only
        house = autosave.config.rules._replace(table=table)
        autosave.config = autosave.config._replace(rules=house)
    app.preferences, app.usual_rules = autosave.config
    load_training(app)
    if casino_machine:
        lines = lines or casino_machine.lines
        app.game = app.fresh_game_on(casino_machine._replace(lines=lines))
    else:
        app.game = app.fresh_game(app.usual_rules, lines or 1)
    if (last := autosave.last_game()) and not last.is_over:
        app.offered = last


def _save_all(app: App) -> None:
    try:
        app.keep_last_game()
    finally:
        app.saver.autosave.save_config(app.config)
