"""The hands that a game may pay for."""

from collections.abc import Mapping
from typing import NamedTuple

from proker.poker.hands import ROYAL
from proker.words.hands import CATEGORIES
from proker.words.phrase import Phrase
from shared.cards import ACE, JACK, KING, RANKS

_ANY, _ACES, _LOW = frozenset(RANKS), frozenset({ACE}), frozenset({2, 3, 4})
_FACES = frozenset(range(JACK, KING + 1))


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
ROYAL_FLUSH = _named("royal_flush", CATEGORIES[0], "Royal flush|Q. royale", **_ROYALTY)
NATURAL_ROYAL = _named(
    "natural_royal",
    "Natural royal|Royale naturelle",
    "Natural royal|Royale nat.",
    **_ROYALTY,
    wilds=range(1),
)
WILD_ROYAL = _named(
    "wild_royal", "Wild royal|Royale avec joker", "Wild royal|Royale joker", **_ROYALTY
)
STRAIGHT_FLUSH = _named("straight_flush", CATEGORIES[1], suited=True, run=True)
FIVE = _named("five_of_a_kind", "Five of a kind|Cinq pareilles", alike=5)
FOUR = _named("four_of_a_kind", CATEGORIES[2], alike=4)
FULL_HOUSE = _named("full_house", CATEGORIES[3], different=2)
FLUSH = _named("flush", CATEGORIES[4], suited=True)
STRAIGHT = _named("straight", CATEGORIES[5], run=True)
THREE = _named("three_of_a_kind", CATEGORIES[6], "3 of a kind|Brelan", alike=3)
TWO_PAIR = _named("two_pair", CATEGORIES[7], "Two pair|2 paires", different=3)
TENS_UP = _pair("tens_or_better", "Tens or better|Dix ou mieux", "", 10)
JACKS_UP = _pair("jacks_or_better", CATEGORIES[8], "Jacks or up|Valets et +", JACK)
KINGS_UP = _pair("kings_or_better", "Kings or better|Rois ou mieux", "Kings or up|Rois et +", KING)

# A hand is the first category that fits, so the last of each family need not name its ranks.
FOUR_ACES = _named("four_aces", "Four aces|Carré d'as", alike=4, ranks=_ACES)
FOUR_2_4 = _named(
    "four_2_4", "Four 2s to 4s|Carré de 2 à 4", "Four 2-4|Carré 2-4", alike=4, ranks=_LOW
)
FOUR_5_K = _named("four_5_K", "Four 5s to kings|Carré de 5 à roi", "Four 5-K|Carré 5-K", alike=4)
FOUR_J_K = _named(
    "four_J_K",
    "Four jacks to kings|Carré de valet à roi",
    "Four J-K|Carré J-K",
    alike=4,
    ranks=_FACES,
)
FOUR_2_10 = _named("four_2_10", "Four 2s to 10s|Carré de 2 à 10", "Four 2-10|Carré 2-10", alike=4)
FOUR_5_10 = _named("four_5_10", "Four 5s to 10s|Carré de 5 à 10", "Four 5-10|Carré 5-10", alike=4)
FOUR_ACES_KICKED = _named(
    "four_aces_with_2_4",
    "Four aces with 2-4|Carré d'as avec 2-4",
    "Four A + 2-4|Carré A + 2-4",
    alike=4,
    ranks=_ACES,
    kickers=_LOW,
)
FOUR_2_4_KICKED = _named(
    "four_2_4_with_A_4",
    "Four 2s-4s with A-4|Carré 2-4 avec A-4",
    "Four 2-4 + A-4|Carré 2-4 + A-4",
    alike=4,
    ranks=_LOW,
    kickers=_LOW | _ACES,
)
FOUR_DEUCES = _named("four_deuces", "Four deuces|Quatre 2", wilds=range(4, 5))
FOUR_DEUCES_KICKED = _named(
    "four_deuces_with_ace",
    "Four deuces with ace|Quatre 2 avec as",
    "Four deuces + A|Quatre 2 + A",
    alike=5,
    ranks=_ACES,
    wilds=range(4, 5),
)
FIVE_ACES = _named("five_aces", "Five aces|Cinq as", alike=5, ranks=_ACES)
FIVE_3_5 = _named(
    "five_3_5",
    "Five 3s to 5s|Cinq de 3 à 5",
    "Five 3-5|Cinq 3-5",
    alike=5,
    ranks=frozenset({3, 4, 5}),
)
FIVE_6_K = _named("five_6_K", "Five 6s to kings|Cinq de 6 à roi", "Five 6-K|Cinq 6-K", alike=5)
