"""The holds that players have names for, such as "low pair" or "four to a flush".

Each is tested just as its words would be read, with no rule that the words do not give.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from operator import add, or_
from typing import NamedTuple

from proker.poker.categories import Category
from proker.poker.hands import ROYAL
from proker.poker.pay_table import PayTable
from proker.poker.variants import Variant
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS
from proker.words import patterns as words
from proker.words.patterns import NOTHING, filled, joined, letters, span
from proker.words.phrase import Phrase
from shared.cards import ACE, JACK, KING, QUEEN, RANKS, Card

# A hold's key, which is larger for higher cards, and the patterns that it fits.
Fit = tuple[int, tuple[int, ...]]


class Held(NamedTuple):
    """All that a pattern looks at."""

    wilds: int
    ranks: tuple[int, ...]  # of the other cards, highest first
    suited: bool


Test = Callable[[Held], object]


class Pattern(NamedTuple):
    wilds: int | None  # in the hand that was dealt; None for any number
    family: Phrase | None  # the start of a line that it may share, with "or" between
    words: Phrase
    size: tuple[int, int]  # how many wild cards it holds, and how many others
    fits: Test
    detail: Phrase = NOTHING  # follows its words. One that has any shares no line.

    @property
    def name(self) -> str:
        """As it is stored, which is without the word "exactly"."""
        return f"{self.wilds}|{line_words([self]).english}".replace("exactly ", "")


class Style(NamedTuple):
    """What a table's pays mean for the patterns that are worth trying."""

    high_ranks: frozenset[int]  # whose pair pays
    draws_to_straights: bool  # even with three cards


class _Condition(NamedTuple):
    words: Phrase
    test: Test


_FEW = 5  # more ranks than this are the ordinary ones, and not those with a bonus
_TOPS = (JACK, QUEEN)
_NO_ACE = _Condition(words.NO_ACE, lambda it: ACE not in it.ranks)
_NO_TEN = _Condition(words.NO_TEN, lambda it: 10 not in it.ranks)


@cache
def gaps(ranks: tuple[int, ...]) -> int:
    """How many ranks are missing between these different ones, with the ace high or low."""
    readings = (ranks, [1 if rank == ACE else rank for rank in ranks])
    return min(max(it) - min(it) + 1 - len(it) for it in readings)


@lru_cache(1)
def _may_run(held: Held) -> bool:
    return len(set(held.ranks)) == len(held.ranks) <= 5 - gaps(held.ranks)


def _may_run_in_suit(held: Held) -> bool:
    return held.suited and _may_run(held)


def _is_royal(held: Held) -> bool:
    return held.suited and ROYAL.issuperset(held.ranks)


def _is_open(held: Held) -> bool:
    return _may_run(held) and not gaps(held.ranks) and ACE not in held.ranks


def _is_kicked(category: Category) -> bool:
    return len(category.kickers) < len(RANKS)


def _takes_five(category: Category) -> bool:
    return category.run or category.suited or category.alike + category.second == 5


def _of_a_kind(size: int, ranks: Collection[int]) -> Phrase:
    if len(ranks) == 1:
        return joined([words.FOUR_OF if size == 4 else words.THREE_OF, words.PLURALS[max(ranks)]])
    return filled(words.AMONG, words.FOUR_ALIKE if size == 4 else words.THREE_ALIKE, span(ranks))


def _at_most_gaps(most: int) -> _Condition:
    return _Condition(words.GAPS[most], lambda it: gaps(it.ranks) <= most)


def _all_from(lowest: int, highest: int) -> _Condition:
    above = words.NO_ACE if highest == KING else filled(words.NONE_ABOVE, letters([highest]))
    below = filled(words.NONE_BELOW, lowest)
    said = joined([above, below], words.AND) if highest < ACE else below
    return _Condition(said, lambda it: lowest <= it.ranks[-1] and it.ranks[0] <= highest)


