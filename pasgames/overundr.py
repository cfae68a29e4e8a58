"""OVERUNDR: bet on two dice being over seven, under it, or one exact total."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from pasgames.kit.betting import PurseView, largest_purse, result_of
from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.dice_table import ask_number, box_of, draw_layout, spot_of
from pasgames.kit.felt import FELT, GOLD_ON_FELT, ON_FELT, again, lay_table
from pasgames.kit.program import game
from pasgames.kit.purse import Purse
from pasgames.kit.save import Save
from pasgames.kit.ui import UI
from shared.art.casino import CREAM, GOLD, dice_cup, dice_tray, number_box
from shared.art.letters import aligned, centred
from shared.art.svg import outlined, placed
from shared.runner.help import Help

HELP = Help(
    (
        "Pick a number from 2 to 12, bet, and roll two dice.",
        "That very total pays four times your bet.",
        "Another on the same side of seven pays your bet.",
    ),
    """
You start with $500. Any other roll loses, so a pick of 7 wins only when a 7 is rolled.

Enter alone repeats your last bet, and a bet of 0 leaves the table. Until the bet is placed, a \
click moves it to another number.
""",
)
PURSE, NUMBERS = 50_000, range(2, 13)


def bets_gained(number: int, rolled: int) -> int:
    return 4 if number == rolled else 1 if (number - 7) * (rolled - 7) > 0 else -1


@dataclass
class Table:
    purse: Purse = field(default_factory=lambda: Purse(PURSE))
    number: Annotated[int, NUMBERS] | None = None  # that has been picked, and waits for its bet
    dice: Annotated[tuple[Annotated[int, range(1, 7)], ...], range(2, 3)] = (3, 4)

    @property
    def summary(self) -> str:
        return str(self.purse)

    @property
    def is_under_way(self) -> bool:
        """Never, since a bet is placed and settled in one move."""
        return False

    @property
    def is_over(self) -> bool:
        return not self.purse.bets()

    def roll(self, bet: int, chance: Random) -> int:
        """Put this bet on the number, and settle it. Returns the cents gained."""
        assert self.number
        self.dice = tuple(roll(chance, 2))
        gain, self.number = bet * bets_gained(self.number, sum(self.dice)), None
        self.purse.cents, self.purse.last_bet = self.purse.cents + gain, bet
        return gain


_TRAY = Tray(3, 28, FELT)
_PICKS = {f"<Pick:{number}>": number for number in NUMBERS}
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
    for number in NUMBERS:
        box = box_of(NUMBERS, number)
        body += number_box(box, _UNDER if number < 7 else _OVER if number > 7 else "#b08410")
        body += centred(str(number), CREAM, 8 * box.left + 20, 168, 24, 4)
    for y, what, odds in ((228, "The exact total", 4), (248, "The same side of 7", 1)):
        body += aligned(what, CREAM, 440, y, 9, 1) + aligned(f"pays {odds} to 1", GOLD, 454, y, 9)
    return body


def _draw_table(ui: UI, table: Table) -> None:
    lay_table(ui, _printing)
    ui.console.write(10, 3, f"{' UNDER ':─^35}{'':7}{' OVER ':─^35}", GOLD_ON_FELT)
    ui.console.write_lines(16, 44, _PAYS, ON_FELT)
    draw_dice(ui, _TRAY, table.dice)
    draw_layout(ui, NUMBERS, None)
    ui.say("Pick a number, and then bet on it.")


def _draw_pick(ui: UI, chips: PurseView, number: int) -> None:
    """Light the number. Until the bet is placed, a click on another moves it there."""
    draw_layout(ui, NUMBERS, number)
    for key, other in _PICKS.items():
        if other != number:
            ui.console.button(box_of(NUMBERS, other), key)
    ui.say(f"Your number is {number}.")
    chips.spot = spot_of(NUMBERS, number)


def _play_round(ui: UI, save: Save[Table], table: Table, chips: PurseView) -> None:
    def pick(number: int) -> None:
        table.number = number
        save.keep(table)
        _draw_pick(ui, chips, number)

    def watch(key: str) -> None:
        if key in _PICKS:
            pick(_PICKS[key])

    pick(table.number or ask_number(ui, "Your number", NUMBERS))
    bet = chips.ask_bet(table.purse.bets(), watch)
    number, gain = table.number, table.roll(bet, ui.chance)
    save.keep(table, result_of(gain, table.purse, PURSE))
    ui.say("")
    tumble(ui, _TRAY, table.dice)
    draw_layout(ui, NUMBERS, number, [sum(table.dice)])
    remarks = {4: "spot on!", 1: "the same side of seven.", -1: f"no good for {number}."}
    chips.settle(gain, f"The dice make {sum(table.dice)}: {remarks[gain // bet]}")


def play(ui: UI, save: Save[Table]) -> None:
    table = save.waiting or Table()
    while True:
        _draw_table(ui, table)
        chips = PurseView(ui, table.purse, PURSE)
        chips.draw()
        while not table.is_over:
            _play_round(ui, save, table, chips)
        again(ui)
        table = Table()


RECORD = largest_purse(PURSE)
PROGRAM = game("overundr", Table, play, HELP)
