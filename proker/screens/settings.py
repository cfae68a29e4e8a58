"""The Change Prefs and Change Rules windows."""

from collections.abc import Callable
from functools import partial

from proker.poker import rules
from proker.poker.doubts import looks_like_five_coins
from proker.poker.hands import HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.poker.rules import Rules
from proker.poker.variants import GAMES, Variant
from proker.saving import saves
from proker.screens.chooser import load_with, save_with
from proker.screens.form import Form, Setting
from proker.screens.sitting import WINDOW, Sitting
from proker.screens.windows import pick
from proker.solver.returns import expected_return
from proker.words import settings as words
from proker.words.menus import CHANGE_PREFS, CHANGE_RULES, CHOOSE_GAME, COACH
from proker.words.play import NEW_GAME
from proker.words.windows import CANCEL, LOAD, NO, OK, SAVE, YES
from shared.screen import keys
from shared.widgets.key_bar import centre_keys

_SETTLE_SECONDS = 0.03  # a key within this time is served before the return is worked out


def change_preferences(sitting: Sitting, redraw: Callable[[], object]) -> None:
    before, yes_or_no = sitting.preferences, (NO, YES)
    settings = [
        Setting(words.WHO_PLAYS, before.computer, (words.HUMAN, words.COMPUTER)),
        Setting(words.LANGUAGE, before.french, (words.ENGLISH, words.FRENCH)),
        Setting(words.SHOW_BEST, before.show_best, yes_or_no),
        Setting(words.AIM, before.for_chance, (words.AIM_PAYOFF, words.AIM_CHANCE)),
        Setting(COACH, before.coach, yes_or_no),
        Setting(words.LAST_CARD, before.last_card_percent, highest=100),
        Setting(words.EIGHT_COUNT, before.eight_count, highest=rules.MOST_RISKS),
    ]
    form = Form(sitting, CHANGE_PREFS, settings, (OK, CANCEL))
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
    if pressed == CANCEL:
        sitting.preferences = before


def _settings_for(chosen: Rules) -> list[Setting]:
    table = zip(chosen.table.variant.categories, chosen.table.pays, strict=True)
    return [
        *(Setting(category.words, pay, highest=HIGHEST_PAY) for category, pay in table),
        Setting(words.RISK, rules.RISKS.index(chosen.risk), words.RISKS),
        Setting(words.EQUAL_CARD, rules.EQUAL_CARDS.index(chosen.equal_card), words.EQUAL_CARDS),
        Setting(words.HAND_LIMIT, chosen.hands, highest=rules.MOST_HANDS),
        Setting(words.CREDIT, chosen.credit, highest=rules.MOST_CREDIT),
    ]


def _rules_in(form: Form, variant: Variant) -> Rules:
    *pays, risk, equal_card, hands, credit = (setting.value for setting in form.settings)
    return Rules((), rules.RISKS[risk], rules.EQUAL_CARDS[equal_card], hands, credit).paying(
        PayTable(variant, pays)
    )


def _return_of(sitting: Sitting, table: PayTable) -> str:
    return sitting.percent(expected_return(table), 4)


def _draw_with_return(
    sitting: Sitting, form: Form, table: PayTable, known: dict[PayTable, str]
) -> None:
    form.footnote = sitting.say(words.EXACT_RETURN, known.get(table, "..."))
    if looks_like_five_coins(table.pays):
        worth = sitting.say(words.RETURN_IS, known.get(table, ".."))
        form.footnote = f"{worth} {sitting.say(words.FIVE_COINS)}"
    form.draw()
    area = form.area
    title, offer = f" {table.variant.title} ", f" {sitting.say(words.OTHER_GAME)} "
    sitting.console.write(area.top, area.left + 2, title, WINDOW)
    centre_keys(
        sitting.console, area.top, offer, WINDOW, area._replace(left=area.right - 20, width=20)
    )
    if table not in known and sitting.console.pause(_SETTLE_SECONDS):
        known[table] = _return_of(sitting, table)
        _draw_with_return(sitting, form, table, known)


def _pick_game(sitting: Sitting, chosen: Rules) -> Rules | None:
    """The same rules, with that game's usual pays."""
    games = list(GAMES.values())
    names = [PayTable(variant).name for variant in games]
    picked = pick(sitting, CHOOSE_GAME, names, games.index(chosen.table.variant))
    return None if picked is None else chosen.paying(PayTable(games[picked]))


def _begin(sitting: Sitting, house: Rules) -> None:
    sitting.house_rules = house
    news = (NEW_GAME,), (words.RETURN_IS, _return_of(sitting, house.table))
    sitting.switch_to(sitting.fresh_game(house), *news)


def change_game(sitting: Sitting) -> None:
    if house := _pick_game(sitting, sitting.game.rules):
        _begin(sitting, house)


def change_rules(sitting: Sitting) -> None:
    buttons = (OK, LOAD, SAVE, CANCEL, *words.PRESET_NAMES)
    chosen = sitting.game.rules
    form = Form(sitting, CHANGE_RULES, _settings_for(chosen), buttons)
    known: dict[PayTable, str] = {}
    while True:
        with sitting.console.overlay():
            _draw_with_return(sitting, form, chosen.table, known)
            key, variant = sitting.console.key(), chosen.table.variant
            divides = key == "/" and looks_like_five_coins(chosen.table.pays)
            pressed = None if divides else form.press(key)
            chosen, other = _rules_in(form, variant), None
            if pressed == CANCEL:
                return
            if pressed == OK:
                _begin(sitting, chosen)
            elif pressed == LOAD:
                other, _ = load_with(sitting, words.LOAD_RULES, ".rules", saves.load_rules) or (
                    None,
                    "",
                )
            elif pressed == SAVE:
                save = partial(saves.save_rules, chosen=chosen)
                for said in save_with(sitting, words.SAVE_RULES, ".rules", save):
                    sitting.tell(sitting.say(*said), words.SAVE_RULES)
            elif pressed:
                other = rules.PRESETS[words.PRESET_NAMES.index(pressed)]
            elif divides:
                other = chosen.paying(PayTable(variant, chosen.table.pays, 5))
            elif keys.command(key) == "G":
                other = _pick_game(sitting, chosen)
        if other:
            chosen = other
            form.replace_settings(_settings_for(chosen))
