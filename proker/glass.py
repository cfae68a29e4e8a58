"""A game that a player defines, as text: a line for each hand and its pay.

Three other lines may stand anywhere: "name ...", "wild deuces" or "wild joker", and "coins 5".
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from proker.poker.casino import MOST_COINS, MOST_DENOMINATION
from proker.poker.categories import Category, category
from proker.poker.floor import Listing
from proker.poker.hands import HIGHEST_PAY, Pays
from proker.poker.pay_table import PayTable
from proker.poker.variants import OWN_GAME, WILD_RANKS, Variant
from proker.solver.tallies import tallies_of
from proker.words import glass as words
from proker.words.hands import LONGEST_SHORT
from proker.words.patterns import filled
from proker.words.phrase import Complaint
from shared.errors import FileProblem, Refused
from shared.parsing import whole_number
from shared.saving import files
from shared.screen.glyphs import TEXT, printable

MOST_HANDS, LONGEST_TITLE, SIZE_LIMIT = 16, 28, 20_000
UNTITLED = "My game"
_LONGEST_LINE = 100  # comments aside
_MOST_COINS = MOST_COINS * MOST_DENOMINATION  # a table with a meter is reckoned in cents

_PLURALS = "twos threes fours fives sixes sevens eights nines"
# What machines and players write, in English and French, and the words that it comes to.
_SPELLINGS = (
    (r" ?(?:[-\u2010-\u2015]|\b(?:to|through|thru)\b) ?|(?<=\w) à (?=\w)", "-"),
    (r"^(\w+)-of-a-kind", r"\1 of a kind"),
    (r" (?:w/|avec|\+) ?(?:any |an? (?=\w))?| with (?:any|an?) (?=(?!kicker)\w)", " with "),
    (r" kicker$", ""),
    (r"^(.+?)(?: or better| ou mieux)$", r"pair \1-a"),
    (r"^(?:pair |one )?pair(?: of)? |^paire (?:de |d')?", "pair "),
    (r"^(?:natural )?royal(?: flush)?$|^(?:quinte royale|royale naturelle)$", "royal flush"),
    (r"^wild royal flush$|^royale?(?: flush)? with (?:deuces|joker|des 2)$", "wild royal"),
    (r"^quinte flush$", "straight flush"),
    (r"^(?:main pleine|full)$", "full house"),
    (r"^couleur$", "flush"),
    (r"^(?:suite|quinte)$", "straight"),
    (r"^(?:brelan|3 of a kind)$", "three of a kind"),
    (r"^(?:(?:two|2) pairs?|(?:deux|2) paires)$", "two pair"),
    (r"^carré$", "four of a kind"),
    (r"^cinq pareilles", "five of a kind"),
    (r"^(?:4|carré|quatre) (?:de |d')?", "four "),
    (r"^(?:5|cinq) (?:de )?", "five "),
    (r" with (?:1 deuce|deuce|un 2)$", " with one deuce"),
    (r" with (?:2 deuces|deux 2)$", " with two deuces"),
    (r" with (?:3 deuces|trois 2)$", " with three deuces"),
    (r"\b(?:aces?|as)\b", "a"),
    (r"\b(?:kings?|ks|rois?)\b", "k"),
    (r"\b(?:queens?|qs|dames?)\b", "q"),
    (r"\b(?:jacks?|js|valets?)\b", "j"),
    (r"\b(?:tens?|t|dix)\b", "10"),
    *((rf"\b{name}\b", str(rank)) for rank, name in enumerate(_PLURALS.split(), 2)),
    (r"(?<=[0-9])'?s\b", ""),
    (r",? (?:or|ou) | ?[,/] ?", "/"),
)
_BY_SUIT = (
    r"[♠♥♦♣]|\b(?:spade|heart|diamond|club|suit|suited|red|black"
    r"|pique|c(?:oe|œ)ur|carreau|trèfle|rouge|noire?)s?\b"
)
_BY_ORDER = r"\b(?:sequential|sequence|reversible|ordered|order|ordre|séquentielle)\b"


class Glass(NamedTuple):
    variant: Variant
    pays: Pays
    coins: int | None  # that the pays are for, if a line says; otherwise they are for each coin

    @property
    def table(self) -> PayTable:
        return PayTable(self.variant, self.pays, self.coins or 1)


class _Row(NamedTuple):
    number: int  # of its line
    category: Category
    pay: int


def load_glass(path: Path) -> Glass:
    """A game with no "name" line is called after its file."""
    if (data := files.read(path, SIZE_LIMIT)) is None:
        raise FileProblem(f"{path} was not found")
    if b"\0" in data:
        raise Complaint(words.NOT_TEXT)
    stem = normalize("NFC", path.stem)[:LONGEST_TITLE].strip()
    title = stem if stem and TEXT.issuperset(stem) else UNTITLED
    return parse_glass(data.decode("utf-8-sig", "replace"), title)


def read_glass(text: str, title: str = UNTITLED) -> PayTable:
    return parse_glass(text, title).table


def glass_text(table: PayTable) -> str:
    variant = table.variant
    lines = [f"name {variant.title}"]
    if variant.wild:
        lines.append(f"wild {variant.listing.wild}")
    if table.coins > 1:
        lines.append(f"coins {table.coins}")
    rows = zip(variant.categories, table.pays, strict=True)
    return "\n".join([*lines, *(f"{it.line:29} {pay:>5}" for it, pay in rows)]) + "\n"


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Complaint as complaint:
        said = filled(complaint.phrase, *complaint.values)
        raise Complaint(words.ON_LINE, number, said) from None


def parse_glass(text: str, title: str = UNTITLED) -> Glass:
    """Raises a Complaint that names the line. A hand is paid by the best line that it fits."""
    wild, coins, hands = "", None, {}
    given: dict[str, int] = {}
    for number, typed in enumerate(normalize("NFC", text).rstrip("\x1a").splitlines(), 1):
        typed = " ".join(typed.split())
        if not (line := typed.partition("#")[0].strip().lower()):
            continue
        with _on_line(number):
            if len(line) > _LONGEST_LINE:
                raise Complaint(words.NOT_A_HAND, printable(line[:30]))
            if found := re.fullmatch(r"(?:name|nom)\b ?:? ?(.*)", typed, re.IGNORECASE):
                _once("name", number, given)
                title = _title(found[1])
            elif found := re.fullmatch(
                r"(?:coins|pièces)\b ?:? ?(.*)|(?:for |pour )?(\S+) (?:coins?|pièces?)", line
            ):
                _once("coins", number, given)
                coins = _coins(found[1] or found[2] or "")
            elif re.search(r"\b(?:wild|frimes?)\b", line) and "royal" not in line:
                wild = _wild(line, wild)
            else:
                hands[number] = line
    return _game(title, wild, _rows(hands, WILD_RANKS[wild], coins or 1), coins)


def _once(what: str, number: int, given: dict[str, int]) -> None:
    if given.setdefault(what, number) != number:
        raise Complaint(words.TWICE, given[what])


def _title(typed: str) -> str:
    if not 0 < len(typed) <= LONGEST_TITLE or not TEXT.issuperset(typed):
        raise Complaint(words.BAD_TITLE, LONGEST_TITLE)
    return typed


def _coins(typed: str) -> int:
    typed = {"one": "1", "five": "5", "une": "1", "cinq": "5"}.get(typed, typed)
    try:
        return whole_number(1, _MOST_COINS)(typed)
    except Refused:
        raise Complaint(words.BAD_COINS, _MOST_COINS) from None


def _wild(line: str, already: str) -> str:
    names = {"deuces": "deuces", "deuce": "deuces", "2s": "deuces", "2": "deuces", "joker": "joker"}
    named = set(re.findall(r"\w+", line)) - {"wild", "frime", "frimes", "and", "et"}
    if not named or not named <= names.keys():
        raise Complaint(words.OTHER_WILD)
    kinds = {names[it] for it in named}
    if len(kinds | {already} - {""}) > 1:
        raise Complaint(words.TWO_WILDS)
    return kinds.pop()


def _rows(hands: dict[int, str], wild: int, coins: int) -> list[_Row]:
    rows: list[_Row] = []
    given: dict[str, int] = {}
    for number, line in hands.items():
        with _on_line(number):
            hand, pay = _hand_and_pay(line, wild, coins)
            _once("pair" if hand.line.startswith("pair") else hand.line, number, given)
            if len(rows) == MOST_HANDS:
                raise Complaint(words.TOO_MANY, MOST_HANDS)
            rows.append(_Row(number, hand, pay))
    if not rows:
        raise Complaint(words.EMPTY)
    return sorted(rows, key=lambda it: (it.pay, it.category.strength), reverse=True)


def hand_named(typed: str, wild: int) -> Category | None:
    """The hand that a machine or a player calls so, where that rank is wild."""
    spelt = " ".join(typed.lower().split())
    for pattern, plain in _SPELLINGS:
        spelt = re.sub(pattern, plain, spelt)
    return category(spelt, wild)


def _hand_and_pay(line: str, wild: int, coins: int) -> tuple[Category, int]:
    if re.search(_BY_SUIT, line):
        raise Complaint(words.BY_SUIT)
    if re.search(r"\$|\b(?:meter|compteur)\b", line):
        raise Complaint(words.NO_METERS)
    if re.search(_BY_ORDER, line):
        raise Complaint(words.BY_ORDER)
    spelt, _, pay = (
        re.sub(r"[:=;]|\.{2,}|(?<=[a-z]),(?=[0-9]+$)", " ", line).strip().rpartition(" ")
    )
    if not (hand := hand_named(spelt.rstrip(" ,"), wild)):
        raise Complaint(words.NOT_A_HAND, printable(line[:30]))
    if not wild and (hand.alike == 5 or 0 not in hand.wilds):
        raise Complaint(words.NEEDS_WILD, hand.words)
    if max(map(len, hand.short)) > LONGEST_SHORT:
        raise Complaint(words.TOO_LONG)
    try:
        return hand, whole_number(0, HIGHEST_PAY * coins)(pay)
    except Refused:
        raise Complaint(words.NOT_A_PAY, printable(pay[:12]), HIGHEST_PAY * coins) from None


def _game(title: str, wild: str, rows: list[_Row], coins: int | None) -> Glass:
    # The game's own pays are whole for one coin. Rounding must not change the order of its hands.
    usual: list[int] = []
    below = -1
    for row in reversed(rows):
        least = usual[-1] + (row.pay > below) if usual else 0
        usual.append(max(least, row.pay // (coins or 1)))
        below = row.pay
    hands = (f"{row.category.line} {pay}" for row, pay in zip(rows, usual[::-1], strict=True))
    variant = Variant(OWN_GAME, Listing(title, wild, ", ".join(hands), ""))
    for row, dealt in zip(rows, tallies_of(variant).dealt(), strict=False):
        if not dealt and row.pay:
            raise Complaint(words.ON_LINE, row.number, filled(words.NEVER_PAID, row.category.words))
    return Glass(variant, tuple(row.pay for row in rows), coins)
