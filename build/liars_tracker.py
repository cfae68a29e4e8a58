"""A heads-up player who knows the hard liar's policy, tracks its number and looks ahead.

It keeps the exact chance of each of the 24,310 sets of eight digits that the liar may hold. To
value a bid, it works out the liar's replies on a sample of those. After a raise it assumes its own
best call, and looks no further.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial
from typing import Any

import numpy as np

from lpoker.game import DIGITS
from lpoker.practice.liars import COUNTS, MOST_HELD

from liars_tables import (
    LIAR,
    RANKS,
    Array,
    Chance,
    Tables,
    by_holding,
    call_chances,
    drawn,
    outputs,
)

Said = tuple[int, int]  # a bid's count and rank
History = tuple[Said, ...]
SAMPLE = 300  # of the liar's likely numbers, for looking ahead
_WORTH_OF_A_DIGIT = 0.3  # in stakes, roughly. Any value leaves the mean as it is.
HELD = np.arange(DIGITS + 1)
HANDS = np.array(
    [np.bincount(ranks, minlength=10) for ranks in combinations_with_replacement(RANKS, DIGITS)]
)
PRIOR = factorial(DIGITS) / 10**DIGITS / np.array([*map(factorial, HELD)])[HANDS].prod(1)


def after(histories: list[History]) -> Tables:
    """A table for each history. They are of one length."""
    tables = Tables(np.zeros((len(histories), 2, 10), int))
    for turn, bids in enumerate(zip(*histories, strict=True)):
        tables.call(tables.unfinished(), turn % 2, *np.array(bids).T)
    return tables


def lowest(history: History) -> Array:
    count, rank = history[-1] if history else (1, -1)
    return count + (rank >= RANKS)


def bid_of(history: History, choice: int) -> Said:
    rank, more = divmod(choice, COUNTS)
    return int(lowest(history)[rank]) + more, rank


def value_of_bids(tails: Array, counts: Array, held: Array) -> Array:
    """What a bid of each digit wins if it is called.

    `tails[..., rank, k]` is the weight of the liar's numbers that hold at least k of a digit.
    """
    needed = np.clip(counts - held, 0, DIGITS + 1)
    return 2 * np.take_along_axis(tails, needed[..., None], -1)[..., 0] - tails[..., 0]


def value_of_last_bid(history: History, held: Array, tails: Array) -> float:
    count, rank = history[-1]
    return float(value_of_bids(tails, np.array(count), held)[rank] / tails[0, 0])


def tails_of(weights: Array, hands: Array) -> Array:
    at_least = hands[:, :, None] >= np.arange(DIGITS + 2)
    sums = weights.astype(np.float32) @ at_least.reshape(len(hands), -1).astype(np.float32)
    return sums.reshape(*weights.shape[:-1], 10, DIGITS + 2)


class Tracker:
    def __init__(self, weights: Any, chance: Chance, hope: float) -> None:
        """`hope` is the most that it expects from a further bid: with -1 it plans on liar."""
        self._weights, self._chance, self._hope = weights, chance, hope
        self._belief, self._outlook = cache(self._belief_after), cache(self._outlook_after)
        self._chances = lru_cache(200)(self._exact_chances)

    def liars_chances(self, histories: list[History], hands: Array) -> Array:
        """By history, hand and choice."""
        tables = after(histories)
        view = tables.view(tables.unfinished(), len(histories[0]) % 2)
        scores = by_holding(outputs(self._weights, view)).reshape(len(histories), -1, COUNTS + 1)
        rows = RANKS * (MOST_HELD + 1) + np.minimum(hands, MOST_HELD)
        return call_chances(scores.take(rows, 1), view.standing[:, None])

    def _belief_after(self, history: History) -> tuple[Array, Array, Array]:
        """The rows of HANDS that the liar may hold after its bid, their chances and their tails."""
        rows, weights = np.arange(len(HANDS)), PRIOR
        if history:
            before, (count, rank) = history[:-1], history[-1]
            rows, weights, _ = self._belief(history[:-2])
            chances = self._chances(before, history[:-2])
            weights = weights * chances[:, rank * COUNTS + count - lowest(before)[rank]]
            rows, weights = rows[weights > 0], weights[weights > 0] / weights.sum()
        return rows, weights, tails_of(weights, HANDS[rows])

    def _exact_chances(self, history: History, known: History) -> Array:
        return self.liars_chances([history], HANDS[self._belief(known)[0]])[0]

    def _outlook_after(self, history: History) -> tuple[list[Said], Array]:
        """The bids to consider, and for each bid and reply, the tails of the liar's numbers."""
        rows, weights, _ = self._belief(history)
        marks = (np.arange(SAMPLE) + self._chance.random()) / SAMPLE
        picked, times = np.unique(weights.cumsum().searchsorted(marks), return_counts=True)
        hands = HANDS[rows.take(picked, mode="clip")]
        bids = [bid_of(history, choice) for choice in range(LIAR)]
        replies = self.liars_chances([(*history, bid) for bid in bids], hands)
        return bids, tails_of(replies.transpose(0, 2, 1) * (times / SAMPLE), hands)

    def call(self, history: History, held: Array) -> tuple[Said | None, Array]:
        """Its call, and what it then expects to win after each of the liar's choices."""
        bids, tails = self._outlook(history)
        counts, ranks = np.array(bids).T
        choices = np.arange(LIAR)
        called = value_of_bids(tails[:, LIAR], counts[:, None], held)[choices, ranks]
        raised = tails[:, :LIAR]
        raised_to = (counts[:, None] + (ranks[:, None] >= ranks) + choices % COUNTS)[..., None]
        doubting = -value_of_bids(raised, raised_to, held)[:, choices, ranks]
        raising = value_of_bids(raised, raised_to + (ranks[:, None] >= RANKS), held).max(-1)
        answering = np.maximum(doubting, np.minimum(raising, self._hope * raised[:, :, 0, 0]))
        values = np.column_stack([answering, called])
        best = values.sum(1).argmax()
        if history and self._value_of_liar(history, held) >= values[best].sum():
            return None, None
        return bids[best], values[best] / np.maximum(tails[best, :, 0, 0], 1e-9)

    def _value_of_liar(self, history: History, held: Array) -> float:
        return -value_of_last_bid(history, held, self._belief(history)[2])

    def play(self, mine: Array, its: Array, is_leader: bool) -> tuple[float, float, bool]:
        """One hand: the stakes that it wins, the part of them that was luck, and if it bid last.

        Luck is how far each of the liar's replies, and then the count, beat what was to be expected
        by the exact chances. It averages zero, so taking it away leaves the mean with less noise.
        """
        history: History = ()
        luck = 0.0
        while True:
            if history or is_leader:
                bid, values = self.call(history, mine)
                if not bid:
                    expected = self._value_of_liar(history, mine)
                    break
                history += (bid,)
            choice = int(drawn(self.liars_chances([history], its[None])[0], self._chance)[0])
            if history:
                rows, weights, _ = self._belief(history[:-1])
                chances = self._chances(history, history[:-1])
                luck += values[choice] - weights @ chances @ values
                if choice == LIAR:
                    tails = tails_of(weights * chances[:, LIAR], HANDS[rows])
                    expected = value_of_last_bid(history, mine, tails)
                    break
            history += (bid_of(history, choice),)
        count, rank = history[-1]
        gain = 1 if (mine[rank] + its[rank] >= count) == bool(bid) else -1
        return gain, luck + gain - expected, bool(bid)

    def takings(self, hands: int) -> Array:
        """Hand by hand, less luck, where the last bidder leads."""
        deals = self._chance.multinomial(DIGITS, [0.1] * 10, (hands, 2))
        gains, is_leader = np.zeros(hands), True
        for number, (mine, its) in enumerate(deals):
            gain, luck, is_leader = self.play(mine, its, is_leader)
            gains[number] = gain - luck
        # A long run of one digit is luck too.
        longest = deals[:, 0].max(1) - PRIOR @ HANDS.max(1)
        return gains - _WORTH_OF_A_DIGIT * longest
