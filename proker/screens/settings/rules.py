"""The Change Rules window, and a change of game under the same rules."""

from functools import partial

from proker.poker import rules
from proker.poker.doubts import slips_in_pays
from proker.poker.hands import HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.saving import saves
from proker.screens.app import WINDOW, App
from proker.screens.casino.game_list import choose_table
from proker.screens.widgets.file_chooser import load_with, save_with
from proker.screens.widgets.form import Form, Setting
from proker.screens.widgets.slips import as_machine, confirmed_table, new_slips
from proker.solver.returns import expected_return
from proker.words import settings as words
from proker.words.dialogs import CANCEL, LOAD, OK, SAVE
from proker.words.menus import CHANGE_RULES
from proker.words.phrase import Phrase
from proker.words.play import NEW_GAME
from shared.screen import keys
from shared.widgets.key_bar import centre_keys

_SETTLE_SECONDS = 0.03  # a key within this time is served before the return is worked out


def _return_of(app: App, table: PayTable) -> str:
    return app.percent(expected_return(table), 4)


def _present_rules(app: App) -> GameRules:
    """The rules to change: the game's own, or on a casino's machine the usual ones."""
    return app.usual_rules if app.game.machine else app.game.rules


def _begin(app: App, house: GameRules) -> None:
    app.usual_rules = house
    phrase = words.RETURN_IS if house.risk == rules.NO_RISK else words.RETURN_BEFORE_RISK
    news = (NEW_GAME,), (phrase, _return_of(app, house.table))
    app.switch_to(app.fresh_game(house, app.game.lines), *news)


def change_game(app: App) -> None:
    present = _present_rules(app)
    if table := choose_table(app, present.table):
        _begin(app, present._replace(table=table))


def change_rules(app: App) -> None:
    window = _RulesWindow(app, _present_rules(app))
    while True:
        with app.console.overlay():
            window.draw()
            pressed = window.press(app.console.key())
            if pressed == CANCEL:
                return
            meant = window.confirm() if pressed == OK else None
        if meant:
            _begin(app, meant)


class _RulesWindow:
    def __init__(self, app: App, chosen: GameRules) -> None:
        self._app = app
        self._form = Form(app, CHANGE_RULES, [], (OK, LOAD, SAVE, CANCEL, *words.PRESET_NAMES))
        self._returns: dict[PayTable, str] = {}
        self._preset_key, self._before_preset = (
            "",
            (chosen, chosen.table),
        )  # if the last key chose a preset
        self._show(chosen)

    def _show(self, chosen: GameRules) -> None:
        table = self._untyped = chosen.table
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
    def rules(self) -> GameRules:
        *pays, risk, equal_card, hands, credit = (setting.value for setting in self._form.settings)
        table = PayTable(self._variant, pays, self._coins)
        return GameRules(table, rules.RISKS[risk], rules.EQUAL_CARDS[equal_card], hands, credit)

    def confirm(self) -> GameRules | None:
        """The rules, once any slip in the pays is settled. None if the player goes back."""
        if not (table := confirmed_table(self._app, self.rules.table, self._untyped)):
            return None
        self._show(self.rules._replace(table=table))
        return self.rules

    def draw(self) -> None:
        console, say, area = self._app.console, self._app.say, self._form.area
        table = self.rules.table
        self._form.footnote = self._footnote(self._returns.get(table, "..."))
        self._form.draw()
        console.write(area.top, area.left + 2, f" {self._variant.title[:25]} ", WINDOW)
        corner = area._replace(left=area.right - 20, width=20)
        centre_keys(console, area.top, f" {say(words.OTHER_GAME)} ", WINDOW, corner)
        if table not in self._returns and console.pause(_SETTLE_SECONDS):
            self._returns[table] = _return_of(self._app, table)
            self.draw()

    def _footnote(self, returned: str) -> str:
        say = self._app.say
        if found := new_slips(
            as_machine(self.rules.table), as_machine(self._untyped), slips_in_pays
        ):
            return say(*found[0].reason)
        if self._coins > 1:
            return say(words.FOR_COINS, self._coins, returned)
        return say(words.EXACT_RETURN, returned)

    def press(self, key: str) -> Phrase | None:
        """Returns the button that the key presses, if any."""
        app = self._app
        if self._begins_top_pay(key):
            return None
        pressed = self._form.press(key)
        if pressed == LOAD:
            if loaded := load_with(app, words.LOAD_RULES, ".rules", saves.load_rules):
                self._show(loaded[0])
        elif pressed == SAVE and (meant := self.confirm()):
            save = partial(saves.save_rules, chosen=meant)
            for said in save_with(app, words.SAVE_RULES, ".rules", save):
                app.tell(app.say(*said), words.SAVE_RULES)
        elif pressed in words.PRESET_NAMES:
            self._show(rules.PRESETS[words.PRESET_NAMES.index(pressed)])
        elif keys.command(key) == "G" and (other := choose_table(app, self.rules.table)):
            self._show(self.rules._replace(table=other))
        return pressed

    def _begins_top_pay(self, key: str) -> bool:
        """Type a number on the buttons into the top pay, unless it is a lone 1, 2 or 3."""
        first, self._preset_key = self._preset_key, ""
        if not (self._form.is_on_buttons and key in tuple("0123456789")):
            return False
        if not first and key in "123":
            self._preset_key, self._before_preset = key, (self.rules, self._untyped)
            return False
        if first:
            self._show(self._before_preset[0])
            self._untyped = self._before_preset[1]
        self._form.move_to(0)
        for digit in first + key:
            self._form.press(digit)
        return True
