"""Hands and pay tables as people type them."""

import re

from proker.poker.hands import HIGHEST_PAY, Pays
from proker.poker.variants import JACKS, JOKER, Variant
from proker.words import hands as words
from proker.words import pays as pay_words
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


def is_table_name(typed: str, variant: Variant) -> bool:
    """A name, such as 9/6, has slashes, and fewer numbers than the game has hands."""
    numbers = typed.split("/")
    return len(numbers) < len(variant.categories) and all(it.strip().isdecimal() for it in numbers)


def table_named(variant: Variant, typed: str) -> Pays:
    """The pays for each coin at the full bet. The name may be cut short, or run on."""
    name = "".join(typed.split())
    if name in variant.tables:
        return variant.tables[name]
    fitting = [it for it, pays in variant.tables.items() if _answers_to(variant, pays, name)]
    if len(fitting) > 1:
        raise Complaint(pay_words.SEVERAL_TABLES, name, ", ".join(fitting))
    if not fitting:
        raise Complaint(
            pay_words.NO_SUCH_TABLE, variant.title, name[:30], ", ".join(variant.tables)
        )
    return variant.tables[fitting[0]]


def _answers_to(variant: Variant, pays: Pays, name: str) -> bool:
    """Names start at the full house, or in a game with wild cards at any hand."""
    lines = [it.line for it in variant.categories]
    starts = range(len(pays)) if variant.wild else {lines.index("full house"), variant.blanks[0]}
    runs = ("/".join(map(str, pays[start:])) + "/" for start in starts)
    return "/" in name and any(run.startswith(f"{name}/") for run in runs)


def parse_pays(typed: str, variant: Variant, coins: int = 1) -> Pays:
    """Every pay, for a bet of so many coins."""
    separator = next((mark for mark in ",/;" if mark in typed), None)
    parts = re.sub(r"(?<=[0-9])-(?=[0-9])", separator or " ", typed).split(separator)
    if len(parts) != (count := len(variant.categories)):
        first = variant.categories[0].words.english.lower()
        name = f"; or name the table, as in {next(iter(variant.tables))}" if variant.tables else ""
        raise Refused(
            f"Give {count} pays with commas between, {first} first, not {len(parts)}{name}."
        )
    return tuple(map(whole_number(0, HIGHEST_PAY * coins, "Each pay"), parts))
