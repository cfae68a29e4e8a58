"""The pictures in pixels: gold, and the cards that every program shares."""

from shared.art.card_faces import CARD_HEIGHT, CARD_WIDTH, back, face, pips
from shared.art.pixels import picture

__all__ = ["BULLION", "CARD_HEIGHT", "CARD_WIDTH", "COIN_FACES", "back", "face", "pips"]

BULLION = picture(".YYWY. oooooo")
COIN_FACES = {100: picture("YY oo"), 10: picture("WW ww"), 1: picture("oo nn")}
