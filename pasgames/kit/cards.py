"""Cards on the felt."""

from collections.abc import Sequence

from pasgames.kit.purse import FELT, GOLD_ON_FELT, ON_FELT
from pasgames.kit.stage import Stage
from shared.cards import Card
from shared.colours import WHITE, Style
from shared.screen import Area
from shared.widgets._card import draw_card

THEIR_ROW, YOUR_ROW = 3, 13
_LEFT, _WIDTH, _HEIGHT = 25, 9, 7


def draw_hand(stage: Stage, row: int, owner: str, cards: Sequence[Card | None], worth: str) -> None:
    """None lies face down."""
    console = stage.console
    console.fill(Area(row, _LEFT, _HEIGHT + 1, 81 - _LEFT), Style(WHITE, FELT))
    after = console.write(row, _LEFT, owner, ON_FELT)
    console.write(row, after + 2, worth, GOLD_ON_FELT)
    for place, card in enumerate(cards):
        area = Area(row + 1, _LEFT + place * (_WIDTH + 2), _HEIGHT, _WIDTH)
        draw_card(console, area, card, FELT)
