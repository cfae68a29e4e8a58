"""CHUCKLCK: bet on a number and roll three dice."""

from collections.abc import Sequence

from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, draw_layout
from pasgames.kit.program import program
from pasgames.kit.purse import FELT, LARGEST_PURSE, ON_FELT, Purse, gamble
from pasgames.kit.stage import Stage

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


def play(stage: Stage) -> None:
    def welcome() -> None:
        stage.clear(FELT)
        draw_dice(stage, _TRAY, [1, 2, 3])
        draw_layout(stage, _NUMBERS, None)
        stage.console.write_lines(15, 44, _PAYS, ON_FELT)

    def play_round(purse: Purse) -> None:
        bet, number = purse.ask_bet(), ask_number(stage, "On which number", _NUMBERS)
        stage.say("")
        draw_layout(stage, _NUMBERS, number)
        tumble(stage, _TRAY, dice := roll(stage.chance, 3))
        draw_layout(stage, _NUMBERS, number, dice)
        times = ("does not show", "shows once", "shows twice", "shows three times")
        purse.settle(bet * bets_gained(number, dice), f"The {number} {times[dice.count(number)]}.")

    gamble(stage, lambda: Purse(stage, PURSE), play_round, welcome)


RECORD = LARGEST_PURSE
PROGRAM = program("chucklck", play, INSTRUCTIONS)
