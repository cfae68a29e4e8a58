"""Large card faces, 13 pixels by 20."""

from functools import cache

from shared.art.lettering import lettering
from shared.art.pixels import Canvas, Picture, column_of, picture
from shared.art.suits import suit_picture
from shared.cards import ACE, JACK, KING, QUEEN, RANKS, Card
from shared.screen.colours import BLUE, LIGHT_BLUE, WHITE

CARD_WIDTH, CARD_HEIGHT = 13, 20

# Suits are in the order clubs, diamonds, hearts, spades. x is the suit's colour.
_LARGE_SUITS = """
    ....xxx....  .....x.....  ...........  .....x.....
    ...xxxxx...  ....xxx....  .xxx...xxx.  ....xxx....
    ...xxxxx...  ...xxxxx...  xxxxx.xxxxx  ...xxxxx...
    ....xxx....  ..xxxxxxx..  xxxxxxxxxxx  ..xxxxxxx..
    .xx..x..xx.  .xxxxxxxxx.  xxxxxxxxxxx  .xxxxxxxxx.
    xxxxxxxxxxx  xxxxxxxxxxx  .xxxxxxxxx.  xxxxxxxxxxx
    xxxxxxxxxxx  .xxxxxxxxx.  ..xxxxxxx..  xxxxxxxxxxx
    xxxx.x.xxxx  ..xxxxxxx..  ...xxxxx...  xxxxxxxxxxx
    .xx..x..xx.  ...xxxxx...  ....xxx....  .xxx.x.xxx.
    ....xxx....  ....xxx....  .....x.....  .....x.....
    ...xxxxx...  .....x.....  ...........  ...xxxxx...
"""
# Jack, queen and king. y is the colour of their robes.
_COURTS = """
    ........GG.  ...o.o.o...  ..o..o..o..
    ...yyyyG...  ...ooRoo...  ..oo.o.oo..
    ..yyyyyyy..  ..nnnnnnn..  ..ooooooo..
    .yyyooooyy.  .nnsssssnn.  ..oRoboRo..
    ..nsssssn..  .nsksssksn.  ..wsssssw..
    ..nsksksn..  .nsssssssn.  ..wsksksw..
    ..nsssssn..  .nsssRsssn.  ..wsssssw..
    ...ssrss...  .nnsssssnn.  ..wKKKKKw..
    ....sss....  nnn.sss.nnn  ..wwwrwww..
    ..ooooooo..  nyyosssoyyn  .yywwwwwyy.
    .yyyyoyyyy.  yyyyoooyyyy  yyoywwwyoyy
    yyoyyoyyoyy  yyyyyCyyyyy  yyoyywyyoyy
"""
_JOKER = """
    .....o..... .mm..m..gg. mmmm.m.gggg o.mmmmggg.o ..mmmmggg.. ..sssssss.. ..sksssks..
    ..sssRsss.. ..sRsssRs.. ...sRRRs... ....sss.... .ooooooooo. mmogmogmogg
"""
# Where the pips of 2 to 10 go, in five rows of text cells.
_PIPS = """
    ..x..  ..x..  x...x  x...x  x...x  x...x  x...x  x...x  x...x
    .....  .....  .....  .....  .....  ..x..  ..x..  x...x  x.x.x
    .....  ..x..  .....  ..x..  x...x  x...x  x...x  ..x..  .....
    .....  .....  .....  .....  .....  .....  ..x..  x...x  x.x.x
    ..x..  ..x..  x...x  x...x  x...x  x...x  x...x  x...x  x...x
"""


def _blank_card() -> Canvas:
    canvas = Canvas(CARD_WIDTH, CARD_HEIGHT, WHITE)
    canvas.round_corners()
    return canvas


@cache
def face(card: Card) -> Picture:
    """A card's face for a terminal, without a number card's pips, which are text."""
    canvas = _blank_card()
    if card.rank not in RANKS:
        canvas.stamp(1, 4, picture(_JOKER))
        return canvas.picture()
    inks = {"x": card.ink, "y": card.ink or BLUE}
    if card.rank == 10:
        canvas.rectangle(1, 1, 1, 5, card.ink)
    canvas.stamp(3 if card.rank == 10 else 1, 1, lettering(card.corner[-1], card.ink))
    canvas.stamp(7, 1, suit_picture(card))
    if card.rank == ACE:
        canvas.stamp(1, 8, picture(column_of(_LARGE_SUITS, card.suit), inks))
    elif card.rank in (JACK, QUEEN, KING):
        canvas.stamp(1, 7, picture(column_of(_COURTS, card.rank - JACK), inks))
    return canvas.picture()


@cache
def pips(card: Card) -> list[tuple[int, int]]:
    """Where a card's pips go, as rows and columns from its top left cell."""
    rows = column_of(_PIPS, card.rank - 2).split() if 2 <= card.rank <= 10 else []
    places = [
        (row, at) for row, line in enumerate(rows) for at, mark in enumerate(line) if mark == "x"
    ]
    return [(4 + row, 6 + (at - 2) * 3 // 2) for row, at in places]


@cache
def back() -> Picture:
    canvas = _blank_card()
    for y in range(1, CARD_HEIGHT - 1):
        for x in range(1, CARD_WIDTH - 1):
            ring = (abs(x - 6) + min(abs(y - 9), abs(y - 10))) % 4
            canvas.plot(x, y, LIGHT_BLUE if ring == 0 else BLUE)
    return canvas.picture()
