"""Players for the tables of liars_tables.py: hard and easy liars, and simple ways of playing."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from lpoker.game import DIGITS

from liars_tables import RANKS, Array, Chance, Tables, by_holding, call_chances, drawn, outputs

Player = Callable[[Tables, Array, int], None]  # makes a seat's call in some of the hands


def play(tables: Tables, players: Sequence[Player], seating: Array) -> Array:
    """Play every hand out, and return the gains. `seating` picks a player by hand and seat."""
    seat = 0
    while len(live := tables.unfinished()):
        for number, player in enumerate(players):
            if len(at := live[seating[live, seat] == number]):
                player(tables, at, seat)
        seat = (seat + 1) % tables.players
    return tables.gains()


def hard_liar(weights: Any, chance: Chance) -> Player:
    def call(tables: Tables, at: Array, seat: int) -> None:
        view = tables.view(at, seat)
        scores = by_holding(outputs(weights, view))[tables.holding(at, seat)]
        tables.choose(at, seat, drawn(call_chances(scores, view.standing), chance))

    return call


def easy_liar(tables: Tables, at: Array, seat: int) -> None:
    """Makes the likeliest legal bid if its chance is over one half, and otherwise says liar."""
    lowest, rows = tables.lowest(at), np.arange(len(at))
    odds = tables.odds(lowest - tables.held[at, seat])
    rank = odds.argmax(1)
    tables.call(at, seat, np.where(odds[rows, rank] > 0.5, lowest[rows, rank], 0), rank)


class Way(NamedTuple):
    """A simple way of playing."""

    nerve: float = 0.5  # the least chance on which it bids
    trust: float = 0  # how many more of a digit it expects for each player who has bid it
    bluff: float = 0  # how often its first bid is on the digit that it holds least of
    leap: float = 2  # it bids the highest count whose chance is over this
    need: float = 0  # it raises only a bid that is at least this likely
    whim: float = 0  # how often it takes any digit, and how often it bids whatever the odds
    loyalty: float = 0  # how much it prefers the digit that stands
    opening: float = 1  # the least count that it opens on


def random_ways(count: int, players: int, chance: Chance) -> Array:
    """A row for each, with the fields of Way."""

    def sometimes(share: float, lowest: float, highest: float, usual: float) -> Array:
        return np.where(chance.random(count) < share, chance.uniform(lowest, highest, count), usual)

    columns = (
        *(sometimes(0.93, 0.05, 0.9, 2), sometimes(0.7, -0.7, 1.8, 0), sometimes(0.5, 0.3, 1.3, 0)),
        *(sometimes(0.4, 0.2, 0.9, 2), sometimes(0.4, 0.1, 0.8, 0), sometimes(0.2, 0, 0.3, 0)),
        *(sometimes(0.3, -0.3, 0.5, 0), sometimes(0.3, 1, players + 4, 1)),
    )
    return np.stack(columns, 1)


def simple_player(ways: Array, chance: Chance) -> Player:
    """`ways` has a row for each hand, with the fields of Way."""

    def call(tables: Tables, at: Array, seat: int) -> None:
        def odds(needed: Array) -> Array:
            whole, part = np.floor(needed).astype(int), needed % 1
            return tables.odds(whole) * (1 - part) + tables.odds(whole + 1) * part

        nerve, trust, bluff, leap, need, whim, loyalty, opening = ways[at].T
        held, rows, lowest = tables.held[at, seat], np.arange(len(at)), tables.lowest(at)
        expected = held + trust[:, None] * (tables.of_others(tables.said, at, seat) > 0).sum(0)
        luck, noise = chance.random((3, len(at))), chance.random(held.shape)
        is_bluff = (luck[0] < bluff) & (tables.first[seat, at] < 0)
        bonus = np.where(tables.rank[at, None] == RANKS, loyalty[:, None], 0)
        liking = odds(lowest - expected) + bonus + 1e-4 * noise
        rank = np.where(is_bluff[:, None], noise - held, liking).argmax(1)
        rank = np.where(luck[1] < whim, noise.argmin(1), rank)
        count = lowest[rows, rank]
        needed = count - expected[rows, rank]
        count += (odds(needed[:, None] + np.arange(1, 13)) > leap[:, None]).sum(1)
        is_bold = odds(needed) > np.where(is_bluff, nerve - 0.3, nerve)
        is_believed = odds(tables.count[at] - expected[rows, tables.rank[at]]) >= need
        raised = np.where((is_bold & is_believed) | (luck[2] < whim), count, 0)
        count = np.where(tables.count[at] == 0, np.maximum(count, opening.astype(int)), raised)
        tables.call(at, seat, np.where(count > DIGITS * tables.players, 0, count), rank)

    return call
