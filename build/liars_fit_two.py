"""Fits the heads-up liar by lowering what a best responder wins from it: exploitability descent.

The responder knows the liar's present policy. Both players are ranges, that is, samples of numbers
with a weight for each. At its turn the responder values every call for every number, by the liar's
exact replies and an estimate of what follows a raise. One line of bidding is then drawn and played
on, and its value replaces that estimate. All of this is differentiable in the liar's weights.
"""

from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
import torch
from liars_networks import (
    CALL_OUTPUTS,
    DIGIT_FEATURES,
    TABLE_FEATURES,
    Learner,
    call_scores,
    in_torch,
    new_weights,
    progress,
    summed,
)

from lpoker.game import DIGITS
from lpoker.practice.liars import COUNTS, MOST_HELD

from liars_tables import LIAR, NEVER, RANKS, Array, Chance, Tables

# For the responder as leader and as follower: how many lines of bidding reach each of its turns.
LINES = ((1, 5, 2, 1), (6, 3, 1))
LIARS_NUMBERS, RESPONDERS_NUMBERS = 1000, 56
WHIM = 0.03  # how often the responder makes any call, so that the liar meets odd ones too
# The most that the responder expects from a further bid of its own. A safe bid is only raised, so
# no one figure is right, and each round takes the next. With None it plays as an easy liar.
HOPES = (-1.0, 0.3, 0.0, 1.0, -0.3, 0.15, None)
HELD = torch.arange(MOST_HELD + 1)
BIDS = torch.arange(LIAR)
RANK_OF, MORE_OF = BIDS // COUNTS, BIDS % COUNTS
_COUNTS = torch.arange(2 * MOST_HELD + 2)  # the last of which always fails
# By a bid's count, and how many of its digit each player holds: what the bidder wins if called.
_PAYOFF = torch.where(HELD[:, None] + HELD >= _COUNTS[:, None, None], 1.0, -1.0)
_TINY = 1e-12


class Replies(NamedTuple):
    """The liar's turn at some tables. A number's chance of a call is `liking` over its `total`."""

    liking: Array  # table, digit, how many of it are held, count or liar
    total: Array  # table, number
    raises: Array  # table, choice, how many of its digit are held: the weight of the numbers
    doubts: Array  # table, how many of the standing digit are held: likewise
    entropy: Array  # table


