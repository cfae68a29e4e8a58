"""The purse on the screen: its heap of chips, the bet, and the question that places it."""

from collections.abc import Callable, Hashable

from pasgames.kit.felt import CONTROLS, FELT, ON_RAIL, RAIL
from pasgames.kit.purse import Purse
from pasgames.kit.questions import QUIT, leave
from pasgames.kit.save import Result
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

_HEAP, _PLAQUE = Area(15, 3, 4, 20), Area(19, 1, 3, 23)
_HEAP_COLOURS = [COLOURS[cents] for cents in (500, 1000, 200, 50_000, 100_000)]
_STACK, _CHIPS_AT_START = 8, 20
_BET_PILES, _BET_STACK = 3, 5
_HOUSE, _HOME = (-1, 40), (21, 12)  # both are beyond the cloth, and out of sight


def _draw_heap(ui: UI, cents: int, start: int) -> None:
    """Draw a heap that grows with the money, up to twice what there was at the start."""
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
    """The record of a betting game. A new one is cheered once the purse has grown by half."""
    return Measure(
        lambda cents: f"purse {dollars(cents)}", worthy=lambda cents: 2 * cents >= 3 * start
    )


def result_of(gain: int, purse: Purse, start: int) -> Result:
    """What a settled bet counts as. Only a purse that has grown can be a record."""
    return Result(gain > 0, purse.cents if purse.cents > start else None)


class PurseView:
    """Shows a purse as it was until `settle`, so that the dice and cards tell the result first."""

    def __init__(self, ui: UI, purse: Purse, start: int, spot: Point = (12.2, 12.3)) -> None:
        self._ui, self._purse, self._start = ui, purse, start
        self.spot = spot  # where the bet lies
        self._cents, self._staked, self._rounds = purse.cents, 0, 0

    def draw(self, staked: int = 0) -> None:
        """Draw the heap, the bet, and the figures on the rail and in the title."""
        ui, console, self._staked = self._ui, self._ui.console, staked
        purse, bet = dollars(self._cents), dollars(staked) if staked else ""
        ui.status(f"Purse {purse}")
        console.fill(_PLAQUE, ON_RAIL)
        console.write(20, 3, purse, Style(YELLOW, RAIL))
        console.write(21, 3, bet and f"Bet {bet}", ON_RAIL)
        console.cover(Art(_PLAQUE, plaque, (purse, bet), RAIL))
        _draw_heap(ui, self._cents - staked, self._start)
        ui.scenery.place("bet", [self._bet()] if staked else [])

    def _bet(self) -> Sprite:
        bet = _stake(("bet", self._rounds), self._staked, self.spot)
        return bet._replace(via=() if self._ui.scenery.placed("bet") else (middle_of(_HEAP),))

    def ask_bet(self, bets: range, watch: Callable[[str], object] | None = None) -> int:
        """One of these bets. 0 leaves, and Enter alone repeats the last. `watch` sees each key."""
        ui, last = self._ui, self._purse.last_bet

        def parse(text: str) -> int:
            cents = parse_cents(text) if text or not last else last
            if cents and cents not in bets:
                raise Refused(f"Bet from {dollars(bets[0])} to {dollars(bets[-1])}.")
            return cents

        def intercept(key: str, _: LineEditor) -> bool:
            if watch:
                watch(key)
            return isinstance(key, Pasted) and key == keys.ENTER  # a paste never places a bet

        may_repeat = last in bets
        hints = [
            ("Enter", f"alone bets {dollars(last)}" if may_repeat else "after the amount"),
            QUIT,
        ]
        worths = [it for it in COLOURS if bets[0] <= it < self._start][-5:]
        same = "Same" if may_repeat else ""
        chips = Chips(CONTROLS, worths, bets[-1], RAIL, if_empty=same, on_move=self.draw)
        bet = ui.ask.text("Your bet? $", parse, 14, hints, intercept, chips) or leave()
        ui.console.fill(CONTROLS, ON_RAIL)
        self.draw(bet)
        return bet

    def settle(self, gain: int, why: str) -> None:
        """Show the chips changing hands, and say why."""
        self._sweep(gain)
        self._cents, self._rounds = self._purse.cents, self._rounds + 1
        self.draw()
        if gain:
            outcome = f"You {'win' if gain > 0 else 'lose'} {dollars(abs(gain))}."
            self._ui.finish(f"{why} {outcome}", gain > 0)
            self._ui.console.play(tunes.PAY if gain > 0 else tunes.MISS)
        else:
            self._ui.finish(f"{why} No money moves.", False, tone=NEWS)

    def _sweep(self, gain: int) -> None:
        """The bet goes to the house or comes home, and winnings come from the house."""
        moving = [_stake(("bet", self._rounds), self._staked, _HOUSE if gain < 0 else _HOME)]
        if gain > 0:
            moving += [_stake(("won", self._rounds), gain, _HOME)._replace(via=(_HOUSE, self.spot))]
        swept = [it._replace(seconds=0.7, delay=0.45) for it in moving]
        self._ui.scenery.place("swept", swept)
