"""A machine while it is being typed in: the text of each field, and what it comes to."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from proker.poker import casino, machine_fields
from proker.poker.casino import CasinoMachine, pays_for_coins
from proker.poker.hands import HIGHEST_PAY
from proker.poker.pay_table import PayTable
from proker.words import casino as words
from proker.words import figures
from proker.words.dialogs import NO, YES
from proker.words.phrase import Complaint, Phrase

T = TypeVar("T")


class Meter(NamedTuple):
    place: int


Field = Phrase | int | Meter  # a setting by its label, or a pay or a meter by its hand's place

SETTINGS = (
    *(words.GAME, words.NAME, words.DENOMINATION, words.COINS),
    *(words.CASH_BACK, words.LINES, words.PACE, words.SUPER_TIMES),
)
CHOICES = (words.LINES, words.SUPER_TIMES)  # these are not typed
_USUAL_COINS = (1, 2, 5, 10, 25, 50, 100, 200, 500, 1000, 2500, 10_000)  # in cents


class WrongField(Complaint):
    def __init__(self, field: Field, complaint: Complaint) -> None:
        super().__init__(complaint.phrase, *complaint.values)
        self.field = field


class Draft:
    """A pay that has not been typed follows the coins, as it does on a machine."""

    def __init__(self, machine: CasinoMachine, french: bool) -> None:
        self.variant, self.lines, self._french = machine.variant, machine.lines, french
        self._super_times_pay = machine.super_times_pay
        self._texts: dict[Field, str] = {
            words.NAME: machine.name,
            words.DENOMINATION: self._dollars(machine.denomination),
            words.COINS: str(machine.coins),
            words.CASH_BACK: figures.pay(100 * machine.cash_back, french),
            words.PACE: str(machine.pace),
        }
        self._texts |= {Meter(n): self._dollars(cents) for n, cents in machine.metered.items()}
        usual = self.variant.usual_pays
        as_usual = pays_for_coins(self.variant, usual, machine.coins)
        self._per_coin = tuple(
            usual[place] if pay == as_usual[place] else pay // machine.coins
            for place, pay in enumerate(machine.glass)
        )
        for place, pay in enumerate(machine.glass):
            if self.text(place) != str(pay):
                self.set_text(place, str(pay))

    @property
    def table(self) -> PayTable:
        """The table that the untyped pays come from."""
        return PayTable(self.variant, self._per_coin)

    def take(self, table: PayTable) -> None:
        """Change to this table's pays. A meter stays on its hand, if the game has that hand."""
        meters = {it.line: self.text(Meter(n)) for n, it in enumerate(self.variant.categories)}
        self._texts = {field: text for field, text in self._texts.items() if field in SETTINGS}
        self.variant, self._per_coin = table.variant, tuple(map(int, table.per_coin))
        for place, hand in enumerate(self.variant.categories):
            self.set_text(Meter(place), meters.get(hand.line, ""))
            if (pay := table.per_coin[place]) % 1:  # such as a meter that a glass gives in coins
                with suppress(Complaint):
                    self.set_text(place, str(int(pay * self._coins())))

    def _dollars(self, cents: int) -> str:
        return figures.decimal(Fraction(cents, 100), 2, self._french)

    def text(self, field: Field) -> str:
        if isinstance(field, int) and field not in self._texts:
            try:
                return str(pays_for_coins(self.variant, self._per_coin, self._coins())[field])
            except Complaint:
                return ""
        shown: dict[Field, str] = {
            words.GAME: self.variant.full_title,
            words.LINES: str(self.lines),
            words.SUPER_TIMES: (YES if self._super_times_pay else NO).said(self._french),
        }
        return shown.get(field) or self._texts.get(field, "")

    def set_text(self, field: Field, text: str) -> None:
        self._texts[field] = text

    def step(self, field: Field, by: int) -> None:
        """Move a setting to its next choice, usual coin or number."""
        if field == words.SUPER_TIMES:
            self._super_times_pay = not self._super_times_pay
        elif field == words.LINES:
            self.lines = casino.LINES[(casino.LINES.index(self.lines) + by) % len(casino.LINES)]
        elif field == words.DENOMINATION:
            now = machine_fields.denomination(self.text(field))
            further = [coin for coin in _USUAL_COINS[::by] if (coin - now) * by > 0]
            self.set_text(field, self._dollars([*further, now][0]))
        elif field == words.COINS:
            self.set_text(field, str(max(1, min(self._coins() + by, casino.MOST_COINS))))

    def _coins(self) -> int:
        return machine_fields.whole(self._texts[words.COINS], 1, casino.MOST_COINS, words.COINS)

    def _pay(self, place: int, typed: str) -> int:
        name, highest = self.variant.categories[place].words, HIGHEST_PAY * self._coins()
        try:
            return machine_fields.whole(typed.replace(" ", ""), 0, highest, name)
        except Complaint:
            if set(typed) & set("$.,"):
                raise Complaint(words.NEEDS_COINS, name) from None
            raise

    def _parsed(self, field: Field, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(field))
        except Complaint as complaint:
            raise WrongField(field, complaint) from None

    def machine(self) -> CasinoMachine:
        """The machine as typed. Raises WrongField."""
        coin = self._parsed(words.DENOMINATION, machine_fields.denomination)
        coins = self._parsed(words.COINS, lambda _: self._coins())
        places = range(len(self.variant.categories))
        pace = partial(machine_fields.whole, lowest=1, highest=casino.MOST_PACE, field=words.PACE)
        meter = partial(machine_fields.meter, bet=coins * coin)
        meters = tuple(self._parsed(Meter(place), meter) for place in places)
        if self._super_times_pay and (coins != casino.FULL_BET or any(meters)):
            raise WrongField(words.SUPER_TIMES, Complaint(words.NOT_SUPER_TIMES))
        return CasinoMachine(
            self._parsed(words.NAME, machine_fields.name),
            self.variant,
            tuple(self._parsed(place, partial(self._pay, place)) for place in places),
            coins,
            coin,
            meters if any(meters) else (),
            self._parsed(words.CASH_BACK, machine_fields.cash_back),
            self.lines,
            self._parsed(words.PACE, pace),
            self._super_times_pay,
        )