class _Section:
    """The patterns for hands that were dealt so many wild cards. The more general come first."""

    def __init__(self, variant: Variant, style: Style, wilds: int) -> None:
        self._variant, self._wilds, self._high = variant, wilds, style.high_ranks
        self._draws_to_straights = style.draws_to_straights
        self._naturals = frozenset(RANKS) - {variant.wild}
        named = {it.ranks & self._naturals for it in variant.categories if it.alike > 3}
        self._bonus_ranks = sorted(
            (it for it in named if 0 < len(it) <= _FEW), key=max, reverse=True
        )
        self._lone_bonus_ranks = {min(it) for it in self._bonus_ranks if len(it) == 1}

    def patterns(self) -> Iterator[Pattern]:
        yield from self._made_hands()
        yield from self._sets()
        if not self._wilds:
            yield from self._pairs()
        for size in range(4, self._wilds + 1, -1):
            yield from self._draws(size)
            yield from self._named_cards(size - self._wilds)
        for size in range(min(4, 5 - self._wilds), 2, -1) if self._wilds else ():
            yield self._natural_royal(size)
        if self._wilds < 4:
            yield from self._single_cards()

    def _one(self, said: Phrase, size: int, test: Test, family: Phrase | None = None) -> Pattern:
        """`size` counts the wild cards, which are all held."""
        return Pattern(self._wilds, family, said, (self._wilds, size - self._wilds), test)

    def _alike(
        self, said: Phrase, size: int, ranks: Collection[int], family: Phrase | None = None
    ) -> Pattern:
        return self._one(said, size, lambda it: it.ranks[0] == it.ranks[-1] in ranks, family)

    def _wild_words(self) -> Phrase:
        return words.WILDS[self._variant.wild_cards][self._wilds]

    def _beside_wilds(self, said: Phrase) -> Phrase:
        return filled(words.PLUS, self._wild_words(), said) if self._wilds else said

    def _natural_royal(self, size: int) -> Pattern:
        said = filled(words.NATURAL_ROYAL, words.NUMBERS[size], self._wild_words())
        return Pattern(self._wilds, None, said, (0, size), _is_royal)

    def _made_hands(self) -> Iterator[Pattern]:
        variant = self._variant

        @lru_cache(1)  # one hold is put to each pattern in turn
        def category_of(it: Held) -> int:
            groups = {rank: it.ranks.count(rank) for rank in it.ranks}
            return variant.category(groups, it.wilds, it.suited, _may_run(it))

        def is_a(number: int) -> Test:
            return lambda it: category_of(it) == number

        def three_with(kicked: Category) -> Test:
            return lambda it: any(
                it.ranks.count(rank) + it.wilds == 3 and {*it.ranks} - {rank} <= kicked.kickers
                for rank in kicked.ranks.intersection(it.ranks)
            )

        for number, category in enumerate(variant.categories):
            if _takes_five(category):
                said = words.uncapitalised(category.words)
                yield self._one(said, 5, is_a(number), NOTHING)
            elif _is_kicked(category):
                for size, test in ((4, is_a(number)), (3, three_with(category))):
                    alike = _of_a_kind(size, category.ranks)
                    yield self._one(
                        filled(words.KICKED, alike, span(category.kickers)), size + 1, test
                    )

    def _sets(self) -> Iterator[Pattern]:
        """Those that may break a full house have lines of their own, so as not to be missed."""
        for size, said in ((4, words.FOUR_ALIKE), (3, words.THREE_ALIKE)):
            if size > self._wilds + 1:
                yield self._alike(said, size, self._naturals, NOTHING)
                for ranks in self._bonus_ranks:
                    yield self._alike(_of_a_kind(size, ranks), size, ranks)

    def _pairs(self) -> Iterator[Pattern]:
        def is_two_pair(it: Held) -> bool:
            return it.ranks[0] == it.ranks[1] > it.ranks[2] == it.ranks[3]

        yield self._one(words.TWO_PAIR, 4, is_two_pair, NOTHING)
        kinds = [(words.HIGH_PAIR, self._high), (words.LOW_PAIR, self._naturals - self._high)]
        if not self._high or self._high == self._naturals:
            kinds = []
            yield self._alike(words.PAIR, 2, self._naturals)
        for said, ranks in kinds + [(words.PAIR, it) for it in self._bonus_ranks if len(it) > 1]:
            yield self._alike(filled(words.AMONG, said, span(ranks)), 2, ranks)
        for rank in sorted({*range(JACK, ACE + 1), *self._lone_bonus_ranks}):
            yield self._alike(words.PLURALS[rank], 2, {rank}, words.PAIR_OF)

    def _draws(self, size: int) -> Iterator[Pattern]:
        count = size - self._wilds

        def to(aim: Phrase, test: Test, conditions: Sequence[_Condition]) -> Pattern:
            said = filled(words.DRAW, words.NUMBERS[size], aim)
            if not conditions:
                return self._one(said, size, test)
            detail = filled(words.WITH, joined((it.words for it in conditions), words.AND))
            return self._one(
                said, size, lambda held: test(held) and all(it.test(held) for it in conditions)
            )._replace(detail=detail)

        high = [[it] for it in self._high_cards(count)]
        # Near either end of the ranks, a draw has fewer ways to grow.
        lows = range(3, 4 + self._wilds) if self._high else range(4, 7)
        ends = list(product(lows, [KING]))
        if self._draws_to_straights and not self._high:
            lows = range(3, 5)
            ends = [(3, KING), (3, QUEEN), (4, QUEEN), (4, JACK)]
        kinds = [[], *high, [_NO_ACE], *([_all_from(*it)] for it in ends)]
        runs = [[], *([_at_most_gaps(most)] for most in reversed(range(5 - count)))]
        spaced = [[*run, *kind] for run, kind in product(runs, kinds)]
        if not self._wilds and count < 4:  # "a high card" alone would let in the poor A-2-3
            gapped = (0, 1) if self._draws_to_straights else (1,) if count == 3 else ()
            spaced += [[_at_most_gaps(most), *it, _NO_ACE] for most in gapped for it in high[:1]]
        yield from (to(words.ROYAL, _is_royal, it) for it in ([], [_NO_ACE], [_NO_TEN]))
        for conditions in kinds if count == 4 else spaced:
            yield to(words.STRAIGHT_FLUSH, _may_run_in_suit, conditions)
        yield from (to(words.FLUSH, lambda held: held.suited, it) for it in ([], *high))
        if count == 4:
            yield to(words.OPEN_STRAIGHT_FLUSH, lambda it: it.suited and _is_open(it), [])
            for kind in kinds if self._high else [*kinds, [_all_from(4, ACE)]]:
                yield to(words.OPEN_STRAIGHT, _is_open, kind)
                yield to(words.INSIDE_STRAIGHT, lambda it: _may_run(it) and not _is_open(it), kind)
        elif self._wilds or (size == 3 and self._draws_to_straights):
            in_a_row = [[_at_most_gaps(0), _all_from(low, top)] for low in lows for top in _TOPS]
            for conditions in [*(spaced if count == 3 or size == 4 else []), *in_a_row]:
                yield to(words.STRAIGHT, _may_run, conditions)

    def _high_cards(self, most: int) -> Iterator[_Condition]:
        def at_least(count: int) -> Test:
            return lambda it: len(self._high.intersection(it.ranks)) >= count

        for count in range(1, min(most, len(self._high)) + 1):
            said = words.ALL_HIGH if count == most else words.HIGH_AT_LEAST
            said = words.ONE_HIGH_AT_LEAST if count == 1 else filled(said, count)
            yield _Condition(said, at_least(count))

    def _named_cards(self, count: int) -> Iterator[Pattern]:
        size = count + self._wilds

        def just(ranks: Collection[tuple[int, ...]], suited: bool) -> Test:
            return lambda it: it.suited == suited and it.ranks in ranks

        for suited, family, high_cards in (
            (True, words.SUITED, words.SUITED_HIGH),
            (False, words.UNSUITED, words.UNSUITED_HIGH),
        ):
            if count == 2 and self._high:
                pairs = set(combinations(sorted(self._high, reverse=True), 2))
                yield self._one(self._beside_wilds(high_cards), size, just(pairs, suited))
            if count < 4 and (suited or self._high):
                for ranks in combinations(sorted(ROYAL, reverse=True), count):
                    start = self._beside_wilds(family)
                    yield self._one(letters(ranks), size, just({ranks}, suited), start)

    def _single_cards(self) -> Iterator[Pattern]:
        # A card in the middle of the ranks is in the most straights.
        size, middle, each = self._wilds + 1, [], sorted(ROYAL | self._lone_bonus_ranks)
        if self._draws_to_straights and (self._wilds or not self._high):
            each = sorted(self._naturals - {2, 3})
        elif self._wilds and self._high:
            middle = [range(5, 11), range(5, 9)]
        kinds: list[tuple[Phrase, Collection[int]]] = [(words.HIGH_CARD, self._high)]
        kinds += [(words.CARD_AMONG, it) for it in (*middle, *self._bonus_ranks)]
        for said, ranks in kinds:
            if len(ranks) > 1:
                among = filled(words.AMONG, self._beside_wilds(said), span(ranks))
                yield self._alike(among, size, ranks)
        for rank in each:
            yield self._alike(letters([rank]), size, {rank}, self._beside_wilds(words.ONE_CARD))


