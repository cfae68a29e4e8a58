"""Cards on the felt."""

from collections.abc import Sequence

from pasgames.kit.purse import FELT, GOLD_ON_FELT, ON_FELT
from pasgames.kit.stage import Stage
from shared.cards import Card
from shared.screen.cells import Area
from shared.screen.colours import WHITE, Style
from shared.widgets.card import draw_card

THEIR_ROW, YOUR_ROW = 2, 11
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


def draw_split(stage: Stage, hands: Sequence[tuple[Sequence[Card], str, bool]]) -> None:
    """Two hands side by side: the cards, their worth, and whether it is that hand's turn."""
    console = stage.console
    console.fill(Area(YOUR_ROW, _LEFT, _HEIGHT + 1, 81 - _LEFT), Style(WHITE, FELT))
    for left, (cards, worth, is_in_play) in zip((_LEFT, _LEFT + 29), hands, strict=True):
        after = console.write(YOUR_ROW, left, "► You" if is_in_play else "You", ON_FELT)
        console.write(YOUR_ROW, after + 2, worth, GOLD_ON_FELT)
        step = min(_WIDTH + 1, 18 // max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            area = Area(YOUR_ROW + 1, left + step * place, _HEIGHT, _WIDTH)
            if step > 4:  # room for an edge between the cards
                console.fill(area._replace(left=area.left - 1, width=1), ON_FELT)
            draw_card(console, area, card, FELT)
