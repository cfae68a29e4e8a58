"""The window of training options."""

from fractions import Fraction

from proker.saving.training import training_file
from proker.screens import coach
from proker.screens.sitting import Sitting
from proker.study.judging import IGNORED_CENTS, Training
from proker.words import training as words
from proker.words.menus import COACH
from proker.words.saving import SET_ASIDE
from proker.words.windows import CANCEL, NO, OK, YES
from shared.errors import FileProblem
from shared.saving.saved_file import merged


def load_training(sitting: Sitting) -> None:
    try:
        sitting.training = training_file(sitting.folder).read() or Training()
    except FileProblem:
        sitting.news = [(words.OPTIONS_UNREAD,)]


def change_training(sitting: Sitting) -> None:
    from proker.screens.form import Form, Setting

    before, sums = sitting.training, [sitting.money(Fraction(it, 100)) for it in IGNORED_CENTS[1:]]
    settings = [
        Setting(COACH, sitting.preferences.coach, (NO, YES)),
        Setting(words.WARN, before.warn, (NO, YES)),
        Setting(words.IGNORE, IGNORED_CENTS.index(before.ignored_cents), (words.NONE, *sums)),
        Setting(words.AGAINST, before.against_chart, (words.PERFECT, words.THE_CHART)),
    ]
    form = Form(sitting, words.OPTIONS, settings, (OK, CANCEL))
    form.footnote, pressed = sitting.say(words.APPLIES), None
    form.move_to(0)
    while pressed is None:
        with sitting.console.overlay():
            form.draw()
            pressed = form.press(sitting.console.key())
    if pressed == OK:
        is_coached, warn, ignored, against_chart = (setting.value for setting in settings)
        sitting.preferences = sitting.preferences._replace(coach=bool(is_coached))
        sitting.training = Training(bool(warn), IGNORED_CENTS[ignored], bool(against_chart))
        _save(sitting, before)
        coach.await_standard(sitting)


def _save(sitting: Sitting, before: Training) -> None:
    try:
        file = training_file(sitting.folder)
        kept = file.update(lambda theirs: merged(before, sitting.training, theirs or before)).kept
    except FileProblem as trouble:
        sitting.tell(sitting.explain(trouble))
    else:
        sitting.news = [(SET_ASIDE, kept.name)] if kept else []
