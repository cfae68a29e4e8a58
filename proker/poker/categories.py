"""The hands that a game may pay for, each made from its words on a glass: "four 2-4 with A-4"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from proker.poker.hands import DEUCES, ROYAL
from proker.words import hands as words
from proker.words.phrase import Phrase
from shared.cards import ACE, RANKS

ANY_RANK = frozenset(RANKS)
_ANY_WILDS = range(5)
_LETTERS = dict(zip([*"23456789", "10", *"JQKA"], RANKS, strict=True))


class Category(NamedTuple):
    line: str  # its words in a glass
    name: str  # in JSON
    words: Phrase
    short: Phrase  # for a table of three columns
    alike: int = 0  # at least so many of one of the ranks, counting wild cards
    ranks: frozenset[int] = ANY_RANK
    kickers: frozenset[int] = ANY_RANK
    second: int = 0  # and so many of another rank
    suited: bool = False
    run: bool = False
    royal: bool = False
    wilds: range = _ANY_WILDS

    def fits(self, groups: Mapping[int, int], wilds: int, suited: bool, run: bool) -> bool:
        """Whether a hand with so many of each natural rank is, or contains, this one."""
        if self.suited > suited or self.run > run or wilds not in self.wilds:
            return False
        if self.royal:
            return groups.keys() <= ROYAL
        if self.second:
            most, next_most, *_ = *sorted(groups.values(), reverse=True), 0
            return max(0, self.alike - most) + max(0, self.second - next_most) <= wilds
        if wilds >= self.alike and groups.keys() <= self.kickers:
            return True
        return any(
            size + wilds >= self.alike
            and rank in self.ranks
            and groups.keys() - {rank} <= self.kickers
            for rank, size in groups.items()
        )

    @property
    def strength(self) -> tuple[object, ...]:
        """Of two hands that pay the same, the stronger or narrower is the one that is announced."""
        is_straight_flush, is_full = self.suited and self.run, self.alike + self.second == 5
        return (
            (self.royal and 0 in self.wilds, 3 not in self.wilds and 4 in self.wilds, self.royal),
            (self.alike == 5, is_straight_flush, self.alike == 4, is_full, self.suited, self.run),
            (self.alike, self.second, -len(self.wilds), -len(self.kickers), -len(self.ranks)),
            self.line,
        )


def _plain(line: str, names: tuple[Phrase, Phrase]) -> Category:
    return Category(line, line.replace(" ", "_"), *names)


def _royal(line: str, names: tuple[Phrase, Phrase], wilds: range) -> Category:
    return _plain(line, names)._replace(suited=True, run=True, royal=True, wilds=wilds)


ROYAL_FLUSH = _royal("royal flush", words.ROYAL_FLUSH, _ANY_WILDS)
_NATURAL_ROYAL = _royal("royal flush", words.NATURAL_ROYAL, range(1))._replace(name="natural_royal")
_FOUR_DEUCES = _plain("four deuces", words.FOUR_DEUCES)._replace(wilds=range(4, 5))
_FIVE = _plain("five of a kind", words.FIVE_OF_A_KIND)._replace(alike=5)
_COMMON = {
    it.line: it
    for it in (
        _FIVE,
        _plain("straight flush", words.STRAIGHT_FLUSH)._replace(suited=True, run=True),
        _plain("four of a kind", words.FOUR_OF_A_KIND)._replace(alike=4),
        _plain("full house", words.FULL_HOUSE)._replace(alike=3, second=2),
        _plain("flush", words.FLUSH)._replace(suited=True),
        _plain("straight", words.STRAIGHT)._replace(run=True),
        _plain("three of a kind", words.THREE_OF_A_KIND)._replace(alike=3),
        _plain("two pair", words.TWO_PAIR)._replace(alike=2, second=2),
    )
}
_DEUCE_COUNTS = ("one deuce", "two deuces", "three deuces")


def category(line: str, wild: int = 0) -> Category | None:
    """The hand of these exact words, where that rank is wild. None if there is no such hand."""
    if line in _COMMON:
        return _COMMON[line]
    if line == "royal flush":
        return _NATURAL_ROYAL if wild else ROYAL_FLUSH
    if line == "wild royal":
        names = words.DEUCES_ROYAL if wild == DEUCES else words.JOKER_ROYAL
        return _royal(line, names, range(1, 5))
    hand, _, kicker = line.partition(" with ")
    if hand == "five of a kind" and kicker in _DEUCE_COUNTS and wild == DEUCES:
        count = _DEUCE_COUNTS.index(kicker) + 1
        return _plain(line, words.five_with_deuces(count))._replace(
            alike=5, wilds=range(count, count + 1)
        )
    size, _, of = hand.partition(" ")
    ranks = ANY_RANK if of == "of a kind" else _ranks("2" if of == "deuces" else of)
    kickers = _ranks(kicker) if kicker else ANY_RANK
    if not ranks or not kickers:
        return None
    if size == "four":
        return _four_deuces(kickers) if ranks == {wild} else _fours(ranks, kickers)
    if kicker:
        return None
    if size == "five":
        return _fives(ranks)
    return _pair(min(ranks)) if size == "pair" and len(ranks) == ACE + 1 - min(ranks) else None


def _ranks(spelt: str) -> frozenset[int]:
    """Those of "7", "J-K" or "A-4/8"; none if it is something else."""
    found: set[int] = set()
    for part in spelt.split("/"):
        ends = re.fullmatch(r"(\w+)(?:-(\w+))?", part.upper())
        if not ends or not {ends[1], ends[2] or ends[1]} <= _LETTERS.keys():
            return frozenset()
        low, high = _LETTERS[ends[1]], _LETTERS[ends[2] or ends[1]]
        if low == ACE and high < 10:
            found |= {ACE, *range(2, high + 1)}
        elif low <= high:
            found |= {*range(low, high + 1)}
        else:  # A-J is either four ranks or eleven
            return frozenset()
    return frozenset(found)


def _json_name(ranks: frozenset[int]) -> str:
    return "aces" if ranks == {ACE} else re.sub("[-/]", "_", words.spelt(ranks))


def _fours(ranks: frozenset[int], kickers: frozenset[int]) -> Category | None:
    if kickers == ranks and len(ranks) == 1:
        return None
    if ranks == kickers == ANY_RANK:
        return _COMMON["four of a kind"]
    line, name = f"four {words.spelt(ranks)}", f"four_{_json_name(ranks)}"
    if kickers == ANY_RANK:
        return Category(line, name, *words.four_of(ranks), 4, ranks)
    line, name = f"{line} with {words.spelt(kickers)}", f"{name}_with_{_json_name(kickers)}"
    return Category(line, name, *words.four_with(ranks, kickers), 4, ranks, kickers)


def _four_deuces(kickers: frozenset[int]) -> Category:
    if kickers == ANY_RANK:
        return _FOUR_DEUCES
    name = f"four_deuces_with_{'ace' if kickers == {ACE} else _json_name(kickers)}"
    line, names = f"four deuces with {words.spelt(kickers)}", words.four_deuces_with(kickers)
    return Category(line, name, *names, 5, kickers, wilds=_FOUR_DEUCES.wilds)


def _fives(ranks: frozenset[int]) -> Category:
    if ranks == ANY_RANK:
        return _FIVE
    line, name = f"five {words.spelt(ranks)}", f"five_{_json_name(ranks)}"
    return Category(line, name, *words.five_of(ranks), 5, ranks)


def _pair(lowest: int) -> Category:
    ranks, names = frozenset(range(lowest, ACE + 1)), words.pair_from(lowest)
    name = names[0].english.lower().replace(" ", "_")
    return Category(f"pair {words.spelt(ranks)}", name, *names, 2, ranks)
