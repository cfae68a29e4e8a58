"""Cards on the felt."""

from collections.abc import Sequence

from pasgames.kit.purse import FELT, GOLD_ON_FELT, ON_FELT
from pasgames.kit.stage import Stage
from shared.cards import Card
from shared.colours import BLUE, WHITE, Style
from shared.pixels import paint
from shared.screen import Area
from shared.suits import suit_picture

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
        paper = Style(card.ink if card else BLUE, WHITE)
        console.fill(area, paper)
        if card is None:
            console.fill(area.inset(), paper, "▒")
            continue
        console.write(area.top, area.left + 1, card.label, paper)
        console.write(area.bottom, area.right - len(card.label), card.label, paper)
        if console.display.has_half_blocks:
            paint(console, area.top + 2, area.left + 2, suit_picture(card), WHITE)
        else:
            console.centre(area.top + 3, card.glyph, paper, area)
