"""The games, as data: what is wild, and which hands pay, in order of precedence."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import comb, lcm

from proker.poker.categories import Category, category
from proker.poker.floor import FLOOR, Listing
from proker.poker.hands import DEUCES, STRAIGHTS, Pays
from shared.cards import ACE, DECK, Card


class _Joker(Card):
    corner = label = property(lambda _: "Jk")
    glyph = property(lambda _: "☺")

    def __str__(self) -> str:
        return "Jk"


JOKER = _Joker(ACE + 1, 0)
WILD_RANKS = {"": 0, "deuces": DEUCES, "joker": JOKER.rank}
OWN_GAME = "glass"  # the name of any that a player defined


class Variant:
    """A game. Its hands are read from their words on first use, so a long list costs nothing."""

    def __init__(self, name: str, listing: Listing) -> None:
        self.name, self.listing = name, listing
        self.title = listing.title  # as on the machine, in any language
        self.wild = WILD_RANKS[listing.wild]  # the rank that is wild, if any is
        self._hash = hash(listing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.listing == other.listing

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"GAMES[{self.name!r}]" if self.is_built_in else f"Variant{self.name, self.listing}"

    @property
    def is_built_in(self) -> bool:
        return self.name != OWN_GAME

    @property
    def full_title(self) -> str:
        return ", ".join(filter(None, (self.title, self.listing.subtitle)))

    @cached_property
    def _rows(self) -> list[list[str]]:
        """Each hand's words, and its pay."""
        return [row.rsplit(" ", 1) for row in self.listing.hands.split(", ")]

    @cached_property
    def categories(self) -> tuple[Category, ...]:
        found = tuple(filter(None, (category(line, self.wild) for line, _ in self._rows)))
        if len(found) < len(self._rows):
            raise ValueError(f"{self.title} has a hand that is unknown")
        return found

    @cached_property
    def blanks(self) -> list[int]:
        """The places of the pays that differ from table to table."""
        return [place for place, (_, pay) in enumerate(self._rows) if pay == "?"]

    @cached_property
    def tables(self) -> dict[str, Pays]:
        """The published ones by name, the usual one first: the pays for each coin of a full bet."""
        tables = self.listing.tables.split()
        return {re.sub(r"\[.*?\]", "", it): self._filled_with(it) for it in tables}

    def _filled_with(self, table: str) -> Pays:
        numbers = iter(re.findall(r"\d+", table))
        return tuple(int(next(numbers) if pay == "?" else pay) for _, pay in self._rows)

    @cached_property
    def usual_pays(self) -> Pays:
        return self._filled_with(self.listing.tables)

    def table_name(self, per_coin: Sequence[Fraction]) -> str:
        """The published name if there is one, or else all the pays that names are made from."""
        telling = [place for place in self.blanks if place]  # a royal may have a meter
        for name, pays in self.tables.items():
            if all(pays[place] == per_coin[place] for place in telling):
                return name
        return "/".join(f"{float(per_coin[place]):.7g}" for place in telling)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return (*DECK, JOKER) if self.wild == JOKER.rank else DECK

    @cached_property
    def common_draws(self) -> int:
        """A multiple of any hold's number of draws. Means are whole over it, so ties are exact."""
        return lcm(*(comb(len(self.deck) - 5, drawn) for drawn in range(6)))

    @cached_property
    def wild_cards(self) -> int:
        return sum(card.rank == self.wild for card in self.deck)

    @cached_property
    def pair_place(self) -> int | None:
        """Where the single pair is among the categories, if it is there."""
        pairs = (n for n, it in enumerate(self.categories) if (it.alike, it.second) == (2, 0))
        return next(pairs, None)

    @cached_property
    def high_ranks(self) -> frozenset[int]:
        """Those whose pair is among the categories."""
        if self.pair_place is None:
            return frozenset()
        return self.categories[self.pair_place].ranks - {self.wild}

    def category(self, groups: Mapping[int, int], wilds: int, suited: bool, run: bool) -> int:
        """The first that fits so many of each natural rank. One past the last is nothing."""
        fitting = (n for n, it in enumerate(self.categories) if it.fits(groups, wilds, suited, run))
        return next(fitting, len(self.categories))

    def category_of(self, hand: Sequence[Card]) -> int:
        naturals = [card for card in hand if card.rank != self.wild]
        groups = Counter(card.rank for card in naturals)
        is_run = len(groups) == len(naturals) and any(groups.keys() <= run for run in STRAIGHTS)
        is_suited = len({card.suit for card in naturals}) == 1
        return self.category(groups, len(hand) - len(naturals), is_suited, is_run)


GAMES = {name: Variant(name, listing) for name, listing in FLOOR.items()}
JACKS = GAMES["jacks"]
