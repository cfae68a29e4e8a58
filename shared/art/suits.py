"""The four suits in five pixels by five."""

from shared.art.pixels import Picture, column_of, picture
from shared.cards import Card

_SUIT_PICTURES = """
    .xxx.  ..x..  .x.x.  ..x..
    .xxx.  .xxx.  xxxxx  .xxx.
    xx.xx  xxxxx  xxxxx  xxxxx
    xxxxx  .xxx.  .xxx.  xxxxx
    ..x..  ..x..  ..x..  ..x..
"""


def suit_picture(card: Card) -> Picture:
    return picture(column_of(_SUIT_PICTURES, card.suit), {"x": card.ink})
