"""OVERUNDR: bet on two dice being over seven, under it, or one exact total."""

from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, draw_layout
from pasgames.kit.program import program
from pasgames.kit.purse import FELT, GOLD_ON_FELT, LARGEST_PURSE, ON_FELT, Purse, gamble
from pasgames.kit.stage import Stage

INSTRUCTIONS = """
You start with $500. Pick a number from 2 to 12, and then a bet. Two dice are rolled.

If they add up to your number exactly, you win four times your bet.

Otherwise, if your number and the roll are both under seven or both over seven, you win your bet.

Anything else loses. A pick of 7 wins only when a 7 is rolled.
"""
PURSE = 50_000


def bets_gained(number: int, rolled: int) -> int:
    return 4 if number == rolled else 1 if (number - 7) * (rolled - 7) > 0 else -1


_TRAY, _NUMBERS = Tray(3, 28, FELT), range(2, 13)
_PAYS = ["The exact total    pays 4 to 1", "The same side of 7 pays 1 to 1"]


def play(stage: Stage) -> None:
    def welcome() -> None:
        stage.clear(FELT)
        draw_dice(stage, _TRAY, [3, 4])
        draw_layout(stage, _NUMBERS, None)
        stage.console.write(10, 3, f"{' UNDER ':─^35}{'':7}{' OVER ':─^35}", GOLD_ON_FELT)
        stage.console.write_lines(16, 44, _PAYS, ON_FELT)

    def play_round(purse: Purse) -> None:
        number = ask_number(stage, "Your number", _NUMBERS)
        draw_layout(stage, _NUMBERS, number)
        bet = purse.ask_bet()
        stage.say("")
        tumble(stage, _TRAY, dice := roll(stage.chance, 2))
        draw_layout(stage, _NUMBERS, number, [sum(dice)])
        gained = bets_gained(number, sum(dice))
        remark = {4: "spot on!", 1: "the same side of seven.", -1: f"no good for {number}."}[gained]
        purse.settle(bet * gained, f"The dice make {sum(dice)}: {remark}")

    gamble(stage, lambda: Purse(stage, PURSE), play_round, welcome)


RECORD = LARGEST_PURSE
PROGRAM = program("overundr", play, INSTRUCTIONS)
