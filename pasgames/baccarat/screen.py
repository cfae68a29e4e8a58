"""BACCARAT's table: the two hands, and the computer's money."""

from pasgames.baccarat.rules import Table, total
from pasgames.kit.cards import THEIR_ROW, YOUR_ROW, draw_hand
from pasgames.kit.felt import GOLD_ON_FELT, ON_FELT, lay_table
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art.casino import card_printing
from shared.art.controls import label
from shared.money import dollars
from shared.screen.cells import Area
from shared.screen.colours import YELLOW

_HOUSE = ("Nearest to 9 wins", "A counts 1", "10 J Q K count 0")
_THEIR_MONEY = Area(9, 2, 1, 22)
_THINKING_SECONDS = 0.4


def draw_table(ui: UI, table: Table) -> None:
    lay_table(ui, card_printing, "9", "Baccarat", *_HOUSE)
    ui.console.write_lines(5, 3, _HOUSE, ON_FELT)
    if table.yours:
        draw_hands(ui, table, is_open=table.step == "side")
    else:
        draw_hand(ui, THEIR_ROW, "Computer", [None, None], "")
        draw_hand(ui, YOUR_ROW, "You", [None, None], "")
    draw_their_money(ui, table)


def draw_their_money(ui: UI, table: Table) -> None:
    words = f"Computer {dollars(table.their_cents)}"
    ui.console.write(_THEIR_MONEY.top, 3, words.ljust(20), GOLD_ON_FELT)
    ui.scenery.place("money", [sprite_on(_THEIR_MONEY, "money", label, words, YELLOW)])


def draw_hands(ui: UI, table: Table, is_open: bool = False, their_count: int = 3) -> None:
    """The computer's first two cards lie face down, unless the hand `is_open`."""
    yours, theirs = ("Banker", "Player") if table.is_banker else ("Player", "Banker")
    shown = table.theirs if is_open else [None, None, *table.theirs[2:their_count]]
    worth = str(total(table.theirs)) if is_open else ""
    draw_hand(ui, THEIR_ROW, f"Computer, as {theirs}", shown, worth)
    draw_hand(ui, YOUR_ROW, f"You, as {yours}", table.yours, str(total(table.yours)))


def show_thinking(ui: UI, table: Table) -> None:
    """Show the hands for a moment as they were before the computer's turn."""
    draw_hands(ui, table, their_count=2)
    ui.beat(_THINKING_SECONDS)
