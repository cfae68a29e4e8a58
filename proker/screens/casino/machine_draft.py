"""A machine while it is being typed in: the text of each field, and what it comes to."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from proker.poker import casino, machine_fields
from proker.poker.casino import CasinoMachine
from proker.poker.hands import HIGHEST_PAY, Pays
from proker.poker.variants import GAMES
from proker.words import casino as words
from proker.words import figures
from proker.words.phrase import Complaint, Phrase

T = TypeVar("T")
Field = Phrase | int  # a setting by its label, or a pay by its place

SETTINGS = (
    *(words.GAME, words.NAME, words.DENOMINATION, words.COINS),
    *(words.METER, words.CASH_BACK, words.LINES, words.PACE),
)
CHOICES = (words.GAME, words.LINES)  # these are not typed
_USUAL_COINS = (1, 2, 5, 10, 25, 50, 100, 200, 500, 1000, 2500, 10_000)  # in cents


class WrongField(Complaint):
    def __init__(self, field: Field, complaint: Complaint) -> None:
        super().__init__(complaint.phrase, *complaint.values)
        self.field = field


class Draft:
    def __init__(self, machine: CasinoMachine, french: bool) -> None:
        self.variant, self.lines, self._french = machine.variant, machine.lines, french
        self._texts = {
            words.NAME: machine.name,
            words.DENOMINATION: self._dollars(machine.denomination),
            words.COINS: str(machine.coins),
            words.METER: self._dollars(machine.meter_on(0)) if machine.meter_on(0) else "",
            words.CASH_BACK: figures.pay(100 * machine.cash_back, french),
            words.PACE: str(machine.pace),
        }
        # By game, so that a look at another loses nothing. Usual pays follow the coins.
        self._typed_pays = {
            (machine.variant, place): str(pay)
            for place, pay in enumerate(machine.glass)
            if pay != machine.variant.usual_pays[place] * machine.coins
        }

    @property
    def fields(self) -> list[Field]:
        return [*SETTINGS, *range(len(self.variant.categories))]

    def _dollars(self, cents: int) -> str:
        return figures.decimal(Fraction(cents, 100), 2, self._french)

    def text(self, field: Field) -> str:
        if isinstance(field, int):
            try:
                usual = str(self.variant.usual_pays[field] * self._coins())
            except Complaint:
                usual = ""
            return self._typed_pays.get((self.variant, field), usual)
        return (self._texts | {words.GAME: self.variant.title, words.LINES: str(self.lines)})[field]

    def set_text(self, field: Field, text: str) -> None:
        if isinstance(field, int):
            self._typed_pays[self.variant, field] = text
        else:
            self._texts[field] = text

    def set_glass(self, glass: Pays) -> None:
        for place, pay in enumerate(glass):
            self.set_text(place, str(pay))

    def step(self, field: Field, by: int) -> None:
        """To the next choice, usual coin or number."""
        if field == words.GAME:
            games = list(GAMES.values())
            self.variant = games[(games.index(self.variant) + by) % len(games)]
        elif field == words.LINES:
            self.lines = casino.LINES[(casino.LINES.index(self.lines) + by) % len(casino.LINES)]
        elif field == words.DENOMINATION:
            now = machine_fields.denomination(self.text(field))
            further = [coin for coin in _USUAL_COINS[::by] if (coin - now) * by > 0]
            self.set_text(field, self._dollars([*further, now][0]))
        elif isinstance(field, int):
            pay = self._pay(field, self.text(field))
            self.set_text(field, str(max(0, pay + by * self._coins())))
        elif field == words.COINS:
            self.set_text(field, str(max(1, min(self._coins() + by, casino.MOST_COINS))))

    def _coins(self) -> int:
        return machine_fields.whole(self._texts[words.COINS], 1, casino.MOST_COINS, words.COINS)

    def _pay(self, place: int, typed: str) -> int:
        name, highest = self.variant.categories[place].words, HIGHEST_PAY * self._coins()
        try:
            return machine_fields.whole(typed.replace(" ", ""), 0, highest, name)
        except Complaint:
            if place == 0 and set(typed) & set("$.,"):
                raise Complaint(words.NEEDS_COINS, name) from None
            raise

    def _parsed(self, field: Field, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(field))
        except Complaint as complaint:
            raise WrongField(field, complaint) from None

    def machine(self) -> CasinoMachine:
        """Raises WrongField."""
        coin = self._parsed(words.DENOMINATION, machine_fields.denomination)
        coins = self._parsed(words.COINS, lambda _: self._coins())
        places = range(len(self.variant.categories))
        pace = partial(machine_fields.whole, lowest=1, highest=casino.MOST_PACE, field=words.PACE)
        return CasinoMachine(
            self._parsed(words.NAME, machine_fields.name),
            self.variant,
            tuple(self._parsed(place, partial(self._pay, place)) for place in places),
            coins,
            coin,
            (),
            self._parsed(words.CASH_BACK, machine_fields.cash_back),
            self.lines,
            self._parsed(words.PACE, pace),
        ).with_meter(0, self._parsed(words.METER, partial(machine_fields.meter, bet=coins * coin)))
