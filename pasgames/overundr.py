"""OVERUNDR: bet on two dice being over seven, under it, or one exact total."""

from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, box_of, draw_layout, spot_of
from pasgames.kit.felt import FELT, GOLD_ON_FELT, ON_FELT, lay_table
from pasgames.kit.program import program
from pasgames.kit.purse import Purse, gamble, largest_purse
from pasgames.kit.ui import UI
from shared.art.casino import CREAM, GOLD, dice_cup, dice_tray, number_box
from shared.art.letters import aligned, centred
from shared.art.svg import outlined, placed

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
_PICKS = {f"<Pick:{number}>": number for number in _NUMBERS}
_PAYS = ["The exact total    pays 4 to 1", "The same side of 7 pays 1 to 1"]
_UNDER, _OVER = "#1d4fb0", "#b01c28"


def _printing() -> str:
    body = dice_tray(200, 440) + placed(dice_cup(), 545, 52, turn=-14)
    for side, words, x, colour in ((-1, "Under 7", 151, _UNDER), (1, "Over 7", 489, _OVER)):
        arrow = (
            f'<path d="M0-9H{108 * side}V-15L{134 * side} 0L{108 * side} 15V9H0Z" fill="{colour}"/>'
        )
        body += placed(outlined(arrow, 1), x + 2 * side, 128) + centred(
            words, CREAM, x + 60 * side, 128, 10
        )
    for number in _NUMBERS:
        box = box_of(_NUMBERS, number)
        body += number_box(box, _UNDER if number < 7 else _OVER if number > 7 else "#b08410")
        body += centred(str(number), CREAM, 8 * box.left + 20, 168, 24, 4)
    for y, what, odds in ((228, "The exact total", 4), (248, "The same side of 7", 1)):
        body += aligned(what, CREAM, 440, y, 9, 1) + aligned(f"pays {odds} to 1", GOLD, 454, y, 9)
    return body


def _back(ui: UI, purse: Purse, number: int) -> None:
    draw_layout(ui, _NUMBERS, number)
    for key, other in _PICKS.items():
        if other != number:
            ui.console.button(box_of(_NUMBERS, other), key)
    ui.say(f"Your number is {number}.")
    purse.spot = spot_of(_NUMBERS, number)


def _ask_wager(ui: UI, purse: Purse) -> tuple[int, int]:
    """The number and the bet. Until the bet is placed, a click moves it to another number."""

    number = ask_number(ui, "Your number", _NUMBERS)

    def watch(key: str) -> None:
        nonlocal number
        if key in _PICKS:
            _back(ui, purse, number := _PICKS[key])

    _back(ui, purse, number)
    bet = purse.ask_bet(watch=watch)
    return number, bet


def play(ui: UI) -> None:
    def welcome() -> None:
        lay_table(ui, _printing)
        ui.console.write(10, 3, f"{' UNDER ':─^35}{'':7}{' OVER ':─^35}", GOLD_ON_FELT)
        ui.console.write_lines(16, 44, _PAYS, ON_FELT)
        draw_dice(ui, _TRAY, [3, 4])
        draw_layout(ui, _NUMBERS, None)
        ui.say("Pick a number, and then bet on it.")

    def play_round(purse: Purse) -> None:
        purse.sum_up()
        number, bet = _ask_wager(ui, purse)
        ui.say("")
        tumble(ui, _TRAY, dice := roll(ui.chance, 2))
        draw_layout(ui, _NUMBERS, number, [sum(dice)])
        gained = bets_gained(number, sum(dice))
        remark = {4: "spot on!", 1: "the same side of seven.", -1: f"no good for {number}."}[gained]
        purse.settle(bet * gained, f"The dice make {sum(dice)}: {remark}")

    gamble(ui, lambda: Purse(ui, PURSE), play_round, welcome)


RECORD = largest_purse(PURSE)
PROGRAM = program("overundr", play, INSTRUCTIONS)
