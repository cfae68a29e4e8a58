"""Money at the gaming tables, in cents."""

from collections.abc import Callable, Hashable

from pasgames.kit.felt import CONTROLS, FELT, ON_RAIL, RAIL, again
from pasgames.kit.questions import QUIT
from pasgames.kit.scenery import middle_of
from pasgames.kit.ui import UI
from pasgames.kit.view import NEWS
from shared.art import tunes
from shared.art.casino import plaque
from shared.art.chips import stacks
from shared.art.pixels import Canvas, paint
from shared.errors import Refused
from shared.money import dollars, parse_cents
from shared.saving.records import Measure
from shared.screen import keys
from shared.screen.cells import Area, Art
from shared.screen.colours import WHITE, YELLOW, Style
from shared.screen.pastes import Pasted
from shared.screen.sprites import Point, Sprite
from shared.widgets.chips import COLOURS, Chips, change_for
from shared.widgets.line_editor import LineEditor

RICHEST = 10**13
_HEAP, _PLAQUE = Area(15, 3, 4, 20), Area(19, 1, 3, 23)
_HEAP_COLOURS = [COLOURS[cents] for cents in (500, 1000, 200, 50_000, 100_000)]
_STACK, _CHIPS_AT_START = 8, 20
_BET_PILES, _BET_STACK = 3, 5
_HOUSE, _HOME = (-1, 40), (21, 12)  # both are beyond the cloth, and out of sight


def _is_pasted_enter(key: str, _: LineEditor) -> bool:
    """A paste alone neither bets nor leaves the table."""
    return isinstance(key, Pasted) and key == keys.ENTER


