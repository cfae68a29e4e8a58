"""The eleven games, as data: what is wild, and which hands pay, in order of precedence."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from proker.poker.hands import FULL_PAY, ROYAL, STRAIGHTS, Pays
from proker.words.hands import CATEGORIES
from proker.words.phrase import Phrase
from shared.cards import ACE, DECK, JACK, KING, RANKS, Card

_ANY, _ACES, _LOW = frozenset(RANKS), frozenset({ACE}), frozenset({2, 3, 4})


class _Joker(Card):
    corner = label = property(lambda _: "Jk")
    glyph = property(lambda _: "☺")

    def __str__(self) -> str:
        return "Jk"


JOKER = _Joker(ACE + 1, 0)


class Category(NamedTuple):
    name: str
    words: Phrase
    short: Phrase  # for a table of three columns
    alike: int = 0  # at least so many of one of the ranks, counting wild cards
    ranks: frozenset[int] = _ANY
    kickers: frozenset[int] = _ANY
    different: int = 5  # at most so many ranks, wild cards aside
    suited: bool = False
    run: bool = False
    royal: bool = False
    wilds: range = range(5)

    def fits(self, groups: Mapping[int, int], wilds: int, suited: bool, run: bool) -> bool:
        if self.suited > suited or self.run > run or wilds not in self.wilds:
            return False
        if len(groups) > self.different or (self.royal and not groups.keys() <= ROYAL):
            return False
        return any(
            size + wilds >= self.alike
            and rank in self.ranks
            and groups.keys() - {rank} <= self.kickers
            for rank, size in groups.items()
        )


def _named(name: str, words: str | Phrase, short: str = "", **test: object) -> Category:
    """Words are English and French with a bar between."""
    full = Phrase(*words.split("|")) if isinstance(words, str) else words
    return Category(name, full, Phrase(*short.split("|")) if short else full, **test)  # type: ignore[arg-type]


def _pair(name: str, words: str | Phrase, short: str, lowest: int) -> Category:
    return _named(name, words, short, alike=2, ranks=frozenset(range(lowest, ACE + 1)))


_ROYALTY = {"suited": True, "run": True, "royal": True}
_ROYAL = _named("royal_flush", CATEGORIES[0], "Royal flush|Q. royale", **_ROYALTY)
_NATURAL = _named(
    "natural_royal",
    "Natural royal|Royale naturelle",
    "Natural royal|Royale nat.",
    **_ROYALTY,
    wilds=range(1),
)
_WILD_ROYAL = _named(
    "wild_royal", "Wild royal|Royale avec joker", "Wild royal|Royale joker", **_ROYALTY
)
_RUN_FLUSH = _named("straight_flush", CATEGORIES[1], suited=True, run=True)
_FIVE = _named("five_of_a_kind", "Five of a kind|Cinq pareilles", alike=5)
_FOUR = _named("four_of_a_kind", CATEGORIES[2], alike=4)
_DEUCES = _named("four_deuces", "Four deuces|Quatre 2", wilds=range(4, 5))
_MIDDLE = (
    _named("full_house", CATEGORIES[3], different=2),
    _named("flush", CATEGORIES[4], suited=True),
    _named("straight", CATEGORIES[5], run=True),
    _named("three_of_a_kind", CATEGORIES[6], "3 of a kind|Brelan", alike=3),
)
_TWO_PAIR = _named("two_pair", CATEGORIES[7], "Two pair|2 paires", different=3)
_JACKS = _pair("jacks_or_better", CATEGORIES[8], "Jacks or up|Valets et +", JACK)
_TENS = _pair("tens_or_better", "Tens or better|Dix ou mieux", "", 10)
_KINGS = _pair("kings_or_better", "Kings or better|Rois ou mieux", "Kings or up|Rois et +", KING)
_BONUS_FOURS = (
    _named("four_aces", "Four aces|Carré d'as", alike=4, ranks=_ACES),
    _named("four_2_4", "Four 2s to 4s|Carré de 2 à 4", "Four 2-4|Carré 2-4", alike=4, ranks=_LOW),
    _named("four_5_K", "Four 5s to kings|Carré de 5 à roi", "Four 5-K|Carré 5-K", alike=4),
)
_KICKED_FOURS = (
    _named(
        "four_aces_with_2_4",
        "Four aces with 2-4|Carré d'as avec 2-4",
        "Four A + 2-4|Carré A + 2-4",
        alike=4,
        ranks=_ACES,
        kickers=_LOW,
    ),
    _named(
        "four_2_4_with_A_4",
        "Four 2s-4s with A-4|Carré 2-4 avec A-4",
        "Four 2-4 + A-4|Carré 2-4 + A-4",
        alike=4,
        ranks=_LOW,
        kickers=_LOW | _ACES,
    ),
)
_BONUS_DEUCES = (
    _named(
        "four_deuces_with_ace",
        "Four deuces with ace|Quatre 2 avec as",
        "Four deuces + A|Quatre 2 + A",
        alike=5,
        ranks=_ACES,
        wilds=range(4, 5),
    ),
    _DEUCES,
    _WILD_ROYAL,
    _named("five_aces", "Five aces|Cinq as", alike=5, ranks=_ACES),
    _named(
        "five_3_5",
        "Five 3s to 5s|Cinq de 3 à 5",
        "Five 3-5|Cinq 3-5",
        alike=5,
        ranks=frozenset({3, 4, 5}),
    ),
    _named("five_6_K", "Five 6s to kings|Cinq de 6 à roi", "Five 6-K|Cinq 6-K", alike=5),
)


class Variant:
    """Not a dataclass, since that import would add a tenth to the time of `proker return`."""

    def __init__(
        self, name: str, title: str, categories: tuple[Category, ...], pays: Pays, wild: int = 0
    ) -> None:
        self.name, self.categories, self.usual_pays = name, categories, pays
        self.title = title  # as on the machine, in any language
        self.wild = wild  # the rank that is wild, if any is

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return DECK + (JOKER,) * (self.wild == JOKER.rank)

    @cached_property
    def wild_cards(self) -> int:
        return sum(card.rank == self.wild for card in self.deck)

    @cached_property
    def high_ranks(self) -> frozenset[int]:
        """Those whose pair pays."""
        last = self.categories[-1]
        return last.ranks if last.alike == 2 else frozenset()

    def category(self, groups: Mapping[int, int], wilds: int, suited: bool, run: bool) -> int:
        """Of a hand with so many of each natural rank. One past the last is nothing."""
        fitting = (n for n, it in enumerate(self.categories) if it.fits(groups, wilds, suited, run))
        return next(fitting, len(self.categories))

    def category_of(self, hand: Sequence[Card]) -> int:
        naturals = [card for card in hand if card.rank != self.wild]
        groups = Counter(card.rank for card in naturals)
        is_run = len(groups) == len(naturals) and any(groups.keys() <= run for run in STRAIGHTS)
        is_suited = len({card.suit for card in naturals}) == 1
        return self.category(groups, len(hand) - len(naturals), is_suited, is_run)

    def table(self, pays: Iterable[int] | None = None) -> Pays:
        """Pays that know their game. Plain ones have always meant Jacks or Better."""
        chosen = self.usual_pays if pays is None else pays
        return tuple(chosen) if self is JACKS else _table_type(self)(chosen)


class _Table(tuple[int, ...]):
    variant: Variant

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.variant, *self))


@cache
def _table_type(variant: Variant) -> type[_Table]:
    return type("Table", (_Table,), {"variant": variant})


def variant_of(pays: Pays) -> Variant:
    return pays.variant if isinstance(pays, _Table) else JACKS


def _plain(*fours: Category, pair: Category = _JACKS) -> tuple[Category, ...]:
    return (_ROYAL, _RUN_FLUSH, *fours, *_MIDDLE, _TWO_PAIR, pair)


_DEUCES_WILD = (_NATURAL, _DEUCES, _WILD_ROYAL, _FIVE, _RUN_FLUSH, _FOUR, *_MIDDLE)
_KICKERS = _plain(*_KICKED_FOURS, *_BONUS_FOURS)
JACKS = Variant("jacks", "Jacks or Better", _plain(_FOUR), FULL_PAY)
GAMES = {
    variant.name: variant
    for variant in (
        JACKS,
        Variant(
            "tens", "Tens or Better", _plain(_FOUR, pair=_TENS), (800, 50, 25, 6, 5, 4, 3, 2, 1)
        ),
        Variant(
            "bonus", "Bonus Poker", _plain(*_BONUS_FOURS), (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1)
        ),
        Variant(
            "bonus-deluxe", "Bonus Poker Deluxe", _plain(_FOUR), (800, 50, 80, 9, 6, 4, 3, 1, 1)
        ),
        Variant(
            "double-bonus",
            "Double Bonus",
            _plain(*_BONUS_FOURS),
            (800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1),
        ),
        Variant(
            "double-double-bonus",
            "Double Double Bonus",
            _KICKERS,
            (800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1),
        ),
        Variant(
            "triple-double-bonus",
            "Triple Double Bonus",
            _KICKERS,
            (800, 50, 800, 400, 160, 80, 50, 9, 7, 4, 2, 1, 1),
        ),
        Variant("deuces", "Deuces Wild", _DEUCES_WILD, (800, 200, 25, 15, 9, 5, 3, 2, 2, 1), 2),
        Variant(
            "deuces-nsu", "Deuces Wild NSU", _DEUCES_WILD, (800, 200, 25, 16, 10, 4, 4, 3, 2, 1), 2
        ),
        Variant(
            "bonus-deuces",
            "Bonus Deuces Wild",
            (_NATURAL, *_BONUS_DEUCES, _RUN_FLUSH, _FOUR, *_MIDDLE),
            (800, 400, 200, 25, 80, 40, 20, 9, 4, 4, 3, 1, 1),
            2,
        ),
        Variant(
            "joker-kings",
            "Joker Poker",
            (_NATURAL, _FIVE, _WILD_ROYAL, _RUN_FLUSH, _FOUR, *_MIDDLE, _TWO_PAIR, _KINGS),
            (800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1),
            JOKER.rank,
        ),
    )
}


def short_forms(variant: Variant) -> list[range]:
    """Which pays players name a table by, as in 9/6. The usual form is first."""
    house = [category.name for category in variant.categories].index("full_house")
    if variant.name in ("deuces", "deuces-nsu"):
        spans = [(-4, 2), (-3, 0), (-3, 2), (-2, 2)]
    elif variant.wild:
        spans = [(-1, 2), (0, 2)] if variant.wild == JOKER.rank else [(-2, 2), (-2, 1)]
    else:
        spans = [(0, 2), (0, 3)]
    return [range(house + first, house + end) for first, end in spans]


def table_name(pays: Pays) -> str:
    variant = variant_of(pays)
    return f"{variant.title} {'/'.join(str(pays[place]) for place in short_forms(variant)[0])}"
