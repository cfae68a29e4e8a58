"""Hands and pay tables as people type them."""

import re

from proker import text
from proker.hands import FULL_PAY, HIGHEST_PAY, Pays
from shared.cards import RANK_LETTERS, SUIT_GLYPHS, SUIT_LETTERS, Card
from shared.errors import Refused
from shared.parsing import whole_number

_LONGEST = 200
_CARD_OR_JUNK = re.compile(r"(10|[2-9TJQKA])([cdhs♣♦♥♠])|([^\s,]+)", re.IGNORECASE | re.ASCII)


def parse_hand(typed: str) -> tuple[Card, ...]:
    hand: list[Card] = []
    for rank, suit, junk in _CARD_OR_JUNK.findall(typed):
        if junk or len(typed) > _LONGEST:
            raise text.Complaint(text.NOT_A_CARD, (junk or typed)[:12])
        letter = "T" if rank == "10" else rank.upper()
        card = Card(
            RANK_LETTERS.index(letter) + 2, (SUIT_LETTERS + SUIT_GLYPHS).index(suit.lower()) % 4
        )
        if card in hand:
            raise text.Complaint(text.CARD_TWICE, card)
        hand.append(card)
    if len(hand) != 5:
        raise text.Complaint(text.NOT_FIVE, len(hand))
    return tuple(hand)


def parse_pays(typed: str) -> Pays:
    parts = typed.split(",") if "," in typed else typed.split()
    if len(parts) != len(FULL_PAY):
        raise Refused(f"Give nine pays with commas between, royal flush first, not {len(parts)}.")
    return tuple(map(whole_number(0, HIGHEST_PAY, "Each pay"), parts))
