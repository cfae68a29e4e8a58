"""CHUCKLCK: bet on a number and roll three dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from pasgames.kit.betting import PurseView, largest_purse, result_of
from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, box_of, draw_layout, spot_of
from pasgames.kit.felt import FELT, ON_FELT, again, lay_table
from pasgames.kit.program import game
from pasgames.kit.purse import Cents, Purse
from pasgames.kit.save import Save
from pasgames.kit.ui import UI
from shared.art.casino import CREAM, GOLD, birdcage, dice_cup, dice_tray, number_box
from shared.art.dice import flat_die
from shared.art.letters import aligned
from shared.art.svg import INK, placed
from shared.runner.help import Help

HELP = Help(
    (
        "Make a bet, and put it on a number from 1 to 6.",
        "Three dice are rolled.",
        "You win your bet once for each die that shows it.",
    ),
    """
You start with $1,000. If no die shows your number, the bet is lost. Enter alone repeats your \
last bet, and a bet of 0 leaves the table.

It looks even, but is not: on average the house keeps 17 of every 216 dollars bet.
""",
)
PURSE, NUMBERS = 100_000, range(1, 7)


def bets_gained(number: int, dice: Sequence[int]) -> int:
    return dice.count(number) or -1


@dataclass
class Table:
    purse: Purse = field(default_factory=lambda: Purse(PURSE))
    bet: Cents = 0  # that has been placed, and waits for its number
    dice: Annotated[tuple[Annotated[int, NUMBERS], ...], range(3, 4)] = (1, 2, 3)

    def is_sound(self) -> bool:
        return not self.bet or self.bet in self.purse.bets()

    @property
    def summary(self) -> str:
        return str(self.purse)

    @property
    def is_under_way(self) -> bool:
        return self.bet > 0

    @property
    def is_over(self) -> bool:
        return not self.purse.bets()

    def place_bet(self, bet: int) -> None:
        self.bet = self.purse.last_bet = bet

    def roll(self, number: int, chance: Random) -> int:
        """Put the bet on this number, and settle it. Returns the cents gained."""
        self.dice = tuple(roll(chance, 3))
        gain, self.bet = self.bet * bets_gained(number, self.dice), 0
        self.purse.cents += gain
        return gain


_TRAY = Tray(3, 21, FELT)
_PAYS = ["One die      pays 1 to 1", "Two dice     pay  2 to 1", "Three dice   pay  3 to 1"]
_WAITING = (16.4, 31)  # where the bet lies until it has a number
_TIMES = ("does not show", "shows once", "shows twice", "shows three times")


def _printing() -> str:
    body = dice_tray(144, 496) + placed(birdcage(), 70, 64) + placed(dice_cup(), 572, 62, turn=-14)
    for number in NUMBERS:
        box = box_of(NUMBERS, number)
        body += number_box(box, "#a81c28" if number % 2 else "#1c2438")
        body += flat_die(number, 8 * box.left + 28, 169, 34, CREAM, INK)
    for count in (1, 2, 3):
        y = 204 + 17 * count
        body += "".join(flat_die(5, 440 - 17 * n, y, 14, GOLD, INK) for n in range(count))
        body += aligned(f"pays {count} to 1", CREAM, 458, y, 9)
    return body


def _draw_table(ui: UI, table: Table) -> None:
    lay_table(ui, _printing)
    ui.console.write_lines(16, 44, _PAYS, ON_FELT)
    draw_dice(ui, _TRAY, table.dice)
    draw_layout(ui, NUMBERS, None)
    ui.say("Make a bet, and then put it on a number.")


def _play_round(ui: UI, save: Save[Table], table: Table, chips: PurseView) -> None:
    chips.spot = _WAITING
    chips.draw(table.bet)
    if not table.bet:
        table.place_bet(chips.ask_bet(table.purse.bets()))
        save.keep(table)
    draw_layout(ui, NUMBERS, None)
    ui.say("Put your bet on a number.")
    number, bet = ask_number(ui, "On which number", NUMBERS), table.bet
    gain = table.roll(number, ui.chance)
    save.keep(table, result_of(gain, table.purse, PURSE))
    ui.say("")
    draw_layout(ui, NUMBERS, number)
    chips.spot = spot_of(NUMBERS, number)
    chips.draw(bet)
    tumble(ui, _TRAY, table.dice)
    draw_layout(ui, NUMBERS, number, table.dice)
    chips.settle(gain, f"The {number} {_TIMES[table.dice.count(number)]}.")


def play(ui: UI, save: Save[Table]) -> None:
    table = save.waiting or Table()
    while True:
        _draw_table(ui, table)
        chips = PurseView(ui, table.purse, PURSE)
        while not table.is_over:
            _play_round(ui, save, table, chips)
        again(ui)
        table = Table()


RECORD = largest_purse(PURSE)
PROGRAM = game("chucklck", Table, play, HELP)
