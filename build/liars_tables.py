"""Thousands of hands of Liars Poker in step, as NumPy arrays, for the liars' fit and benchmarks.

The features and the network are those of lpoker.practice, which needs no NumPy and takes one hand
at a time. tests/lpoker/practice/test_fit.py holds the two to the same results.
"""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

import numpy as np

from lpoker.bidding import chance_of_at_least
from lpoker.game import DIGITS
from lpoker.practice import network
from lpoker.practice.features import MOST_PLAYERS, least_count
from lpoker.practice.liars import COUNTS, MOST_HELD, RAREST

Array = Any  # NumPy's, or in the fit torch's
Chance = Any
RANKS = np.arange(10)
LIAR = 10 * COUNTS  # the last of the choices, after each digit's counts
NEVER = -50.0  # the score of a call that cannot be made
_MOST = DIGITS * MOST_PLAYERS
# By the number of other players, and then by how many of a digit are needed from them.
_ODDS = np.array(
    [
        [float(chance_of_at_least(needed, DIGITS * others)) for needed in range(_MOST + 1)]
        for others in range(MOST_PLAYERS)
    ],
    np.float32,
)


class View(NamedTuple):
    """The bidding as one seat sees it, with a row for each hand."""

    digits: Array  # hand, digit, feature
    table: Array  # hand, feature
    standing: Array  # hand, digit: 1 for the digit of the standing bid


class Tables:
    """Many hands in step. Digits are numbered by rank, and seats from the leader.

    `at` is the hands that a method is to work on. A call is a count and a rank, and a count of 0
    is liar.
    """

    def __init__(self, held: Array) -> None:
        """`held` is how many of each digit there are, by hand and seat."""
        self.held = held
        hands, self.players, _ = held.shape
        self.count, self.bidder, self.passes, self.jump, self.bids = np.zeros((5, hands), int)
        self.rank, self.raised = np.full((2, hands), -1)
        self.first, self.latest = np.full((2, self.players, hands), -1)
        self.said, self.highest, self.declined, self.jumped = np.zeros(
            (4, self.players, hands, 10), np.int8
        )

    @classmethod
    def dealt(cls, players: int, hands: int, chance: Chance) -> "Tables":
        return cls(chance.multinomial(DIGITS, [0.1] * 10, (hands, players)))

    def taken(self, at: Array) -> "Tables":
        """A copy of these hands."""
        tables = copy(self)
        for name in ("held", "count", "bidder", "passes", "jump", "bids", "rank", "raised"):
            setattr(tables, name, getattr(self, name)[at])
        for name in ("first", "latest", "said", "highest", "declined", "jumped"):
            setattr(tables, name, getattr(self, name)[:, at])
        return tables

    def holding(self, at: Array, seat: int) -> tuple[Array, Array, Array]:
        """The index, into `by_holding`, of what the seat holds."""
        return np.arange(len(at))[:, None], RANKS, np.minimum(self.held[at, seat], MOST_HELD)

    def unfinished(self) -> Array:
        return np.flatnonzero(self.passes < self.players - 1)

    def lowest(self, at: Array) -> Array:
        """The lowest legal count of each digit."""
        return np.maximum(1, self.count[at, None] + (self.rank[at, None] >= RANKS))

    def start(self, at: Array) -> Array:
        """The lowest count of each digit that a hard liar considers."""
        return np.maximum(self.lowest(at), least_count(self.players))

    def odds(self, needed: Array) -> Array:
        return _ODDS[self.players - 1].take(needed, mode="clip")

    def of_others(self, values: Array, at: Array, seat: int) -> Array:
        return np.delete(values.take(at, 1), seat, 0)

    def view(self, at: Array, seat: int) -> View:
        """As lpoker.practice.features.describe has it."""
        players, start = self.players, self.start(at)
        count, passes, bids = self.count[at], self.passes[at], self.bids[at]
        said, firsts = self.of_others(self.said, at, seat), self.of_others(self.first, at, seat)
        backers = (said > 0).sum(0)
        is_standing = self.rank[at, None] == RANKS
        digits = [
            *(self.odds(start - held) for held in range(4)),
            *(self.odds(start - 2 - backers), is_standing),
            *(RANKS / 9, start == count[:, None], self.raised[at, None] == RANKS),
            *(backers / 2, np.minimum(said.sum(0), 4) / 3),
            (firsts[:, :, None] == RANKS).sum(0) / 2,
            (self.of_others(self.latest, at, seat)[:, :, None] == RANKS).sum(0) / 2,
            self.of_others(self.declined, at, seat).sum(0) / (players - 1),
            self.of_others(self.jumped, at, seat).max(0),
            1 - self.odds(self.of_others(self.highest, at, seat).max(0) - 1),
            self.first[self.bidder[at], at, None] == RANKS,
            self.said[(seat + 1) % players, at] > 0,
            self.said[seat, at] > 0,
            *(self.first[seat, at, None] == RANKS, self.latest[seat, at, None] == RANKS),
            1 - self.odds(self.highest[seat, at] - 1),
        ]
        table = [
            *(1, self.odds(count - 1), self.odds(count - 2), self.odds(count - 3)),
            *(passes / (players - 1), passes == players - 2),
            *(bids == 0, bids == 1, bids == 2, np.minimum(bids, 12) / 6),
            np.clip(self.jump[at], -1, 3) / 2,
            *((firsts < 0).sum(0) / (players - 1), self.first[seat, at] < 0, 3 / players),
        ]
        return View(side_by_side(digits), side_by_side(table), is_standing.astype(np.float32))

    def call(self, at: Array, seat: int, count: Array, rank: Array) -> None:
        passing, is_bid = at[count == 0], count > 0
        self.passes[passing] += 1
        self.declined[seat, passing, self.rank[passing]] = 1
        at, count, rank = at[is_bid], count[is_bid], rank[is_bid]
        self.jump[at] = count - self.start(at)[np.arange(len(at)), rank]
        self.raised[at] = self.rank[at]
        self.count[at], self.rank[at], self.bidder[at], self.passes[at] = count, rank, seat, 0
        self.bids[at] += 1
        self.said[seat, at, rank] += 1
        self.highest[seat, at, rank] = count
        self.jumped[seat, at, rank] |= self.jump[at] > 0
        self.first[seat, at] = np.where(self.first[seat, at] < 0, rank, self.first[seat, at])
        self.latest[seat, at] = rank

    def choose(self, at: Array, seat: int, choice: Array) -> None:
        """Make the calls that a network's choices stand for."""
        rank = choice // COUNTS % 10
        count = self.start(at)[np.arange(len(at)), rank] + choice % COUNTS
        is_liar = (choice == LIAR) | (count > DIGITS * self.players)
        self.call(at, seat, np.where(is_liar, 0, count), rank)

    def gains(self) -> Array:
        """The stakes that each seat wins, by hand."""
        is_made = self.held.sum(1)[np.arange(len(self.count)), self.rank] >= self.count
        shares = np.where(np.arange(self.players) == self.bidder[:, None], self.players - 1, -1)
        return np.where(is_made[:, None], shares, -shares)