@cache
def _ranks_in(key: int) -> tuple[int, ...]:
    """Highest first."""
    if not key:
        return ()
    highest = (key.bit_length() - 1) // 3 + 2
    return highest, *_ranks_in(key - KEYS[highest])


class Patterns:
    """All of one game's. The first fits any hand, and ends every chart."""

    def __init__(self, variant: Variant, style: Style) -> None:
        self._variant, self.high_ranks = variant, style.high_ranks
        last = Pattern(None, None, words.OTHERWISE[variant.wild_cards], (0, 0), lambda _: True)
        sections = (_Section(variant, style, wilds) for wilds in range(variant.wild_cards, -1, -1))
        self.all = [last, *(pattern for section in sections for pattern in section.patterns())]
        self._by_size = defaultdict[tuple[int | None, int, int], list[int]](list)
        for number, pattern in enumerate(self.all[1:], 1):
            self._by_size[pattern.wilds, *pattern.size].append(number)
        self._by_size |= {(wilds, wilds, 0): [0] for wilds in range(variant.wild_cards + 1)}
        self.fitting = cache(self._fitting)

    def _fitting(self, dealt_wilds: int, suited: bool, key: int) -> Fit | None:
        wild = self._variant.wild
        cards = _ranks_in(key)
        ranks = tuple(rank for rank in cards if rank != wild)
        held = Held(cards.count(wild), ranks, suited)
        sized = self._by_size[dealt_wilds, held.wilds, len(ranks)]
        numbers = tuple(number for number in sized if self.all[number].fits(held))
        return (key, numbers) if numbers else None

    def in_hand(self, hand: Sequence[Card]) -> list[Fit | None]:
        """For each hold."""
        wild = self._variant.wild
        keys = subset_sums([KEYS[card.rank] for card in hand], 0, add)
        suits = subset_sums([(card.rank != wild) << card.suit for card in hand], 0, or_)
        wilds = sum(card.rank == wild for card in hand)
        return [
            self.fitting(wilds, not it & it - 1, key) for key, it in zip(keys, suits, strict=True)
        ]


_patterns = lru_cache(2)(Patterns)


def patterns_of(table: PayTable) -> Patterns:
    variant = table.variant
    pays = {it.line: pay for it, pay in zip(variant.categories, table.per_coin, strict=True)}
    is_pair_paid = variant.pair_place is not None and table.pays[variant.pair_place]
    high = variant.high_ranks if is_pair_paid else frozenset()
    straight = pays.get("straight", 0)
    return _patterns(variant, Style(high, straight > (2 if len(high) < 2 else 5)))


def line_words(line: Sequence[Pattern]) -> Phrase:
    """Without the number of wild cards, which is the section's."""
    names = joined((it.words for it in line), words.OR)
    return joined([line[0].family or NOTHING, names, line[0].detail])
