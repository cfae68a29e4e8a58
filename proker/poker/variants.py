"""The games, as data: what is wild, and which hands pay, in order of precedence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import comb, lcm

from proker.poker import categories as pay
from proker.poker.categories import Category
from proker.poker.hands import FULL_PAY, STRAIGHTS, Pays
from shared.cards import ACE, DECK, Card


class _Joker(Card):
    corner = label = property(lambda _: "Jk")
    glyph = property(lambda _: "☺")

    def __str__(self) -> str:
        return "Jk"


JOKER = _Joker(ACE + 1, 0)


class Variant:
    """Not a dataclass, since that import would add a tenth to the time of `proker return`."""

    def __init__(
        self,
        name: str,
        title: str,
        categories: tuple[Category, ...],
        pays: Pays,
        wild: int = 0,
        short_forms: Sequence[tuple[Category, Category]] = (
            (pay.FULL_HOUSE, pay.FLUSH),
            (pay.FULL_HOUSE, pay.STRAIGHT),
        ),
    ) -> None:
        """Players name a table by a run of its pays, as in 9/6: the usual run comes first."""
        self.name, self.categories, self.usual_pays = name, categories, pays
        self.title = title  # as on the machine, in any language
        self.wild = wild  # the rank that is wild, if any is
        self.short_forms = [
            range(categories.index(first), categories.index(last) + 1)
            for first, last in short_forms
        ]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return DECK + (JOKER,) * (self.wild == JOKER.rank)

    @cached_property
    def common_draws(self) -> int:
        """A multiple of any hold's number of draws. Means are whole over it, so ties are exact."""
        return lcm(*(comb(len(self.deck) - 5, drawn) for drawn in range(6)))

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


_MIDDLE = (pay.FULL_HOUSE, pay.FLUSH, pay.STRAIGHT, pay.THREE)


def _plain(*fours: Category, pair: Category = pay.JACKS_UP) -> tuple[Category, ...]:
    return (pay.ROYAL_FLUSH, pay.STRAIGHT_FLUSH, *fours, *_MIDDLE, pay.TWO_PAIR, pair)


def _wild(*top: Category) -> tuple[Category, ...]:
    return (pay.NATURAL_ROYAL, *top, pay.STRAIGHT_FLUSH, pay.FOUR, *_MIDDLE)


_BONUS_FOURS = (pay.FOUR_ACES, pay.FOUR_2_4, pay.FOUR_5_K)
_KICKERS = _plain(pay.FOUR_ACES_KICKED, pay.FOUR_2_4_KICKED, *_BONUS_FOURS)
_DEUCES = _wild(pay.FOUR_DEUCES, pay.WILD_ROYAL, pay.FIVE)
_DEUCES_FORMS = (
    (pay.WILD_ROYAL, pay.FLUSH),
    (pay.FIVE, pay.FOUR),
    (pay.FIVE, pay.FLUSH),
    (pay.STRAIGHT_FLUSH, pay.FLUSH),
)
_FIVES = (pay.FIVE_ACES, pay.FIVE_3_5, pay.FIVE_6_K)

JACKS = Variant("jacks", "Jacks or Better", _plain(pay.FOUR), FULL_PAY)
# New games go last, since a replay chooses by place in this list.
_ALL = (
    JACKS,
    Variant(
        "tens",
        "Tens or Better",
        _plain(pay.FOUR, pair=pay.TENS_UP),
        (800, 50, 25, 6, 5, 4, 3, 2, 1),
    ),
    Variant("bonus", "Bonus Poker", _plain(*_BONUS_FOURS), (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1)),
    Variant(
        "bonus-deluxe", "Bonus Poker Deluxe", _plain(pay.FOUR), (800, 50, 80, 9, 6, 4, 3, 1, 1)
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
    Variant(
        "deuces", "Deuces Wild", _DEUCES, (800, 200, 25, 15, 9, 5, 3, 2, 2, 1), 2, _DEUCES_FORMS
    ),
    Variant(
        "deuces-nsu",
        "Deuces Wild NSU",
        _DEUCES,
        (800, 200, 25, 16, 10, 4, 4, 3, 2, 1),
        2,
        _DEUCES_FORMS,
    ),
    Variant(
        "bonus-deuces",
        "Bonus Deuces Wild",
        _wild(pay.FOUR_DEUCES_KICKED, pay.FOUR_DEUCES, pay.WILD_ROYAL, *_FIVES),
        (800, 400, 200, 25, 80, 40, 20, 9, 4, 4, 3, 1, 1),
        2,
        ((pay.STRAIGHT_FLUSH, pay.FLUSH), (pay.STRAIGHT_FLUSH, pay.FULL_HOUSE)),
    ),
    Variant(
        "joker-kings",
        "Joker Poker",
        (*_wild(pay.FIVE, pay.WILD_ROYAL), pay.TWO_PAIR, pay.KINGS_UP),
        (800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1),
        JOKER.rank,
        ((pay.FOUR, pay.FLUSH), (pay.FULL_HOUSE, pay.FLUSH)),
    ),
    Variant(
        "aces-and-faces",
        "Aces and Faces",
        _plain(pay.FOUR_ACES, pay.FOUR_J_K, pay.FOUR_2_10),
        (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1),
    ),
    Variant(
        "super-double-bonus",
        "Super Double Bonus",
        _plain(pay.FOUR_ACES, pay.FOUR_J_K, pay.FOUR_2_4, pay.FOUR_5_10),
        (800, 80, 160, 120, 80, 50, 9, 5, 4, 3, 1, 1),
    ),
)
GAMES = {variant.name: variant for variant in _ALL}