def side_by_side(columns: Sequence[Array]) -> Array:
    """The columns along a new last axis."""
    block = np.empty((len(columns), *np.broadcast_shapes(*map(np.shape, columns))), np.float32)
    for number, column in enumerate(columns):
        block[number] = column
    return np.ascontiguousarray(np.moveaxis(block, 0, -1))


def relu(values: Array) -> Array:
    return np.maximum(values, 0, out=values)


def outputs(weights: Any, view: View, relu: Callable[[Array], Array] = relu) -> Array:
    """As lpoker.practice.network.outputs has it, in NumPy or in torch."""
    hidden = relu(view.digits @ weights.digit + (view.table @ weights.table)[:, None])
    standing = (view.standing[:, None] @ hidden)[:, 0]
    context = hidden.mean(1) @ weights.mean + standing @ weights.standing
    return relu(hidden @ weights.own + context[:, None]) @ weights.last


def as_arrays(weights: network.Weights) -> Any:
    """Each matrix with a column for each output."""
    matrices: list[Array] = [np.array(rows, np.float32).T.copy() for rows in weights]
    return network.Weights(*matrices)


def by_holding(out: Array) -> Array:
    """A network's scores for calls: by hand, digit, how many of it are held, and call."""
    return out.reshape(len(out), 10, MOST_HELD + 1, COUNTS + 1)


def call_chances(scores: Array, standing: Array) -> Array:
    """A hard liar's chance of each choice, from the scores for what it holds of each digit."""
    liar = np.where(standing.any(-1), (scores[..., COUNTS] * standing).sum(-1), NEVER)
    raises = scores[..., :COUNTS].reshape(*liar.shape, LIAR)
    scores = np.concatenate([raises, liar[..., None]], -1)
    liking = np.exp(scores - scores.max(-1, keepdims=True))
    liking *= liking >= RAREST
    return liking / liking.sum(-1, keepdims=True)


def drawn(chances: Array, chance: Chance) -> Array:
    """One choice for each row."""
    sums = chances.cumsum(1)
    return (sums < (1 - chance.random((len(sums), 1))) * sums[:, -1:]).sum(1)
