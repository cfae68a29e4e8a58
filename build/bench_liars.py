"""One computer liar among odds players, and a table of liars against simple ways of playing."""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, stdev
from time import perf_counter
from typing import NamedTuple

from lpoker.bidding import RANKING, Bid, Bidding, chance_of, lowest_raise, winnings
from lpoker.game import fresh_number
from lpoker.practice.judgement import odds
from lpoker.practice.liars import liar_call

from report import Report

HANDS = 20_000
TARGET = 0.15
_EXPLOIT_HANDS = 4000


def odds_call(number: str, bidding: Bidding) -> Bid | None:
    """The likeliest legal bid if its chance is over one half, else liar."""
    bids = [lowest_raise(bidding.standing, digit) for digit in RANKING]
    best = max(bids, key=lambda bid: chance_of(bid, number, bidding.players))
    return best if chance_of(best, number, bidding.players) > 0.5 else None


def gain_per_opponent(players: int, hands: int, seed: int = 1988) -> float:
    chance, total = Random(seed), 0
    for hand in range(hands):
        seat = hand % players
        numbers = [fresh_number(chance) for _ in range(players)]
        bidding = Bidding(players, leader=0)
        while not bidding.is_called:
            number = numbers[bidding.turn]
            is_liar = bidding.turn == seat
            bidding.call(
                liar_call(number, bidding, chance) if is_liar else odds_call(number, bidding)
            )
        bid = bidding.standing
        assert bid
        made = sum(map(bid.held_in, numbers)) >= bid.count
        total += winnings(players, bidding.bidder, made)[seat]
    return total / hands / (players - 1)


class Way(NamedTuple):
    """A simple way of playing."""

    nerve: float = 0.5  # the least chance on which it bids
    trust: float = 0  # how many more of a digit it expects for each player who has bid it
    bluff: float = 0  # how often its first bid is on the digit that it holds least of
    leap: float = 2  # it bids the highest count whose chance is over this
    need: float = 0  # it raises only a bid that is at least this likely
    loyalty: float = 0  # how much it prefers the digit that stands
    opening: int = 1  # the least count that it opens on

    def call(self, number: str, bidding: Bidding, chance: Random) -> Bid | None:
        standing, me = bidding.standing, bidding.turn
        backed = {(seat, bid.digit) for seat, bid in bidding.calls if bid and seat != me}

        def likelihood(bid: Bid) -> float:
            backers = sum(digit == bid.digit for _, digit in backed)
            whole, part = divmod(bid.count - bid.held_in(number) - self.trust * backers, 1)
            low, high = (odds(int(whole) + more, bidding.players) for more in (0, 1))
            return low * (1 - part) + high * part

        def liking(bid: Bid) -> float:
            return likelihood(bid) + self.loyalty * bool(standing and bid.digit == standing.digit)

        bids = [lowest_raise(standing, digit) for digit in chance.sample(RANKING, 10)]
        is_first = not any(bid and seat == me for seat, bid in bidding.calls)
        bluffs = is_first and chance.random() < self.bluff
        bid = min(bids, key=lambda it: it.held_in(number)) if bluffs else max(bids, key=liking)
        is_bold = likelihood(bid) > self.nerve - 0.3 * bluffs
        if standing and not (is_bold and likelihood(standing) >= self.need):
            return None
        while likelihood(Bid(bid.count + 1, bid.digit)) > self.leap:
            bid = Bid(bid.count + 1, bid.digit)
        return Bid(max(bid.count, 1 if standing else self.opening), bid.digit)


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


def takings(way: Way, players: int, hands: int, seed: int = 13) -> tuple[float, float]:
    """Stakes a hand from a table of liars, where the last bidder leads, and the standard error."""
    chance, leader, gains = Random(seed), 0, []
    for _ in range(hands):
        numbers, bidding = [fresh_number(chance) for _ in range(players)], Bidding(players, leader)
        while not bidding.is_called:
            speak = liar_call if bidding.turn else way.call
            bidding.call(speak(numbers[bidding.turn], bidding, chance))
        bid, leader = bidding.standing, bidding.bidder
        assert bid
        gains.append(winnings(players, leader, sum(map(bid.held_in, numbers)) >= bid.count)[0])
    return mean(gains), stdev(gains) / hands**0.5


def _varied(way: Way, players: int, chance: Random) -> Way:
    ranges = ((0.1, 0.8), (-0.5, 1.8), (0, 1), (0.3, 1.3), (0, 0.7), (-0.2, 0.4))
    nerve, trust, bluff, leap, need, loyalty = (round(chance.uniform(*it), 2) for it in ranges)
    fresh = Way(nerve, trust, bluff, leap, need, loyalty, chance.randint(1, players + 2))
    changes = chance.sample(Way._fields, 2)
    return way._replace(**{name: getattr(fresh, name) for name in changes})


def _searched(pool: Executor, players: int, start: Way) -> Way:
    """Climb from the best of the named ways, as an opponent would. It is then tried afresh."""
    chance, best = Random(players), start
    for generation in range(3):
        ways = [best, *(_varied(best, players, chance) for _ in range(9))]
        trial = partial(takings, players=players, hands=_EXPLOIT_HANDS // 4, seed=generation)
        best = max(zip(pool.map(trial, ways), ways, strict=True))[1]
    return best


def _slowest_answer() -> float:
    chance, slowest = Random(1), 0.0
    for _ in range(200):
        bidding = Bidding(6, 0)
        while not bidding.is_called:
            start = perf_counter()
            bidding.call(liar_call(fresh_number(chance), bidding, chance))
            slowest = max(slowest, perf_counter() - start)
    return slowest


def measure(report: Report) -> None:
    report.at_most("The slowest answer at a table of six, ms", 1e3 * _slowest_answer(), 50)
    columns = []
    with ProcessPoolExecutor() as pool:
        for players, gain in zip(
            (2, 4), pool.map(gain_per_opponent, (2, 4), [HANDS] * 2), strict=True
        ):
            report.at_least(
                f"Stakes won a hand from each odds player, {players} players", gain, TARGET
            )
        for players in (2, 4, 6):
            trial = partial(takings, players=players, hands=_EXPLOIT_HANDS)
            column = list(pool.map(trial, WAYS.values()))
            found = _searched(pool, players, max(zip(column, WAYS.values(), strict=True))[1])
            columns.append([*column, trial(found, seed=99)])
            print(found)
            report.at_most(
                f"The most that a simple way wins, {players} players", max(columns[-1])[0], 0.05
            )
    for name, *figures in zip([*WAYS, "The best that a search found"], *columns, strict=True):
        print("|", name, "|", *(f"{gain:+.2f} ± {error:.2f} |" for gain, error in figures))
