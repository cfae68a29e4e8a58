"""BJGAME's table: the dealer's hand, and your one or two."""

from collections.abc import Sequence

from pasgames.bjgame.rules import Table, is_soft, total
from pasgames.kit.cards import THEIR_ROW, YOUR_ROW, draw_hand, draw_split
from pasgames.kit.felt import ON_FELT, lay_table
from pasgames.kit.scenery import sprite_on
from pasgames.kit.ui import UI
from shared.art.casino import card_printing
from shared.art.controls import label
from shared.cards import Card
from shared.screen.cells import Area
from shared.screen.colours import YELLOW

_HOUSE = ("Nearest to 21 wins", "Dealer stands on 17", "Bets $2 to $200")
_OPTION = Area(9, 3, 1, 20)
_OUTCOMES = {1: "wins", 0: "ties", -1: "loses"}
_CARD_SECONDS = 0.45


def draw_table(ui: UI, table: Table, may_double: bool) -> None:
    lay_table(ui, card_printing, "21", "Blackjack", *_HOUSE)
    ui.console.write_lines(5, 3, _HOUSE, ON_FELT)
    if may_double:
        words = "Double and split"
        ui.console.write(_OPTION.top, _OPTION.left, words, ON_FELT)
        ui.scenery.place("option", [sprite_on(_OPTION, "option", label, words, YELLOW)])
    if not table.hands:
        draw_hand(ui, THEIR_ROW, "Dealer", [None, None], "")
        draw_hand(ui, YOUR_ROW, "You", [None, None], "")
    elif not table.is_under_way:
        draw_hands(ui, table, len(table.dealer))


def draw_hands(ui: UI, table: Table, face_up: int = 0) -> None:
    """`face_up` counts the dealer's cards that show, once the hole card has been turned."""
    shown = table.dealer[:face_up]
    draw_hand(ui, THEIR_ROW, "Dealer", shown or [table.dealer[0], None], _worth(shown))
    hands = [(it.cards, _worth(it.cards), n == table.turn) for n, it in enumerate(table.hands)]
    if len(hands) == 1:
        draw_hand(ui, YOUR_ROW, "You", *hands[0][:2])
    elif face_up < len(table.dealer):
        draw_split(ui, hands)
    else:
        results = zip(table.hands, (_OUTCOMES[it.bets] for it in table.verdicts), strict=True)
        draw_split(ui, [(it.cards, f"{total(it.cards)} {word}", False) for it, word in results])


def show_dealer_playing(ui: UI, table: Table) -> None:
    for face_up in ui.frames(range(2, len(table.dealer) + 1), _CARD_SECONDS):
        draw_hands(ui, table, face_up)


def _worth(cards: Sequence[Card]) -> str:
    if is_soft(cards) and total(cards) < 21:
        return f"soft {total(cards)}"
    return str(total(cards)) if cards else ""