def _draw_heap(ui: UI, cents: int, start: int) -> None:
    """It grows with the money, up to twice what there was at the start."""
    chips = -(-cents * _CHIPS_AT_START // start)
    counts = [min(_STACK, left) for left in range(chips, 0, -_STACK)[: len(_HEAP_COLOURS)]]
    piles = tuple(zip(_HEAP_COLOURS, counts, strict=False))
    canvas = Canvas(_HEAP.width, _STACK)
    for place, (colour, count) in enumerate(piles):
        for chip in range(count):
            canvas.rectangle(4 * place, _STACK - 1 - chip, 3, 1, colour)
            canvas.plot(4 * place + 1, _STACK - 1 - chip, WHITE if chip % 2 else colour)
    paint(ui.console, _HEAP.top, _HEAP.left, canvas.picture(), FELT)
    back_to_front = sorted(enumerate(piles), key=lambda pile: pile[0] % 2)
    ui.scenery.place("heap", (_pile(*it) for it in back_to_front))


def _pile(place: int, pile: tuple[int, int]) -> Sprite:
    row, column = 16.5 + 0.75 * (place % 2), 7 + 2.6 * place
    return Sprite(("pile", place), stacks, ((pile,), _STACK), row, column, 4.2, 6)


def _stake(name: Hashable, cents: int, place: Point) -> Sprite:
    piles = [(colour, min(count, _BET_STACK)) for colour, count in change_for(cents)]
    return Sprite(name, stacks, (tuple(piles[:_BET_PILES]), _BET_STACK), *place, 3.2, 10, 0.25)


def largest_purse(start: int) -> Measure:
    """It is something to be proud of once it has grown by half."""
    return Measure(
        lambda cents: f"purse {dollars(cents)}", worthy=lambda cents: 2 * cents >= 3 * start
    )


class Purse:
    def __init__(self, ui: UI, cents: int, least_bet: int = 1) -> None:
        self._ui, self._start, self._least = ui, cents, least_bet
        self.cents = ui.console.log.carried("cents", cents)
        self._last_bet = ui.console.log.carried("last_bet", 0)
        self.on_tab: tuple[str, Callable[[], object]] | None = None  # a hint, and what it does
        self.spot: Point = (12.2, 12.3)  # where the bet lies
        self._staked = self._rounds = 0

    @property
    def is_empty(self) -> bool:
        return self.cents < self._least

    def sum_up(self, **more: str | int) -> bool:
        """Before each round, so that a kept game stays short. If True, shuffle new cards."""
        return self._ui.console.log.sum_up(cents=self.cents, last_bet=self._last_bet, **more)

    def draw(self) -> None:
        """Chips at the lower left of the felt, and the figures on the rail and in the title."""
        ui, console = self._ui, self._ui.console
        purse, bet = dollars(self.cents), dollars(self._staked) if self._staked else ""
        ui.status(f"Purse {purse}")
        console.fill(_PLAQUE, ON_RAIL)
        console.write(20, 3, purse, Style(YELLOW, RAIL))
        console.write(21, 3, bet and f"Bet {bet}", ON_RAIL)
        console.cover(Art(_PLAQUE, plaque, (purse, bet), RAIL))
        _draw_heap(ui, self.cents - self._staked, self._start)
        ui.scenery.place("bet", [self._bet()] if self._staked else [])

    def stake(self, cents: int) -> None:
        """Shows so much as bet. No money moves until it is settled."""
        self._staked = cents
        self.draw()

    def _bet(self) -> Sprite:
        bet = _stake(("bet", self._rounds), self._staked, self.spot)
        return bet._replace(via=() if self._ui.scenery.placed("bet") else (middle_of(_HEAP),))

    def ask_bet(
        self, house_limit: int = RICHEST, watch: Callable[[str], object] | None = None
    ) -> int:
        """0 leaves the table, and Enter alone repeats the last bet. `watch` sees each key."""
        ui, most = self._ui, min(self.cents, house_limit)

        def parse(text: str) -> int:
            cents = parse_cents(text) if text or not self._last_bet else self._last_bet
            if cents and not self._least <= cents <= most:
                raise Refused(f"Bet from {dollars(self._least)} to {dollars(most)}.")
            return cents

        def intercept(key: str, editor: LineEditor) -> bool:
            if key == keys.TAB and self.on_tab:
                self.on_tab[1]()
            if watch:
                watch(key)
            return _is_pasted_enter(key, editor)

        enter = f"alone bets {dollars(self._last_bet)}" if self._last_bet else "after the amount"
        hints = [("Enter", enter), QUIT]
        hints += [("Tab", self.on_tab[0])] if self.on_tab else []
        same = "Same" if 0 < self._last_bet <= most else ""
        chips = Chips(CONTROLS, self._worths(), most, RAIL, if_empty=same, on_move=self.stake)
        while not (bet := ui.ask.text("Your bet? $", parse, 14, hints, intercept, chips)):
            ui.put_down("left the table")
        ui.console.fill(CONTROLS, ON_RAIL)
        self._last_bet = bet
        self.stake(bet)
        return bet

    def _worths(self) -> list[int]:
        """The five largest chips that are worth less than a fresh purse."""
        return [it for it in COLOURS if self._least <= it < self._start][-5:] or [min(COLOURS)]

    def settle(self, gain: int, why: str) -> None:
        self._sweep(gain)
        self.cents, self._rounds = self.cents + gain, self._rounds + 1
        self.stake(0)
        outcome = f"You {'win' if gain > 0 else 'lose'} {dollars(abs(gain))}."
        self._ui.finish(
            f"{why} {outcome if gain else 'No money moves.'}",
            gain > 0,
            self.cents if self.cents > self._start else None,
            None if gain else NEWS,
        )
        if gain:
            self._ui.console.play(tunes.PAY if gain > 0 else tunes.MISS)

    def _sweep(self, gain: int) -> None:
        """The bet goes to the house or comes home, and winnings come from the house."""
        moving = [_stake(("bet", self._rounds), self._staked, _HOUSE if gain < 0 else _HOME)]
        if gain > 0:
            moving += [_stake(("won", self._rounds), gain, _HOME)._replace(via=(_HOUSE, self.spot))]
        swept = [it._replace(seconds=0.7, delay=0.45) for it in moving]
        self._ui.scenery.place("swept", swept)


def gamble(
    ui: UI,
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
        again(ui, "You are broke. Start again with a fresh purse?")
