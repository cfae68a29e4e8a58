"""The Change Prefs and Change Rules windows."""

from collections.abc import Callable
from functools import partial

from proker.poker import doubts, rules
from proker.poker.hands import HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.poker.rules import Rules
from proker.poker.variants import GAMES
from proker.saving import saves
from proker.screens.chooser import load_with, save_with
from proker.screens.form import Form, Setting
from proker.screens.sitting import WINDOW, Sitting
from proker.screens.windows import pick_or_turn
from proker.solver.returns import expected_return
from proker.words import settings as words
from proker.words.menus import CHANGE_PREFS, CHANGE_RULES, CHOOSE_GAME, COACH
from proker.words.phrase import Phrase
from proker.words.play import NEW_GAME
from proker.words.windows import CANCEL, LOAD, NO, OK, SAVE, YES
from shared.screen import keys
from shared.widgets.key_bar import centre_keys

_FIRST_PAGE = 11  # games. Released replays go round that list, so later games have another.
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


def _return_of(sitting: Sitting, table: PayTable) -> str:
    return sitting.percent(expected_return(table), 4)


def _present_rules(sitting: Sitting) -> Rules:
    """Those to change. A casino's machine has none of its own."""
    return sitting.house_rules if sitting.game.machine else sitting.game.rules


def _pick_game(sitting: Sitting, chosen: Rules) -> Rules | None:
    """The same rules, with that game's usual pays."""
    games = list(GAMES.values())
    pages = [games[:_FIRST_PAGE], games[_FIRST_PAGE:]]
    page, first = divmod(games.index(chosen.table.variant), _FIRST_PAGE)
    while True:
        names = [PayTable(variant).name for variant in pages[page]]
        turn = words.FIRST_GAMES if page else words.MORE_GAMES
        picked = pick_or_turn(sitting, CHOOSE_GAME, names, first, turn)
        if isinstance(picked, int):
            return chosen.paying(PayTable(pages[page][picked]))
        if picked == keys.ESCAPE:
            return None
        page, first = 1 - page, 0


def _begin(sitting: Sitting, house: Rules) -> None:
    sitting.house_rules = house
    phrase = words.RETURN_IS if house.risk == rules.NO_RISK else words.RETURN_BEFORE_RISK
    news = (NEW_GAME,), (phrase, _return_of(sitting, house.table))
    sitting.switch_to(sitting.fresh_game(house, sitting.game.lines), *news)


def change_game(sitting: Sitting) -> None:
    if house := _pick_game(sitting, _present_rules(sitting)):
        _begin(sitting, house)


def change_rules(sitting: Sitting) -> None:
    window = _RulesWindow(sitting, _present_rules(sitting))
    pressed = None
    while pressed not in (OK, CANCEL):
        with sitting.console.overlay():
            window.draw()
            pressed = window.press(sitting.console.key())
    if pressed == OK:
        _begin(sitting, window.rules)


class _RulesWindow:
    def __init__(self, sitting: Sitting, chosen: Rules) -> None:
        self._sitting = sitting
        self._form = Form(sitting, CHANGE_RULES, [], (OK, LOAD, SAVE, CANCEL, *words.PRESET_NAMES))
        self._returns: dict[PayTable, str] = {}
        self._digits, self._before_digits = "", chosen  # those typed in a row, on the buttons
        self._show(chosen)

    def _show(self, chosen: Rules) -> None:
        table = chosen.table
        self._variant, self._coins = table.variant, table.coins
        pays = zip(table.variant.categories, table.pays, strict=True)
        self._form.replace_settings(
            [
                *(Setting(it.words, pay, highest=HIGHEST_PAY * table.coins) for it, pay in pays),
                Setting(words.RISK, rules.RISKS.index(chosen.risk), words.RISKS),
                Setting(
                    words.EQUAL_CARD, rules.EQUAL_CARDS.index(chosen.equal_card), words.EQUAL_CARDS
                ),
                Setting(words.HAND_LIMIT, chosen.hands, highest=rules.MOST_HANDS),
                Setting(words.CREDIT, chosen.credit, highest=rules.MOST_CREDIT),
            ]
        )

    @property
    def rules(self) -> Rules:
        *pays, risk, equal_card, hands, credit = (setting.value for setting in self._form.settings)
        others = Rules((), rules.RISKS[risk], rules.EQUAL_CARDS[equal_card], hands, credit)
        return others.paying(PayTable(self._variant, pays, self._coins))

    @property
    def _for_five_coins(self) -> PayTable | None:
        pays = self.rules.table.pays
        is_likely = self._coins == 1 and doubts.looks_like_five_coins(pays)
        return PayTable(self._variant, pays, 5) if is_likely else None

    def draw(self) -> None:
        console, say, area = self._sitting.console, self._sitting.say, self._form.area
        table = self._for_five_coins or self.rules.table
        self._form.footnote = self._footnote(self._returns.get(table, "..."))
        self._form.draw()
        console.write(area.top, area.left + 2, f" {self._variant.title} ", WINDOW)
        corner = area._replace(left=area.right - 20, width=20)
        centre_keys(console, area.top, f" {say(words.OTHER_GAME)} ", WINDOW, corner)
        if table not in self._returns and console.pause(_SETTLE_SECONDS):
            self._returns[table] = _return_of(self._sitting, table)
            self.draw()

    def _footnote(self, returned: str) -> str:
        say = self._sitting.say
        if self._for_five_coins:
            return say(words.FIVE_COINS, returned)
        if doubt := doubts.about_order(self._variant, self.rules.table.pays):
            return f"{returned}  {say(*doubt)}"[:72]
        if self._coins > 1:
            return say(words.FOR_COINS, self._coins, returned)
        if self._digits:
            return say(words.PRESET_TAKEN, self._digits[-1], returned)
        return say(words.EXACT_RETURN, returned)

    def press(self, key: str) -> Phrase | None:
        """Returns the button that the key presses, if any."""
        sitting = self._sitting
        if self._begins_top_pay(key):
            return None
        if key == "/" and (divided := self._for_five_coins):
            self._show(self.rules.paying(divided))
            return None
        pressed = self._form.press(key)
        if pressed == LOAD:
            if loaded := load_with(sitting, words.LOAD_RULES, ".rules", saves.load_rules):
                self._show(loaded[0])
        elif pressed == SAVE:
            save = partial(saves.save_rules, chosen=self.rules)
            for said in save_with(sitting, words.SAVE_RULES, ".rules", save):
                sitting.tell(sitting.say(*said), words.SAVE_RULES)
        elif pressed in words.PRESET_NAMES:
            self._show(rules.PRESETS[words.PRESET_NAMES.index(pressed)])
        elif keys.command(key) == "G" and (other := _pick_game(sitting, self.rules)):
            self._show(other)
        return pressed

    def _begins_top_pay(self, key: str) -> bool:
        """On the buttons 1, 2 and 3 are presets, until another digit shows that a pay was meant."""
        if not (self._form.is_on_buttons and key in tuple("0123456789")):
            self._digits = ""
            return False
        if not self._digits:
            self._before_digits = self.rules
        self._digits += key
        if key in "123":
            return False
        self._show(self._before_digits)
        self._form.move_to(0)
        for digit in self._digits:
            self._form.press(digit)
        self._digits = ""
        return True
