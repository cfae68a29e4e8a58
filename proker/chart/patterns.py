"""The holds that players have names for, such as "low pair" or "4 to a flush"."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import add, or_
from typing import NamedTuple

from proker.poker.categories import Category
from proker.poker.hands import ROYAL
from proker.poker.variants import Variant
from proker.solver.subsets import subset_sums
from proker.solver.tallies import KEYS
from proker.words.phrase import Phrase
from shared.cards import ACE, RANKS, Card

Fit = tuple[int, tuple[int, ...]]  # a hold's standing among those that fit a pattern; its patterns

_NO_WORDS = Phrase("", "")


class Held(NamedTuple):
    """All that a pattern looks at."""

    dealt_wilds: int
    wilds: int
    ranks: tuple[int, ...]  # of the other cards, highest first
    suited: bool


class Pattern(NamedTuple):
    wilds: int | None  # in the hand that was dealt; None for any number
    head: Phrase  # patterns with the same head can share a line
    words: Phrase
    fits: Callable[[Held], object]

    @property
    def name(self) -> str:
        return f"{self.wilds}|{self.head.english}|{self.words.english}"


def _say(english: str, french: str = "") -> Phrase:
    return Phrase(english, french or english)


def _letters(ranks: Sequence[int]) -> str:
    return "-".join(Card(rank, 0).corner for rank in sorted(ranks, reverse=True))


def span(ranks: frozenset[int]) -> Phrase:
    """Such as J-A. The aces go with the 2s if they are not with the kings."""
    is_ace_low = ACE in ranks and 2 in ranks and 13 not in ranks
    order = sorted(ranks, key=lambda rank: 1 if rank == ACE and is_ace_low else rank)
    first, last = (Card(rank, 0).corner for rank in (order[0], order[-1]))
    return _say(first) if first == last else _say(f"{first} to {last}", f"{first} à {last}")


@cache
def gaps(ranks: tuple[int, ...]) -> int:
    """Ranks that are missing between the cards, where there is less room near an ace."""
    if not ranks or len(set(ranks)) < len(ranks):
        return 0
    readings = (ranks, [1 if rank == ACE else rank for rank in ranks])
    return min(max(5, *it) - min(10, *it) + 1 - len(it) for it in readings)


def _may_run(held: Held) -> bool:
    return len(set(held.ranks)) == len(held.ranks) and gaps(held.ranks) + len(held.ranks) <= 5


def _takes_five(category: Category) -> bool:
    is_kicked = len(category.kickers) < len(RANKS)
    return (
        category.run
        or category.suited
        or category.different == 2
        or category.alike == 5
        or is_kicked
    )


class _Section:
    """The patterns for hands that were dealt so many wild cards. The more general come first."""

    def __init__(self, variant: Variant, wilds: int) -> None:
        self._variant, self._wilds, self._high = variant, wilds, variant.high_ranks
        self._naturals = frozenset(RANKS) - {variant.wild}
        named = {it.ranks & self._naturals for it in variant.categories if it.alike > 2}
        self._bonus_ranks = sorted(named - {self._naturals}, key=max, reverse=True)

    def patterns(self) -> Iterator[Pattern]:
        yield from self._made_hands()
        if not self._wilds:
            yield from self._pairs()
        for size in range(4, self._wilds + 1, -1):
            yield from self._draws(size)
        for size in (4, 3) if self._wilds else ():
            head = _say(f"{size} to a natural royal", f"{size} cartes à la royale naturelle")
            words = _say("with no wild card held", "sans garder de joker")
            if size + self._wilds <= 5:
                yield self._one(head, words, size, lambda it: it.suited and {*it.ranks} <= ROYAL, 0)
        if self._wilds < 4:
            yield from self._single_cards()

    def _one(
        self,
        head: Phrase,
        words: Phrase,
        size: int,
        test: Callable[[Held], object],
        wilds: int = -1,
    ) -> Pattern:
        """`size` counts the wild cards, which are all held unless `wilds` says otherwise."""
        wilds = self._wilds if wilds < 0 else wilds
        return Pattern(
            self._wilds,
            head,
            words,
            lambda it: it.wilds == wilds and it.wilds + len(it.ranks) == size and test(it),
        )

    def _alike(self, head: Phrase, words: Phrase, size: int, ranks: frozenset[int]) -> Pattern:
        return self._one(head, words, size, lambda it: it.ranks[0] == it.ranks[-1] in ranks)

    def _made_hands(self) -> Iterator[Pattern]:
        variant = self._variant

        def is_a(number: int) -> Callable[[Held], bool]:
            def test(it: Held) -> bool:
                groups = {rank: it.ranks.count(rank) for rank in it.ranks}
                return variant.category(groups, it.wilds, it.suited, _may_run(it)) == number

            return test

        def three_with(kicked: Category) -> Callable[[Held], bool]:
            return lambda it: any(
                it.ranks.count(rank) == 3 and {*it.ranks} - {rank} <= kicked.kickers
                for rank in kicked.ranks
            )

        for number, category in enumerate(variant.categories):
            if _takes_five(category):
                words = Phrase(*(it[0].lower() + it[1:] for it in category.words))
                yield self._one(_NO_WORDS, words, 5, is_a(number))
            if category.alike == 4 and _takes_five(category):
                three, kicker = span(category.ranks), span(category.kickers)
                words = _say(
                    f"three of a kind ({three[0]}) with a kicker ({kicker[0]})",
                    f"brelan ({three[1]}) plus une carte ({kicker[1]})",
                )
                yield self._one(_NO_WORDS, words, 4, three_with(category))
        for size, name in (
            (4, _say("four of a kind", "carré")),
            (3, _say("three of a kind", "brelan")),
        ):
            for ranks in [self._naturals, *self._bonus_ranks] if size > self._wilds + 1 else []:
                which = (f"{a} ({b})" for a, b in zip(name, span(ranks), strict=True))
                yield self._alike(
                    _NO_WORDS, name if ranks == self._naturals else Phrase(*which), size, ranks
                )
        if not self._wilds:
            words = _say("two pair", "deux paires")
            yield self._one(
                _NO_WORDS,
                words,
                4,
                lambda it: it.ranks[0] == it.ranks[1] > it.ranks[2] == it.ranks[3],
            )

    def _pairs(self) -> Iterator[Pattern]:
        head, low = _say("one pair", "une paire"), self._naturals - self._high
        if self._high:
            for name, ranks in (
                (_say("high pair", "paire haute"), self._high),
                (_say("low pair", "paire basse"), low),
            ):
                words = Phrase(*(f"{a} ({b})" for a, b in zip(name, span(ranks), strict=True)))
                yield self._alike(words, _NO_WORDS, 2, ranks)
        yield self._alike(head, _NO_WORDS, 2, self._naturals)
        for ranks in self._bonus_ranks + [frozenset({rank}) for rank in range(11, ACE)]:
            yield self._alike(head, span(ranks), 2, ranks)

    def _draws(self, size: int) -> Iterator[Pattern]:
        naturals = size - self._wilds

        def to(english: str, french: str) -> Phrase:
            return _say(f"{size} to a {english}", f"{size} cartes à la {french}")

        def both(
            first: Callable[[Held], object], second: Callable[[Held], object]
        ) -> Callable[[Held], object]:
            return lambda it: first(it) and second(it)

        def is_suited(it: Held) -> bool:
            return it.suited

        for words, test in self._royal_ranks(naturals):
            yield self._one(to("royal flush", "quinte royale"), words, size, both(is_suited, test))
        for words, test in self._runs(naturals, 5 - naturals):
            yield self._one(
                to("straight flush", "quinte flush"), words, size, both(is_suited, test)
            )
        for words, test in self._high_cards(naturals):
            yield self._one(to("flush", "couleur"), words, size, both(is_suited, test))
        for words, test in self._runs(naturals, {4: 5 - naturals, 3: 1}.get(size, -1)):
            yield self._one(to("straight", "suite"), words, size, test)
        if self._high:
            head = _say(f"{naturals} cards of any suits", f"{naturals} cartes dépareillées")
            for words, test in list(self._royal_ranks(naturals))[4:] if naturals < 4 else []:
                yield self._one(head, words, size, test)
            for suited, head in (
                (
                    True,
                    _say(f"{naturals} suited high cards", f"{naturals} cartes hautes assorties"),
                ),
                (False, _say(f"{naturals} high cards", f"{naturals} cartes hautes")),
            ):

                def is_high(it: Held, suited: bool = suited) -> bool:
                    return it.suited >= suited and len(self._high & {*it.ranks}) == len(it.ranks)

                if naturals == 2:
                    yield self._one(head, _NO_WORDS, size, is_high)

    def _royal_ranks(self, count: int) -> Iterator[tuple[Phrase, Callable[[Held], object]]]:
        def among(ranks: frozenset[int]) -> Callable[[Held], bool]:
            return lambda it: len(ranks & {*it.ranks}) == count

        yield _NO_WORDS, among(ROYAL)
        yield _say("without an ace", "sans as"), among(ROYAL - {ACE})
        yield _say("without a 10", "sans 10"), among(ROYAL - {10})
        yield _say("queen high or less", "dame au plus"), among(ROYAL - {13, ACE})
        for ranks in combinations(sorted(ROYAL), count):
            yield _say(_letters(ranks)), among(frozenset(ranks))

    def _high_cards(self, most: int) -> Iterator[tuple[Phrase, Callable[[Held], object]]]:
        def at_least(count: int) -> Callable[[Held], bool]:
            return lambda it: len(self._high & {*it.ranks}) >= count

        yield _NO_WORDS, at_least(0)
        for count in range(1, min(most, len(self._high)) + 1):
            least = f"{count}{'+' * (count < most)}"
            yield _say(f"{least} high", f"{least} haute{'s' * (count > 1)}"), at_least(count)

    def _runs(
        self, count: int, most_gaps: int
    ) -> Iterator[tuple[Phrase, Callable[[Held], object]]]:
        def run(most: int, other: Callable[[Held], object]) -> Callable[[Held], object]:
            return lambda it: _may_run(it) and gaps(it.ranks) <= most and other(it)

        def from_rank(lowest: int) -> Callable[[Held], bool]:
            return lambda it: it.ranks[-1] >= (max(6, lowest) if ACE in it.ranks else lowest)

        def gaps_beyond_high_cards(most: int) -> Callable[[Held], bool]:
            return lambda it: gaps(it.ranks) <= len(self._high & {*it.ranks}) + most

        kinds = list(self._high_cards(count))
        if self._variant.wild:
            kinds.append((_say("no ace", "sans as"), lambda it: ACE not in it.ranks))
        if not self._high:
            kinds += [
                (_say(f"nothing below {n}", f"rien sous le {n}"), from_rank(n)) for n in (4, 5, 6)
            ]
        for most in range(most_gaps, -1, -1):
            room = (
                _say(f"0-{most} gaps", f"0-{most} trous") if most else _say("no gap", "sans trou")
            )
            if most + count == 5:
                room = _NO_WORDS
            elif count == 4:
                room = _say("open-ended", "ouverte")
            for words, test in kinds:
                joined = (
                    joint.join(filter(None, both))
                    for joint, *both in zip((" and ", " et "), room, words, strict=True)
                )
                yield Phrase(*joined), run(most, test)
        if self._high and most_gaps == 2:
            words = _say("no more gaps than high cards", "pas plus de trous que de hautes")
            yield words, run(2, gaps_beyond_high_cards(0))
            words = _say(
                "at most 1 more gap than high cards", "au plus 1 trou de plus que de hautes"
            )
            yield words, run(2, gaps_beyond_high_cards(1))

    def _single_cards(self) -> Iterator[Pattern]:
        size = self._wilds + 1
        head = (
            _say("one other card", "une autre carte")
            if self._wilds
            else _say("one card", "une carte")
        )
        if self._high:
            yield self._alike(_say("one high card", "une carte haute"), _NO_WORDS, size, self._high)
        middle = [frozenset(range(5, 11)), frozenset(range(5, 9))] * bool(self._high)
        for ranks in dict.fromkeys(
            middle + self._bonus_ranks + [frozenset({rank}) for rank in sorted(ROYAL)]
        ):
            yield self._alike(head, span(ranks), size, ranks)


class Patterns:
    """All of one game's. The first fits any hand, and ends every chart."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        words = {
            0: _say("anything else: draw five", "sinon : tirez cinq cartes"),
            1: _say(
                "anything else: the joker alone, or draw five",
                "sinon : le joker seul, ou tirez cinq cartes",
            ),
            4: _say(
                "anything else: the deuces alone, or draw five",
                "sinon : les 2 seuls, ou tirez cinq cartes",
            ),
        }[variant.wild_cards]
        last = Pattern(
            None, words, _NO_WORDS, lambda it: not it.ranks and it.wilds == it.dealt_wilds
        )
        sections = (_Section(variant, wilds) for wilds in range(variant.wild_cards, -1, -1))
        self.all = [last, *(pattern for section in sections for pattern in section.patterns())]
        self.fitting = cache(self._fitting)

    def _fitting(self, dealt_wilds: int, suited: bool, key: int) -> Fit | None:
        wild = self._variant.wild
        cards = [rank for rank in reversed(KEYS) for _ in range(key // KEYS[rank] & 7)]
        ranks = tuple(rank for rank in cards if rank != wild)
        held = Held(dealt_wilds, cards.count(wild), ranks, suited)
        numbers = tuple(
            number
            for number, pattern in enumerate(self.all)
            if pattern.wilds in (None, dealt_wilds) and pattern.fits(held)
        )
        high = sum(rank in self._variant.high_ranks for rank in ranks)
        # Fewer gaps, then more high cards, then higher cards, then one suit.
        standing = 2 * ((8 * (16 - gaps(ranks)) + high << 48) + key) + suited
        return (standing, numbers) if numbers else None

    def in_hand(self, hand: Sequence[Card]) -> list[Fit | None]:
        """For each hold."""
        wild = self._variant.wild
        keys = subset_sums([KEYS[card.rank] for card in hand], 0, add)
        suits = subset_sums([(card.rank != wild) << card.suit for card in hand], 0, or_)
        wilds = sum(card.rank == wild for card in hand)
        return [
            self.fitting(wilds, not it & it - 1, key) for key, it in zip(keys, suits, strict=True)
        ]


@lru_cache(2)
def patterns_of(variant: Variant) -> Patterns:
    return Patterns(variant)


def line_words(line: Sequence[Pattern]) -> Phrase:
    """Without the number of wild cards, which is the section's."""

    def words(french: bool) -> str:
        rest = ("any other", "toute autre")[french] * (len(line) > 1)
        kinds = ", ".join(pattern.words[french] or rest for pattern in line)
        return (": ", " : ")[french].join(filter(None, (line[0].head[french], kinds)))

    return Phrase(words(False), words(True))
