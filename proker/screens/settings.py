"""The Change Prefs and Change Rules windows."""

from collections.abc import Callable
from functools import partial

from proker import rules, saves, text
from proker.hands import HIGHEST_PAY, Pays
from proker.rules import Rules
from proker.screens.chooser import load_with, save_with
from proker.screens.form import Form, Setting
from proker.screens.sitting import Sitting

_SETTLE_SECONDS = 0.03  # a key within this time is served before the return is worked out


def change_preferences(sitting: Sitting, redraw: Callable[[], object]) -> None:
    before, yes_or_no = sitting.preferences, (text.NO, text.YES)
    settings = [
        Setting(text.WHO_PLAYS, before.computer, (text.HUMAN, text.COMPUTER)),
        Setting(text.LANGUAGE, before.french, (text.ENGLISH, text.FRENCH)),
        Setting(text.SHOW_BEST, before.show_best, yes_or_no),
        Setting(text.AIM, before.for_chance, (text.AIM_PAYOFF, text.AIM_CHANCE)),
        Setting(text.COACH, before.coach, yes_or_no),
        Setting(text.LAST_CARD, before.last_card_percent, highest=100),
        Setting(text.EIGHT_COUNT, before.eight_count, highest=rules.MOST_RISKS),
    ]
    form = Form(sitting, text.CHANGE_PREFS, settings, (text.OK, text.CANCEL))
    pressed = None
    while pressed is None:
        redraw()
        form.draw()
        pressed = form.press(sitting.console.key())
        computer, french, show_best, for_chance, coach, percent, count = (s.value for s in settings)
        sitting.preferences = before._replace(
            computer=bool(computer),
            french=bool(french),
            show_best=bool(show_best),
            for_chance=bool(for_chance),
            coach=bool(coach),
            last_card_percent=percent,
            eight_count=count,
        )
    if pressed == text.CANCEL:
        sitting.preferences = before


def _settings_for(chosen: Rules) -> list[Setting]:
    pays = zip(text.CATEGORIES, chosen.pays, strict=False)
    return [
        *(Setting(category, pay, highest=HIGHEST_PAY) for category, pay in pays),
        Setting(text.RISK, rules.RISKS.index(chosen.risk), text.RISKS),
        Setting(text.EQUAL_CARD, rules.EQUAL_CARDS.index(chosen.equal_card), text.EQUAL_CARDS),
        Setting(text.HAND_LIMIT, chosen.hands, highest=rules.MOST_HANDS),
        Setting(text.CREDIT, chosen.credit, highest=rules.MOST_CREDIT),
    ]


def _rules_in(form: Form) -> Rules:
    *pays, risk, equal_card, hands, credit = (setting.value for setting in form.settings)
    return Rules(tuple(pays), rules.RISKS[risk], rules.EQUAL_CARDS[equal_card], hands, credit)


def _draw_with_return(sitting: Sitting, form: Form, known: dict[Pays, str]) -> None:
    pays = _rules_in(form).pays
    form.footnote = sitting.say(text.EXACT_RETURN, known.get(pays, "..."))
    form.draw()
    if pays not in known and sitting.console.pause(_SETTLE_SECONDS):
        from proker.solver.whole_game import expected_return

        known[pays] = sitting.percent(expected_return(pays), 4)
        _draw_with_return(sitting, form, known)


def change_rules(sitting: Sitting) -> None:
    buttons = (text.OK, text.LOAD, text.SAVE, text.CANCEL, *text.PRESET_NAMES)
    form = Form(sitting, text.CHANGE_RULES, _settings_for(sitting.game.rules), buttons)
    known: dict[Pays, str] = {}
    while True:
        _draw_with_return(sitting, form, known)
        pressed = form.press(sitting.console.key())
        if pressed == text.CANCEL:
            return
        if pressed == text.OK:
            sitting._house_rules = _rules_in(form)
            sitting.switch_to(sitting.fresh_game(sitting._house_rules), (text.NEW_GAME,))
        elif pressed == text.LOAD:
            if loaded := load_with(sitting, text.LOAD_RULES, ".rules", saves.load_rules):
                form.settings = _settings_for(loaded[0])
        elif pressed == text.SAVE:
            save = partial(saves.save_rules, chosen=_rules_in(form))
            for words in save_with(sitting, text.SAVE_RULES, ".rules", save):
                sitting.tell(sitting.say(*words), text.SAVE_RULES)
        elif pressed:
            form.settings = _settings_for(rules.PRESETS[text.PRESET_NAMES.index(pressed)])
