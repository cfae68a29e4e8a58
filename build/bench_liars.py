"""How hard the computer liars are to beat, and how quickly they answer."""

from random import Random
from time import process_time

import numpy as np
from liars_players import Player, Way, easy_liar, hard_liar, play, random_ways, simple_player
from liars_tracker import Tracker

from lpoker.house_rules import HouseRules
from lpoker.practice import network
from lpoker.practice.features import MOST_PLAYERS
from lpoker.practice.hand import YOU, Hand
from lpoker.practice.liars import easy_call

from liars_tables import Array, Chance, Tables, as_arrays
from report import Report

SIZES = (2, 3, 4, 6, 9)
HANDS, TRACKERS_HANDS = 4000, 600
TRACKERS = {"plans on liar": -1, "may raise, for 0.2": 0.2, "may raise, for 1": 1}
NOISE = 0.03  # about two standard errors of a simple way's gain, heads up
FRAME = 1000 / 60
WAYS = {
    "Always says liar": Way(nerve=2),
    **{f"Plain odds over {nerve:.0%}": Way(nerve) for nerve in (0.2, 0.35, 0.5, 0.65, 0.8)},
    **{f"Jumps to a {leap:.0%} bid": Way(leap=leap) for leap in (0.4, 0.55, 0.7)},
    "Opens on a digit that it lacks": Way(bluff=1),
    "The same, and trusts others' bids": Way(bluff=1, trust=1),
    "Trusts others' bids by half a digit": Way(trust=0.5),
    "Trusts them by a whole one": Way(trust=1),
    "Trusts them, and raises only likely bids": Way(0.4, trust=1, need=0.45),
    "Backs the digit that stands": Way(trust=0.7, loyalty=0.3),
    "Distrusts others' bids": Way(trust=-0.5),
}


def liar(players: int, chance: Chance) -> Player:
    return hard_liar(as_arrays(network.shipped("calls", players)), chance)


def takings(one: Player, others: Player, players: int, hands: int, chance: Chance) -> Array:
    """What one player wins a hand at each of so many tables, over four hands.

    The first leader is anyone, and then the last bidder leads.
    """
    seats, gains = chance.integers(players, size=hands), []
    for _ in range(4):
        tables, is_one = Tables.dealt(players, hands, chance), np.arange(players) == seats[:, None]
        gains.append(play(tables, [others, one], is_one)[is_one])
        seats = (seats - tables.bidder) % players
    return np.mean(gains, 0)


def simple_takings(ways: Array, players: int, hands: int, chance: Chance) -> Array:
    """With a row for each way, against a table of hard liars."""
    each = np.repeat(np.array(ways, float), hands // 4, 0)
    gains = takings(simple_player(each, chance), liar(players, chance), players, len(each), chance)
    return gains.reshape(len(ways), -1)


def searched(players: int, chance: Chance) -> Array:
    """The best of 96 random ways, by rounds that each keep a quarter and play them for longer."""
    ways = random_ways(96, players, chance)
    while len(ways) > 1:
        gains = simple_takings(ways, players, 12_000 // len(ways), chance).mean(1)
        ways = ways[np.argsort(-gains)[: len(ways) // 4]]
    return ways[0]


def with_error(gains: Array) -> str:
    return f"{gains.mean():+.2f} ± {gains.std(ddof=1) / len(gains) ** 0.5:.2f}"


def slowest_calls() -> tuple[float, float]:
    """A liar's and yours, with its review, in milliseconds of processor time."""
    chance, liars, yours = Random(1), 0.0, 0.0
    for _ in range(40):
        hand = Hand(MOST_PLAYERS, YOU, False, HouseRules(), chance)
        while not hand.is_over:
            start = process_time()
            if hand.bidding.turn == YOU:
                hand.make_your_call(easy_call(hand.numbers[YOU], hand.bidding))
                yours = max(yours, process_time() - start)
            else:
                hand.make_liars_call()
                liars = max(liars, process_time() - start)
    return 1e3 * liars, 1e3 * yours


def measure(report: Report) -> None:
    chance, (liars, yours) = np.random.default_rng(32), slowest_calls()
    report.at_most("A liar's slowest call at a table of nine, ms", liars, FRAME)
    report.at_most("Your slowest call there, with its review, ms", yours, 2 * FRAME)
    for plan, hope in TRACKERS.items():
        gains = Tracker(as_arrays(network.shipped("calls", 2)), chance, hope).takings(
            TRACKERS_HANDS
        )
        report.at_most(
            f"Stakes to a tracker that {plan}: {with_error(gains)}",
            gains.mean(),
            0.1,
            0.22 if hope == 1 else None,
        )
    for players in (2, 4):
        gains = takings(liar(players, chance), easy_liar, players, 5000, chance) / (players - 1)
        report.at_least(
            f"Stakes won a hand from each easy liar, {players} players", gains.mean(), 0.1
        )
    columns = []
    for players in SIZES:
        ways = np.array([*WAYS.values(), searched(players, chance)])
        columns.append(column := simple_takings(ways, players, HANDS, chance))
        report.at_most(
            f"The most that a simple way wins, {players} players", column.mean(1).max(), NOISE
        )
    for name, *row in zip([*WAYS, "The best that a search found"], *columns, strict=True):
        print("|", name, "|", *(f"{with_error(gains)} |" for gains in row))
