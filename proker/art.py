"""The pictures in pixels: gold, and the cards that every program shares."""

from shared import _card_faces
from shared.pixels import picture

CARD_WIDTH, CARD_HEIGHT = _card_faces.CARD_WIDTH, _card_faces.CARD_HEIGHT
face, pips, back = _card_faces.face, _card_faces.pips, _card_faces.back

BULLION = picture(".YYWY. oooooo")
COIN_FACES = {100: picture("YY oo"), 10: picture("WW ww"), 1: picture("oo nn")}
