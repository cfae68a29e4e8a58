"""Money at the gaming tables, in cents."""

from collections.abc import Callable

from pasgames.kit.stage import NEWS, QUIT, Stage, leave
from shared.art import tunes
from shared.art.pixels import Canvas, paint
from shared.errors import Refused
from shared.money import dollars, parse_cents
from shared.saving.records import Measure
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import LIGHT_BLUE, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style, rgb
from shared.terminals.key_decoder import Pasted
from shared.widgets.chips import COLOURS, Chips
from shared.widgets.line_editor import LineEditor

FELT = rgb(0, 105, 45)
ON_FELT, GOLD_ON_FELT = Style(WHITE, FELT), Style(YELLOW, FELT)
CONTROLS = Area(19, 25, 3, 55)  # chips while a bet is made, and buttons in play
_CHIP_COLOURS = (LIGHT_RED, LIGHT_BLUE, YELLOW, LIGHT_GREEN)
_STACK, _CHIPS_AT_START = 10, 15
RICHEST = 10**13
LARGEST_PURSE = Measure(lambda cents: f"purse {dollars(cents)}")


def _is_pasted_enter(key: str, _: LineEditor) -> bool:
    """A paste alone neither bets nor leaves the table."""
    return isinstance(key, Pasted) and key == keys.ENTER


class Purse:
    def __init__(self, stage: Stage, cents: int, least_bet: int = 1) -> None:
        self.cents = self._start = cents
        self._stage, self._least, self._last_bet = stage, least_bet, 0
        self.on_tab: tuple[str, Callable[[], object]] | None = None  # a hint, and what it does

    @property
    def is_empty(self) -> bool:
        return self.cents < self._least

    def draw(self) -> None:
        """Chips at the lower left of the felt, and the figure in the title."""
        self._stage.status(f"Purse {dollars(self.cents)}")
        chips = min(len(_CHIP_COLOURS) * _STACK, -(-self.cents * _CHIPS_AT_START // self._start))
        canvas = Canvas(5 * len(_CHIP_COLOURS), _STACK)
        for chip in range(chips):
            stack, height = divmod(chip, _STACK)
            canvas.rectangle(5 * stack, _STACK - 1 - height, 4, 1, _CHIP_COLOURS[stack])
            canvas.plot(5 * stack + 1 + height % 2, _STACK - 1 - height, WHITE)
        paint(self._stage.console, 16, 3, canvas.picture(), FELT)
        self._stage.console.write(21, 3, dollars(self.cents).ljust(20), GOLD_ON_FELT)

    def ask_bet(self, house_limit: int = RICHEST) -> int:
        """0 leaves the table, and Enter alone repeats the last bet."""
        most = min(self.cents, house_limit)

        def parse(text: str) -> int:
            cents = parse_cents(text) if text or not self._last_bet else self._last_bet
            if cents and not self._least <= cents <= most:
                raise Refused(f"Bet from {dollars(self._least)} to {dollars(most)}.")
            return cents

        def intercept(key: str, editor: LineEditor) -> bool:
            if key == keys.TAB and self.on_tab:
                self.on_tab[1]()
            return _is_pasted_enter(key, editor)

        enter = f"alone bets {dollars(self._last_bet)}" if self._last_bet else "after the amount"
        hints = [("Enter", enter), QUIT]
        hints += [("Tab", self.on_tab[0])] if self.on_tab else []
        chips = Chips(CONTROLS, self._worths(), most, FELT, if_empty="Same" * bool(self._last_bet))
        bet = self._stage.ask("Your bet? $", parse, 14, hints, intercept, chips)
        self._stage.console.fill(CONTROLS, ON_FELT)
        self._last_bet = bet or leave()
        return self._last_bet

    def _worths(self) -> list[int]:
        """Five chips, of which the largest is at most half of a fresh purse."""
        fitting = [it for it in COLOURS if it >= self._least and 2 * it <= self._start]
        return fitting[-5:] or [min(COLOURS)]

    def settle(self, gain: int, why: str) -> None:
        self.cents += gain
        self.draw()
        outcome = f"You {'win' if gain > 0 else 'lose'} {dollars(abs(gain))}."
        self._stage.finish(
            f"{why} {outcome if gain else 'No money moves.'}",
            gain > 0,
            self.cents if self.cents > self._start else None,
            None if gain else NEWS,
        )
        if gain:
            self._stage.console.play(tunes.PAY if gain > 0 else tunes.MISS)


def gamble(
    stage: Stage,
    new_purse: Callable[[], Purse],
    play_round: Callable[[Purse], object],
    welcome: Callable[[], object],
) -> None:
    """Round after round until the purse is empty, and then the offer of another."""
    while True:
        purse = new_purse()
        welcome()
        purse.draw()
        while not purse.is_empty:
            play_round(purse)
        stage.again("You are broke. Start again with a fresh purse?")
