"""The window of training options."""

from fractions import Fraction

from proker.saving.training import training_file
from proker.screens.app import App
from proker.screens.table import coach
from proker.study.judging import IGNORED_CENTS, Training
from proker.words import training as words
from proker.words.dialogs import CANCEL, NO, OK, YES
from proker.words.saving import SET_ASIDE
from shared.errors import FileProblem
from shared.saving.saved_file import merged


def load_training(app: App) -> None:
    try:
        app.training = training_file(app.folder).read() or Training()
    except FileProblem:
        app.news = [(words.OPTIONS_UNREAD,)]
    app.tutors.most_lines = app.training.chart_lines


def change_training(app: App) -> None:
    from proker.screens.widgets.form import Form, Setting

    before, sums = app.training, [app.money(Fraction(it, 100)) for it in IGNORED_CENTS[1:]]
    settings = [
        Setting(words.WARN, before.warn, (NO, YES)),
        Setting(words.IGNORE, IGNORED_CENTS.index(before.ignored_cents), (words.NONE, *sums)),
        Setting(words.AGAINST, before.against_chart, (words.PERFECT, words.THE_CHART)),
    ]
    form = Form(app, words.OPTIONS, settings, (OK, CANCEL))
    form.footnote, pressed = app.say(words.APPLIES), None
    form.move_to(0)
    while pressed is None:
        with app.console.overlay():
            form.draw()
            pressed = form.press(app.console.key())
    if pressed == OK:
        warn, ignored, against_chart = (setting.value for setting in settings)
        chosen = Training(
            bool(warn), IGNORED_CENTS[ignored], bool(against_chart), before.chart_lines
        )
        set_training(app, chosen)
        coach.await_standard(app)


def set_training(app: App, chosen: Training) -> None:
    """Use these options from now on, and save them."""
    before, app.training, app.tutors.most_lines = app.training, chosen, chosen.chart_lines
    try:
        file = training_file(app.folder)
        kept = file.update(lambda theirs: merged(before, app.training, theirs or before)).kept
    except FileProblem as trouble:
        app.tell(app.explain(trouble))
    else:
        app.news = [(SET_ASIDE, kept.name)] if kept else []
