"""CHUCKLCK: bet on a number and roll three dice."""

from collections.abc import Sequence

from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, box_of, draw_layout, spot_of
from pasgames.kit.felt import FELT, ON_FELT, lay_table
from pasgames.kit.program import program
from pasgames.kit.purse import Purse, gamble, largest_purse
from pasgames.kit.ui import UI
from shared.art.casino import CREAM, GOLD, birdcage, dice_cup, dice_tray, number_box
from shared.art.dice import flat_die
from shared.art.letters import aligned
from shared.art.svg import INK, placed

INSTRUCTIONS = """
You start with $1,000. Name a bet, and then a number from 1 to 6. Three dice are rolled.

If your number shows on one die you win your bet; on two, twice your bet; on all three, three \
times. If it does not show, the bet is lost.

It looks even, but is not: on average the house keeps 17 of every 216 dollars bet.
"""
PURSE = 100_000


def bets_gained(number: int, dice: Sequence[int]) -> int:
    return dice.count(number) or -1


_TRAY, _NUMBERS = Tray(3, 21, FELT), range(1, 7)
_PAYS = ["One die      pays 1 to 1", "Two dice     pay  2 to 1", "Three dice   pay  3 to 1"]
_WAITING = (16.4, 31)  # where the bet lies until it has a number


def _printing() -> str:
    body = dice_tray(144, 496) + placed(birdcage(), 70, 64) + placed(dice_cup(), 572, 62, turn=-14)
    for number in _NUMBERS:
        box = box_of(_NUMBERS, number)
        body += number_box(box, "#a81c28" if number % 2 else "#1c2438")
        body += flat_die(number, 8 * box.left + 28, 169, 34, CREAM, INK)
    for count in (1, 2, 3):
        y = 204 + 17 * count
        body += "".join(flat_die(5, 440 - 17 * n, y, 14, GOLD, INK) for n in range(count))
        body += aligned(f"pays {count} to 1", CREAM, 458, y, 9)
    return body


def play(ui: UI) -> None:
    def welcome() -> None:
        lay_table(ui, _printing)
        ui.console.write_lines(16, 44, _PAYS, ON_FELT)
        draw_dice(ui, _TRAY, [1, 2, 3])
        draw_layout(ui, _NUMBERS, None)
        ui.say("Make a bet, and then put it on a number.")

    def play_round(purse: Purse) -> None:
        purse.sum_up()
        purse.spot = _WAITING
        bet = purse.ask_bet()
        draw_layout(ui, _NUMBERS, None)
        ui.say("Put your bet on a number.")
        number = ask_number(ui, "On which number", _NUMBERS)
        ui.say("")
        draw_layout(ui, _NUMBERS, number)
        purse.spot = spot_of(_NUMBERS, number)
        purse.draw()
        tumble(ui, _TRAY, dice := roll(ui.chance, 3))
        draw_layout(ui, _NUMBERS, number, dice)
        times = ("does not show", "shows once", "shows twice", "shows three times")
        purse.settle(bet * bets_gained(number, dice), f"The {number} {times[dice.count(number)]}.")

    gamble(ui, lambda: Purse(ui, PURSE), play_round, welcome)


RECORD = largest_purse(PURSE)
PROGRAM = program("chucklck", play, INSTRUCTIONS)
