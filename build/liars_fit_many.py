"""Fits the liar for three to nine players, by policy gradient over thousands of hands at once.

Most tables are all liars. At a quarter of them one seat is a responder, which starts as a copy of
the liar and learns only to beat it. At others one seat plays in a simple way, or the liar sits
among easy liars. A critic that sees every number values each call, to make the gradient less noisy.
"""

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
    run,
    summed,
)
from liars_players import Player, easy_liar, play, random_ways, simple_player

from lpoker.practice.features import MOST_PLAYERS
from lpoker.practice.liars import COUNTS

from liars_tables import NEVER, Array, Chance, Tables, View, drawn, side_by_side

LIAR, RESPONDER, SIMPLE, EASY = range(4)  # kinds of player, and of table
SHARES = (0.55, 0.25, 0.12, 0.08)  # of the tables
SIZES = range(3, MOST_PLAYERS + 1)
SEATS = 4000  # in a round, at each size of table
BATCH = 800  # calls
RESPONDERS_LIFE = 25  # rounds
SECRET_DIGIT_FEATURES, SECRET_TABLE_FEATURES = 10, 4


class Calls(NamedTuple):
    """Calls that were made, with a row for each."""

    digits: Array  # these three are the critic's view
    table: Array
    standing: Array
    held: Array
    choice: Array
    chance: Array  # of that choice
    values: Array  # of every choice, by the critic
    gain: Array  # that followed, less the luck of later calls


def by_choice(scores: Array, standing: Array) -> Array:
    liar = (scores[:, :, COUNTS] * standing).sum(1, keepdim=True)
    return torch.cat([scores[:, :, :COUNTS].flatten(1), liar], 1)


def log_chances(weights: Any, view: View, held: Array) -> Array:
    public = View(view.digits[..., :DIGIT_FEATURES], view.table[:, :TABLE_FEATURES], view.standing)
    index = held[..., None, None].expand(-1, -1, 1, COUNTS + 1)
    scores = by_choice(call_scores(weights, public).gather(2, index)[:, :, 0], view.standing)
    scores[:, -1] += NEVER * (1 - view.standing.sum(1))
    return scores.log_softmax(1)


def critics_view(tables: Tables, at: Array, seat: int, seating: Array) -> View:
    view, held, start = tables.view(at, seat), tables.held[at], tables.start(at)
    totals, mine, next_players = held.sum(1), held[:, seat], held[:, (seat + 1) % tables.players]
    digits = [
        *(totals >= start, totals > start, totals > start + 1, totals >= tables.count[at, None]),
        *(np.clip(totals - start, -4, 4) / 4, np.delete(held, seat, 1).max(1) / 3),
        *(mine / 2, tables.odds(start - mine), next_players / 2, tables.odds(start - next_players)),
    ]
    table = [
        seating[at, seat] == RESPONDER,
        *((seating[at] == kind).any(1) for kind in (RESPONDER, SIMPLE, EASY)),
    ]
    return in_torch(
        View(
            np.concatenate([view.digits, side_by_side(digits)], 2),
            np.concatenate([view.table, side_by_side(table)], 1),
            view.standing,
        )
    )


@torch.no_grad()  # type: ignore[untyped-decorator, unused-ignore]
def play_round(
    players: int, policies: list[Any], critic: Any, chance: Chance
) -> tuple[list[list[Calls]], float]:
    """The liar's calls and the responder's, and the stakes that the responder won a hand."""
    hands, turns = SEATS // players, []
    tables, kinds = Tables.dealt(players, hands, chance), chance.choice(4, (hands, 1), p=SHARES)
    is_odd_seat = np.arange(players) == chance.integers(players, size=(hands, 1))
    seating = np.where(is_odd_seat != (kinds == EASY), kinds, LIAR)

    def learner(kind: int) -> Player:
        def call(tables: Tables, at: Array, seat: int) -> None:
            view, rows = critics_view(tables, at, seat, seating), np.arange(len(at))
            held = torch.from_numpy(tables.holding(at, seat)[2])
            chances = log_chances(policies[kind], view, held).exp()
            values = by_choice(run(critic, view), view.standing)
            choice = torch.from_numpy(drawn(chances.numpy(), chance))
            luck = values[rows, choice] - (values * chances).sum(1)
            made = Calls(*view, held, choice, chances[rows, choice], values, None)
            turns.append((kind, at, seat, made, luck.numpy()))
            tables.choose(at, seat, choice.numpy())

        return call

    simple = simple_player(random_ways(hands, players, chance), chance)
    gains = play(tables, [learner(LIAR), learner(RESPONDER), simple, easy_liar], seating)
    responders = float(gains[seating == RESPONDER].mean())
    gains = (gains / np.sqrt(players - 1)).astype(np.float32)  # so that all sizes count alike
    calls: list[list[Calls]] = [[], []]
    for kind, at, seat, made, luck in reversed(turns):
        calls[kind].append(made._replace(gain=torch.from_numpy(gains[at, seat])))
        gains[at] -= luck[:, None] * np.where(np.arange(players) == seat, 1, -1 / (players - 1))
    return calls, responders


def learn(policy: Learner, critic: Learner, made: list[Calls], mixing: float, done: float) -> None:
    """One pass over the calls. `mixing` is the reward for being unpredictable."""
    every = Calls(*map(torch.cat, zip(*made, strict=True)))
    parts = torch.randperm(len(every.gain)).tensor_split(max(1, len(every.gain) // BATCH))
    for number, part in enumerate(parts):
        calls = Calls(*(column.index_select(0, part) for column in every))
        view, chosen = View(*calls[:3]), (torch.arange(len(part)), calls.choice)
        logs = log_chances(policy.weights, view, calls.held)
        chances = logs.exp()
        # The critic's word on every choice, corrected by what came of the one that was made.
        surprise = (chances[chosen] / calls.chance).clamp(max=2) * (
            calls.gain - calls.values[chosen]
        )
        policy.descend(-((chances * (calls.values - mixing * logs)).sum(1) + surprise).mean(), done)
        if number % 2 == 0:
            values = by_choice(run(critic.weights, view), view.standing)
            critic.descend(((values[chosen] - calls.gain) ** 2).mean(), done)


def fit(rounds: int, chance: Chance) -> Any:
    liar, responder = (
        Learner(new_weights(DIGIT_FEATURES, TABLE_FEATURES, 32, 24, CALL_OUTPUTS), rate)
        for rate in (6e-3, 3e-3)
    )
    features = DIGIT_FEATURES + SECRET_DIGIT_FEATURES, TABLE_FEATURES + SECRET_TABLE_FEATURES
    critic = Learner(new_weights(*features, 24, 16, COUNTS + 1), 6e-3)
    news: list[float] = []
    for number, done in enumerate(progress(rounds, news)):
        if number % RESPONDERS_LIFE == 0:
            for copy, matrix in zip(responder.weights, liar.weights, strict=True):
                copy.data.copy_(matrix.data)
        liars_calls, responders_calls = [], []
        # A small table and a large one, so that each step of the fit serves every size.
        for players in (SIZES[number % 3], SIZES[3 + number % 4]):
            calls, won = play_round(
                players, [liar.weights, responder.weights], critic.weights, chance
            )
            liars_calls += calls[LIAR]
            responders_calls += calls[RESPONDER]
            news.append(won)
        learn(liar, critic, liars_calls, 0.06 * (0.01 / 0.06) ** done, done)
        learn(responder, critic, responders_calls, 0.005, done)
    return summed(liar.weights)