class Round:
    """One sample of each player's numbers, and the lines of bidding played with them."""

    def __init__(self, weights: Any, softness: float, hope: float | None, chance: Chance) -> None:
        """The softer the responder, the more often it makes a call that is nearly its best."""
        self._weights, self._softness, self._chance = weights, softness, chance
        self._is_easy, self._hope = hope is None, hope or 0.0
        self._its, self._mine = self._dealt(LIARS_NUMBERS), self._dealt(RESPONDERS_NUMBERS)
        self._holds = (self._its[..., None] == HELD).flatten(1).float()  # number, digit and held

    def _dealt(self, numbers: int) -> Array:
        held = self._chance.multinomial(DIGITS, [0.1] * 10, numbers)
        return torch.from_numpy(held).clamp(max=MOST_HELD)

    def play(self, seat: int) -> tuple[Array, Array]:
        """The stakes that the responder wins a hand in this seat, and the liar's entropy."""
        tables = Tables(np.zeros((1, 2, 10), int))
        its = torch.full((1, LIARS_NUMBERS), 1 / LIARS_NUMBERS)  # by line, each summing to 1
        mine = torch.full(
            (1, RESPONDERS_NUMBERS), 1 / RESPONDERS_NUMBERS
        )  # and in all to 1 or less
        gain = entropy = torch.zeros(())
        if seat:
            replies = self._replies(tables, 0, its)
            rows, raises, shares = self._draw(replies.raises.sum(2), LINES[seat][0])
            its = self._after_raises(its[rows], replies, rows, raises)
            mine, entropy = mine * shares[:, None], replies.entropy[0]
            tables = branches(tables, rows, 0, raises)
        for next_lines in (*LINES[seat][1:], 0):
            lines = len(its)
            bids = BIDS.repeat(lines)
            children = branches(tables, torch.arange(lines).repeat_interleave(LIAR), seat, bids)
            replies = self._replies(children, 1 - seat, its)
            values, estimates = self._values(tables, children, replies, its)
            chances = self._responders_chances(tables, values.detach())
            is_legal = values > NEVER
            reach = mine[..., None] * ((1 - WHIM) * chances + WHIM * is_legal / (LIAR + 1))
            reached = reach[..., :LIAR].sum(1).flatten()
            gain, entropy = gain + (reach * values).sum(), entropy + reached @ replies.entropy
            if next_lines:
                raise_chances = replies.raises.sum(2).detach()
                rows, raises, shares = self._draw(reached[:, None] * raise_chances, next_lines)
                line, bid = rows // LIAR, rows % LIAR
                mine = reach[line, :, bid] * (shares / reached[rows])[:, None]
                estimate = estimates[line, :, bid, raises] / raise_chances[rows, raises, None]
                gain = gain - (mine * estimate).sum()
                its = self._after_raises(its[line], replies, rows, raises)
                tables = branches(children, rows, 1 - seat, raises)
        return gain, entropy

    def _responders_chances(self, tables: Tables, values: Array) -> Array:
        if not self._is_easy:
            return (values / self._softness).softmax(2)
        lowest = torch.from_numpy(tables.lowest(np.arange(len(values))))
        needed, rank = (lowest[:, None] - self._mine).clamp(min=0).min(2)
        return torch.eye(LIAR + 1)[torch.where(needed <= 1, rank * COUNTS, LIAR)]

    def _draw(self, chances: Array, lines: int) -> tuple[Array, Array, Array]:
        """Tables and raises, spread evenly by these chances, and the share that each stands for."""
        sums = (chances.detach().flatten().double() + _TINY).cumsum(0)
        marks = (torch.arange(lines) + self._chance.random()) / lines * sums[-1]
        picked = torch.searchsorted(sums, marks.double()).clamp(max=len(sums) - 1)
        return picked // LIAR, picked % LIAR, (sums[-1] / lines).float().expand(lines)

    def _by_held(self, weights: Array) -> Array:
        """The weight of the liar's numbers that hold so many of each digit."""
        return (weights @ self._holds).unflatten(-1, (10, len(HELD)))

    def _replies(self, tables: Tables, seat: int, its: Array) -> Replies:
        """A call's score depends only on what is held of its digit, so two products do for all."""
        view = in_torch(tables.view(np.arange(len(tables.count)), seat))
        scores = call_scores(self._weights, view)
        scores = (scores - scores.detach()[:, :, 1].amax((1, 2))[:, None, None, None]).clamp(
            -25, 25
        )
        is_legal = torch.ones(len(scores), 10, 1, COUNTS + 1)
        is_legal[:, :, 0, COUNTS] = view.standing
        liking = scores.exp() * is_legal
        total = liking.sum(3).flatten(1) @ self._holds.T
        by_line = total.view(len(its), -1, LIARS_NUMBERS)
        masses = liking * self._by_held(its[:, None] / by_line).flatten(0, 1)[..., None]
        entropy = (its[:, None] * by_line.log()).sum(2).flatten() - (masses * scores).sum((1, 2, 3))
        raises = masses[..., :COUNTS].transpose(2, 3).flatten(1, 2)
        return Replies(liking, total, raises, masses[..., COUNTS].sum(1), entropy)

    def _after_raises(self, its: Array, replies: Replies, rows: Array, raises: Array) -> Array:
        """The liar's range once it has made a raise at each of these tables."""
        liking = replies.liking[rows, RANK_OF[raises], :, MORE_OF[raises]]
        its = its * liking.gather(1, self._its.T[RANK_OF[raises]]) / replies.total[rows]
        return its / its.detach().sum(1, keepdim=True)

    def _values(
        self, tables: Tables, children: Tables, replies: Replies, its: Array
    ) -> tuple[Array, Array]:
        """What each call wins, by line and number; and for a bid, the part after each raise."""
        lines, held = len(its), self._mine[:, RANK_OF]
        called = won(replies.doubts, torch.from_numpy(children.count)).view(lines, LIAR, -1)
        every_bid = won(self._by_held(its)[:, None], _COUNTS[:, None])
        every_bid = every_bid[:, :, RANKS, self._mine].transpose(1, 2).flatten(2)  # lowest first

        # After a raise it says liar, or bids one more of that digit, or makes its best other bid.
        starts = torch.from_numpy(children.start(np.arange(lines * LIAR)))
        raised_to = starts[:, RANK_OF] + MORE_OF
        most = self._hope * replies.raises.sum(2, keepdim=True)
        one_more = torch.minimum(won(replies.raises, raised_to + 1), most)
        same = torch.maximum(-won(replies.raises, raised_to), one_more)
        same = same.flatten(1).index_select(1, (BIDS * len(HELD) + held).flatten())
        best_from = every_bid.detach().clamp(max=self._hope).flip(2).cummax(2).values.flip(2)
        above = (10 * raised_to + RANK_OF + 1).clamp(max=every_bid.shape[2] - 1).view(lines, 1, -1)
        other = best_from.gather(2, above.expand(-1, len(held), -1)).unflatten(2, (LIAR, LIAR))
        estimates = torch.maximum(
            same.view(lines, LIAR, -1, LIAR).transpose(1, 2),
            other * replies.raises.sum(2).view(lines, 1, LIAR, LIAR),
        )
        bidding = called[:, BIDS, held] + estimates.sum(3)
        standing = torch.from_numpy(10 * tables.count.clip(max=len(_COUNTS) - 1) + tables.rank)
        liar = torch.where(standing[:, None] > 0, -every_bid[range(lines), :, standing], NEVER)
        return torch.cat([bidding, liar[..., None]], 2), estimates


def branches(tables: Tables, rows: Array, seat: int, choices: Array) -> Tables:
    """Copies of these tables, with a call made at each."""
    tables = tables.taken(rows.numpy())
    tables.choose(np.arange(len(rows)), seat, choices.numpy())
    return tables


def won(masses: Array, counts: Array) -> Array:
    """What bids win if called, by what the responder holds. `masses` is by what the liar holds."""
    return (masses[..., None] * _PAYOFF[counts.clamp(max=len(_COUNTS) - 1)]).sum(-2)


def fit(rounds: int, chance: Chance) -> Any:
    liar = Learner(new_weights(DIGIT_FEATURES, TABLE_FEATURES, 48, 32, CALL_OUTPUTS), 5e-3)
    news: list[float] = []
    for done, hope in zip(progress(rounds, news), cycle(HOPES)):
        played = Round(liar.weights, 0.12 * (0.04 / 0.12) ** done, hope, chance)
        gain, entropy = (
            (first + second) / 2
            for first, second in zip(played.play(0), played.play(1), strict=True)
        )
        # Without a reward for mixing its calls, the liar soon gives up some of them for good.
        liar.descend(gain - 0.1 * (0.01 / 0.1) ** done * entropy, done)
        news.append(gain.item())
    return summed(liar.weights)
