"""Thousands of hands of Liars Poker in step, as NumPy arrays, for fit_liars.py."""

from typing import Any

import numpy as np

from lpoker.bidding import chance_of_at_least
from lpoker.practice import judgement

Array = Any
Chance = Any
SIGNS = 28
MOST = 64
# By the number of players, and then by how many are needed from the others, from -MOST.
TAIL = np.array(
    [
        [float(chance_of_at_least(k, 8 * max(0, n - 1))) for k in range(-MOST, MOST)]
        for n in range(7)
    ],
    np.float32,
)
RANKS = np.arange(10)


class Tables:
    """Many hands in step. Digits are numbered by rank, and seats from the leader."""

    def __init__(self, players: int, hands: int, chance: Chance) -> None:
        self.n, self._chance = players, chance
        self.held = chance.multinomial(8, [0.1] * 10, (hands, players))
        self.count, self.rank, self.bidder, self.passes, self.jump, self.bids = np.zeros(
            (6, hands), int
        )
        self.said = np.zeros((hands, players, 10), int)
        self.first, self.latest = np.full((2, hands, players), -1)
        self.declined = np.zeros((hands, players, 10), int)

    def lowest(self, at: Array) -> Array:
        return np.maximum(1, self.count[at, None] + (self.rank[at, None] >= RANKS))

    def odds(self, needed: Array) -> Array:
        return TAIL[self.n][np.clip(needed, -MOST, MOST - 1) + MOST]

    def view(self, at: Array, seat: int) -> tuple[Array, Array]:
        """As lpoker.practice.judgement.signs has it, with each digit's first count."""
        n, others = self.n, [other for other in range(self.n) if other != seat]
        held, said, has_bid = (
            self.held[at, seat],
            self.said[at][:, others],
            self.count[at, None] > 0,
        )
        start = np.maximum(self.lowest(at), judgement.least_count(n))
        is_standing = (self.rank[at, None] == RANKS) & has_bid
        backers = (said > 0).sum(1)

        def of_standing(values: Array) -> Array:
            return (values * is_standing).sum(1, keepdims=True)

        needed, short = start - held, self.count[at, None] - of_standing(held)
        bidder_first = self.first[at, self.bidder[at]][:, None]
        columns = [
            *(held / 3, held == 0, held >= 2, held >= 3),
            *(self.odds(needed), self.odds(needed + 1), self.odds(needed - backers)),
            *(is_standing, RANKS / 9, start == self.count[at, None]),
            *(backers / 2, np.minimum(said.sum(1), 4) / 3, self.said[at, seat] > 0),
            (self.first[at][:, others, None] == RANKS).sum(1) / 2,
            (self.latest[at][:, others, None] == RANKS).sum(1) / 2,
            (self.declined[at][:, others] > 0).sum(1) / (n - 1),
            *((bidder_first == RANKS) & has_bid, self.latest[at, seat, None] == RANKS),
            *(
                has_bid,
                self.odds(short) * has_bid,
                self.odds(short - of_standing(backers)) * has_bid,
            ),
            self.odds(self.count[at, None] - 2),
            *(self.passes[at, None] / (n - 1), self.passes[at, None] == n - 2),
            *(np.minimum(self.bids[at, None], 8) / 6, np.minimum(self.jump[at, None], 3) / 2),
            *((self.first[at][:, others] < 0).sum(1, keepdims=True) / (n - 1), np.array(3 / n)),
        ]
        signs = np.empty((len(at), 10, SIGNS), np.float32)
        for number, column in enumerate(columns):
            signs[:, :, number] = column
        return signs, start

    def simple_call(self, at: Array, seat: int, ways: Array) -> tuple[Array, Array]:
        """A count and a rank, with a count of 0 for liar. `ways` has a row for each hand."""
        nerve, trust, bluff, leap, need, whim, loyalty, lead = (ways[:, [k]] for k in range(8))
        others, chance = [other for other in range(self.n) if other != seat], self._chance
        held, rows, lowest = self.held[at, seat], np.arange(len(at)), self.lowest(at)
        backers = (self.said[at][:, others] > 0).sum(1)
        needed = lowest - held - trust * backers

        def odds(needed: Array) -> Array:
            whole, part = np.floor(needed).astype(int), needed % 1
            return self.odds(whole) * (1 - part) + self.odds(whole + 1) * part

        luck, is_new = chance.random((3, len(at), 1)), self.first[at, seat, None] < 0
        liking = (
            odds(needed)
            + loyalty * (self.rank[at, None] == RANKS)
            + 1e-4 * chance.random(held.shape)
        )
        rank = np.where(
            (luck[0] < bluff) & is_new, -held + chance.random(held.shape), liking
        ).argmax(1)
        rank = np.where(luck[1, :, 0] < whim[:, 0], chance.integers(10, size=len(at)), rank)
        best, count = needed[rows, rank][:, None], lowest[rows, rank]
        count += (odds(best + np.arange(1, 9)) > leap).sum(1)
        standing = self.count[at] - (held + trust * backers)[rows, self.rank[at]]
        bids = ((odds(best) > nerve) & (odds(standing[:, None]) >= need)) | (luck[2] < whim)
        bids |= (luck[0] < bluff) & is_new & (odds(best) > nerve - 0.3)
        count = np.where(
            self.count[at] == 0, np.maximum(count, lead[:, 0].astype(int)), count * bids[:, 0]
        )
        return np.where(count > 8 * self.n, 0, count), rank

    def call(self, at: Array, seat: int, count: Array, rank: Array) -> None:
        passing, bidding, rank, count = (
            at[count == 0],
            at[count > 0],
            rank[count > 0],
            count[count > 0],
        )
        self.passes[passing] += 1
        self.declined[passing, seat, self.rank[passing]] += 1
        self.jump[bidding] = count - self.lowest(bidding)[np.arange(len(bidding)), rank]
        self.count[bidding], self.rank[bidding], self.bidder[bidding] = count, rank, seat
        self.passes[bidding] = 0
        self.bids[bidding] += 1
        self.said[bidding, seat, rank] += 1
        self.first[bidding, seat] = np.where(
            self.first[bidding, seat] < 0, rank, self.first[bidding, seat]
        )
        self.latest[bidding, seat] = rank

    def gains(self) -> Array:
        made = self.held.sum(1)[np.arange(len(self.count)), self.rank] >= self.count
        shares = np.where(np.arange(self.n) == self.bidder[:, None], self.n - 1, -1)
        return shares * np.where(made, 1, -1)[:, None]


def random_ways(count: int, players: int, chance: Chance) -> Array:
    def sometimes(share: float, lowest: float, highest: float, usual: float) -> Array:
        return np.where(chance.random(count) < share, chance.uniform(lowest, highest, count), usual)

    columns = (
        *(sometimes(0.93, 0.05, 0.9, 2), sometimes(0.7, -0.7, 1.8, 0), sometimes(0.5, 0.3, 1.3, 0)),
        *(sometimes(0.4, 0.2, 0.9, 2), sometimes(0.4, 0.1, 0.8, 0), sometimes(0.2, 0, 0.3, 0)),
        *(sometimes(0.3, -0.3, 0.5, 0), sometimes(0.3, 1, players + 4, 1)),
    )
    return np.stack(columns, 1)


ODDS_PLAYER = np.array([0.5, 0, 0, 2, 0, 0, 0, 1])
