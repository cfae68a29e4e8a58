"""What to bring: six figures to set, the answer both ways, and two plots."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import floor
from typing import NamedTuple

from proker.bankroll import MOST_HANDS, MOST_LINES, USUAL_RISK, fields
from proker.bankroll.advice import Advice, short_percent
from proker.bankroll.forecast import Forecast, Plan, Session, forecast
from proker.poker import casino, machine_fields
from proker.screens.app import App
from proker.screens.widgets.dialogs import HEADING, PAPER, SHEET, sheet
from proker.screens.widgets.pads import money_pad
from proker.screens.widgets.scaled_plot import BARS, TICKS, draw_plot, round_step
from proker.screens.widgets.waiting import while_idle
from proker.words import bankroll as words
from proker.words import terms
from proker.words.casino import FIXED_BET
from proker.words.chart import BACK_KEY
from proker.words.figures import pay
from proker.words.pays import NO_MULTIPLIER_ODDS
from proker.words.phrase import Complaint, Phrase
from proker.work import Work
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import (
    BLACK,
    BLUE,
    DARK_GREY,
    LIGHT_BLUE,
    LIGHT_GREEN,
    LIGHT_RED,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from shared.widgets import prompt
from shared.widgets.field_aid import attached
from shared.widgets.key_bar import centre_keys

_HANDS = (100, 250, 500, 1000, 2500, 5000, 10_000, 25_000)
_HOURS = (1, 2, 3, 4, 6, 8, 12, 16, 24)
_BANKROLLS = (10, 20, 50, 100, 200, 300, 500, 1000, 2000, 5000)  # in stakes
_BETS = [Fraction(cents, 100) for cents in (5, 25, 50, 100, 125, 250, 500, 1000, 2500, 10_000)]
_RISKS = [Fraction(tenths, 1000) for tenths in (1, 10, 20, 50, 100, 250, 500)]
_CASH_BACKS = [Fraction(hundredths, 10_000) for hundredths in (0, 10, 25, 50, 75, 100, 200)]
_MOST_BET, _VALUE_WIDTH = 100_000, 10
_ARROWS = {keys.LEFT: "H-", keys.RIGHT: "H+", keys.UP: "B+", keys.DOWN: "B-"}
_NOTE, _ANSWERS = Area(5, 3, 1, 76), Area(6, 3, 6, 76)
_BELOW = Area(6, 2, 17, 78)
_RUIN, _SPREAD = Area(13, 9, 7, BARS), Area(13, 47, 7, BARS)
_VALUE, _STRONG = Style(WHITE, BLUE), Style(BLACK, YELLOW)


class _Field(NamedTuple):
    label: Phrase
    row: int
    left: int
    steps: Sequence[Fraction | int]
    parse: Callable[[str], Fraction | int]
    shown: Callable[[Fraction], str]

    @property
    def box(self) -> Area:
        return Area(self.row, self.left + 13, 1, _VALUE_WIDTH)


class _Planner:
    """The bankroll screen. Its figures are known by the letters that set them."""

    def __init__(self, app: App) -> None:
        self._app, game = app, app.game
        self._works: dict[Plan, Work[Forecast]] = {}
        self._own = Fraction(max(game.stake, game.money + game.rules.credit))
        self.figures = {"H": Fraction(1000), "D": Fraction(game.bet), "L": Fraction(game.lines)}
        self.figures |= {"B": self._own, "R": USUAL_RISK}
        self.figures["C"] = game.machine.cash_back if game.machine else Fraction()
        if game.machine:
            self.figures["H"] = Fraction(game.machine.pace * _HOURS[1])
        self._chosen = app.bankroll_figures.setdefault(game.machine or game.table, {})
        self.figures |= self._chosen
        self.last = "B"

    def _set(self, letter: str, value: Fraction) -> None:
        self.figures[letter] = self._chosen[letter] = value

    def _fields(self) -> dict[str, _Field]:
        app, stake = self._app, self.figures["D"] * self.figures["L"]

        def whole(label: Phrase, most: int) -> Callable[[str], int]:
            return partial(machine_fields.whole, lowest=1, highest=most, field=label)

        def money(dollars: Fraction) -> str:
            return app.say(app.money(dollars))

        def count(number: Fraction) -> str:
            return app.count(int(number))

        percent = partial(short_percent, french=app.french)
        bet = partial(fields.dollars, field=words.BET, most=_MOST_BET)
        machine = app.game.machine
        hands = [machine.pace * it for it in _HOURS] if machine else _HANDS
        bankrolls = [self._own, *(stake * it for it in _BANKROLLS)]
        return {
            "H": _Field(words.HANDS, 3, 3, hands, whole(words.HANDS, MOST_HANDS), count),
            "D": _Field(words.BET, 3, 29, _BETS, bet, money),
            "L": _Field(words.LINES, 3, 55, casino.LINES, whole(words.LINES, MOST_LINES), count),
            "B": _Field(words.BANKROLL, 4, 3, bankrolls, fields.dollars, money),
            "R": _Field(words.RISK, 4, 29, _RISKS, fields.risk, percent),
            "C": _Field(words.CASH_BACK, 4, 55, _CASH_BACKS, machine_fields.cash_back, percent),
        }

    def _is_fixed(self, letter: str) -> bool:
        """True of a machine's bet, since its royal and its meter hold for no other."""
        return letter == "D" and self._app.game.machine is not None

    def _next(self, letter: str, way: str) -> Fraction | int | None:
        if self._is_fixed(letter):
            return None
        steps, now = self._fields()[letter].steps, self.figures[letter]
        if way == "+":
            return min((it for it in steps if it > now), default=None)
        return max((it for it in steps if it < now), default=None)

    def nudge(self, letter: str, way: str) -> None:
        if (value := self._next(letter, way)) is not None:
            self._set(letter, Fraction(value))
        self.last = letter

    def type_in(self, letter: str) -> None:
        app, field = self._app, self._fields()[letter]
        if self._is_fixed(letter):
            app.tell(app.say(FIXED_BET, app.money(app.game.bet)), words.BET)
            return

        def parse(typed: str) -> Fraction:
            try:
                return Fraction(field.parse(typed)) if typed else self.figures[letter]
            except Complaint as complaint:
                raise Refused(app.explain(complaint)) from None

        def note(text: str, ink: int = RED) -> None:
            app.console.write(_NOTE.top, 3, f"{text:^76.76}", Style(ink, WHITE))

        app.console.forget_buttons()
        note(app.say(words.TYPING), BLUE)
        place = prompt.Field(field.row, field.box.left, _VALUE_WIDTH, _STRONG)
        app.console.fill(_BELOW, PAPER)
        centre_keys(app.console, SHEET.bottom - 1, app.say(BACK_KEY), HEADING, SHEET)
        with attached(app.console, money_pad(Area(9, 23, 9, 35), WHITE)) as intercept:
            if answer := prompt.ask(app.console, place, parse, note, intercept):
                self._set(letter, answer.value)
        self.last = letter

    def _note(self) -> str:
        """On a machine, what the hands come to in time and money. Otherwise how to type."""
        app, machine = self._app, self._app.game.machine
        if not machine:
            return app.say(words.TO_TYPE)
        hours = pay(round(self.figures["H"] / machine.pace, 1), app.french)
        stake = app.money(self.figures["D"] * self.figures["L"])
        return app.say(terms.HOURS, hours, machine.pace, stake)

    def _terms(self) -> str:
        app, machine = self._app, self._app.game.machine
        if not machine:
            return f"{app.say(terms.FULL_BET)}, {app.say(terms.NO_DOUBLING)}"
        return app.describe(machine)

    def draw(self) -> None:
        app, console = self._app, self._app.console
        title = f"{app.say(words.BANKROLL)}: {app.game.table.name}"
        sheet(app, title, words.BANKROLL_KEYS, self._terms())
        for letter, field in self._fields().items():
            console.write(field.row, field.left, letter, Style(RED, WHITE))
            console.write(field.row, field.left + 2, app.say(field.label), PAPER)
            value = f"{field.shown(self.figures[letter]):^{_VALUE_WIDTH}.{_VALUE_WIDTH}}"
            console.write(field.row, field.box.left, value, _VALUE)
            console.button(Area(field.row, field.left, 1, 13 + _VALUE_WIDTH), letter)
            for way, arrow, at in (("-", "◄", field.box.left - 1), ("+", "►", field.box.right + 1)):
                can_go = self._next(letter, way) is not None
                console.write(field.row, at, arrow if can_go else " ", HEADING)
                if can_go:
                    console.button(Area(field.row, at, 1, 1), keys.answer(letter + way))
        console.centre(_NOTE.top, self._note(), Style(DARK_GREY, WHITE), _NOTE)
        console.focus = self._fields()[self.last].box[:2]

    def answer(self) -> None:
        """Work out the forecast and draw it, unless a key comes first."""
        app, figures = self._app, self.figures
        plan = Plan(app.game.table, int(figures["H"]), int(figures["L"]), figures["C"])
        try:
            found = while_idle(
                app, words.BANKROLL, self._works.setdefault(plan, Work(forecast(plan)))
            )
        except Complaint as complaint:
            del self._works[plan]
            app.console.centre(_ANSWERS.top + 1, app.explain(complaint), Style(RED, WHITE))
            return
        if found and found.session:
            self._draw_answers(found, found.session)
            self._draw_plots(found.session)

    def _amount(self, bets: float, signed: bool) -> Phrase:
        dollars = Fraction(bets) * self.figures["D"]
        return self._app.money(round(dollars) if signed and abs(dollars) > 20 else dollars, signed)

    def _draw_answers(self, found: Forecast, session: Session) -> None:
        app, risk = self._app, self.figures["R"]
        advice, bankroll = Advice(found, app.french, self._amount), self.figures["B"]
        lines = [
            (advice.risk_with(bankroll // self.figures["D"], app.money(bankroll)), _STRONG),
            (advice.bring(session, risk), _STRONG),
            *((line, PAPER) for line in (*advice.results(session), advice.for_ever(risk))),
            (advice.method(), Style(DARK_GREY, WHITE)),
        ]
        for row, (line, style) in enumerate(lines, _ANSWERS.top):
            app.console.write(row, _ANSWERS.left, f" {line:75.75}", style)

    def _label(self, first: int, step: int, signed: bool, bar: int) -> str:
        dollars = (first + bar * step) * self.figures["D"]
        if abs(dollars) < 100_000:
            rounded = round(dollars) if abs(dollars) >= 100 else dollars
            return self._app.say(self._app.money(rounded, signed and bool(dollars)))
        return self._app.say(words.THOUSANDS, self._app.money(round(dollars / 1000), signed))

    def _draw_plots(self, session: Session) -> None:
        console, spread = self._app.console, session.spread
        for area, title in ((_RUIN, words.RUIN_PLOT), (_SPREAD, words.SPREAD_PLOT)):
            console.centre(area.top - 1, self._app.say(title), HEADING, area)
        step = round_step(session.bets_for(0.002) / BARS)
        own = self.figures["B"] // self.figures["D"] // step
        bars = [(session.risk(step * n), YELLOW if n == own else LIGHT_BLUE) for n in range(BARS)]
        draw_plot(console, _RUIN, bars, partial(self._label, 0, step, False))
        if own < BARS:
            console.write(_RUIN.bottom + 1, _RUIN.left + own, "▲", _STRONG)
        low = spread.percentile(0.002)
        high = max(spread.percentile(0.95), 2 * spread.percentile(0.5) - low)
        step = round_step((high - low) / BARS)
        while (first := TICKS * step * floor(low / (TICKS * step))) + BARS * step <= high:
            step = round_step(step + 1)
        bars = [
            (spread.chance_between(start, start + step), LIGHT_RED if start < 0 else LIGHT_GREEN)
            for start in range(first, first + BARS * step, step)
        ]
        draw_plot(console, _SPREAD, bars, partial(self._label, first, step, True))


def show_bankroll(app: App) -> None:
    if app.game.machine and app.game.machine.super_times_pay:
        app.tell(app.say(NO_MULTIPLIER_ODDS), words.BANKROLL)
        return
    planner = _Planner(app)
    while True:
        planner.draw()
        planner.answer()
        key = keys.command(app.console.key())
        if nudge := _ARROWS.get(key) or keys.answered(key):
            planner.nudge(*nudge)
        elif key in planner.figures:
            planner.type_in(key)
        elif not keys.clicked_at(key):
            return
