"""Hands and pay tables as people type them."""

import re

from proker.poker.hands import HIGHEST_PAY, Pays
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS, JOKER, Variant
from proker.words import hands as words
from proker.words.phrase import Complaint
from shared.cards import RANK_LETTERS, SUIT_GLYPHS, SUIT_LETTERS, Card
from shared.errors import Refused
from shared.parsing import whole_number

_LONGEST = 200
# Between cards, any punctuation. After a suit, the selector that makes it an emoji.
_CARD_OR_JUNK = re.compile(
    r"(joker|jk)|(10|[2-9TJQKAVDR]) ?([cdhs♣♦♥♠♧♢♡♤])|([^-\s,;./|\[\](){}'\"\ufe0e\ufe0f\ufeff]+)",
    re.IGNORECASE | re.ASCII,
)
_SPELLINGS = {"10": "T", "V": "J", "D": "Q", "R": "K"}  # valet, dame and roi
_SUITS = SUIT_LETTERS + SUIT_GLYPHS + "♧♢♡♤"


def parse_hand(typed: str, variant: Variant = JACKS) -> tuple[Card, ...]:
    hand: list[Card] = []
    for joker, rank, suit, junk in _CARD_OR_JUNK.findall(typed):
        if junk or len(typed) > _LONGEST or (joker and JOKER not in variant.deck):
            raise Complaint(words.NOT_A_CARD, (junk or joker or typed)[:12])
        letter = _SPELLINGS.get(rank.upper(), rank.upper())
        card = (
            JOKER if joker else Card(RANK_LETTERS.index(letter) + 2, _SUITS.index(suit.lower()) % 4)
        )
        if card in hand:
            raise Complaint(words.CARD_TWICE, card)
        hand.append(card)
    if len(hand) != 5:
        raise Complaint(words.NOT_FIVE, len(hand))
    return tuple(hand)


def parse_table(typed: str, variant: Variant = JACKS, coins: int = 1) -> PayTable:
    return PayTable(variant, parse_glass(typed, variant, coins), coins)


def parse_glass(typed: str, variant: Variant, coins: int) -> Pays:
    """All the pays, for so many coins; or the few, for one coin, that name a table: 9/6."""
    separator = next((mark for mark in ",/;" if mark in typed), None)
    parts = re.sub(r"(?<=[0-9])-(?=[0-9])", separator or " ", typed).split(separator)
    count, forms = len(variant.usual_pays), variant.short_forms
    places = next((form for form in forms if len(form) == len(parts) and separator == "/"), None)
    if len(parts) != count and not places:
        example = "/".join(str(variant.usual_pays[place]) for place in forms[0])
        many = "nine" if count == 9 else count
        raise Refused(
            f"Give {many} pays with commas between, royal flush first, not {len(parts)}; "
            f"or name the table, as in {example}."
        )
    if not places:
        return tuple(map(whole_number(0, HIGHEST_PAY * coins, "Each pay"), parts))
    named = map(whole_number(0, HIGHEST_PAY, "Each pay"), parts)
    per_coin = [*variant.usual_pays[: places.start], *named, *variant.usual_pays[places.stop :]]
    return tuple(pay * coins for pay in per_coin)
