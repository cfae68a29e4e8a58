"""Fits the network that estimates what the bidding implies, by maximum likelihood.

One seat watches the others, who are all hard liars or all easy ones. It plays like them at half of
the tables, and in some simple way at the rest, as a person might. At each of its turns, and when
its bid has been called, it predicts how many of each digit the others hold.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from liars_networks import (
    DIGIT_FEATURES,
    TABLE_FEATURES,
    Learner,
    in_torch,
    new_weights,
    progress,
    run,
)
from liars_players import Player, easy_liar, hard_liar, play, random_ways, simple_player

from lpoker.practice.chances import TERMS, plain_counts

from liars_tables import Array, Chance, Tables, View

SEATS, BATCH = 6000, 250
EASY_SHARE = 0.3


def observations(players: int, liar: Any, chance: Chance) -> list[Array]:
    """The three parts of the watcher's views, and the others' count of each digit."""
    hands, seen = SEATS // players, []
    tables, watcher = Tables.dealt(players, hands, chance), chance.integers(players, size=hands)
    is_easy, is_simple = chance.random(hands) < EASY_SHARE, chance.random(hands) < 0.5

    def observe(at: Array, seat: int) -> None:
        view = tables.view(at, seat)
        table = np.column_stack([view.table, is_easy[at]])
        seen.append((view.digits, table, view.standing, np.delete(tables.held[at], seat, 1).sum(1)))

    def watching(player: Player) -> Player:
        def call(tables: Tables, at: Array, seat: int) -> None:
            if tables.bids[at[0]]:
                observe(at, seat)
            player(tables, at, seat)

        return call

    hard = hard_liar(liar, chance)
    simple = simple_player(random_ways(hands, players, chance), chance)
    is_watcher = np.arange(players) == watcher[:, None]
    seating = np.where(is_watcher, 2 + is_simple[:, None], is_easy[:, None])
    play(tables, [hard, easy_liar, watching(hard), watching(simple)], seating)
    for seat in range(players):
        if len(called := np.flatnonzero((tables.bidder == seat) & (watcher == seat))[::4]):
            observe(called, seat)
    return [np.concatenate(column) for column in zip(*seen, strict=True)]


def fit(sizes: Sequence[int], liar: Any, rounds: int, chance: Chance) -> Any:
    learner = Learner(new_weights(DIGIT_FEATURES, TABLE_FEATURES + 1, 32, 24, TERMS), 6e-3)
    news: list[float] = []
    for done in progress(rounds, news):
        batches = []
        for players in sizes:
            plain, terms = map(torch.tensor, zip(*plain_counts(players), strict=True))
            log_plain = plain.clamp(min=1e-30).log()
            *view, counts = observations(players, liar, chance)
            for part in np.array_split(chance.permutation(len(counts)), len(counts) // BATCH):
                seen = in_torch(View(*(column[part] for column in view)))
                batches.append((seen, torch.from_numpy(counts[part]), log_plain, terms.float()))
        for number in chance.permutation(len(batches)):
            seen, counts, log_plain, terms = batches[number]
            logs = (log_plain + run(learner.weights, seen) @ terms.T).log_softmax(2)
            gain = logs.gather(2, counts[..., None]).mean() - log_plain[counts].mean()
            learner.descend(-gain, done)
            news.append(gain.item())
    return learner.weights
