"""Whether the calls that a practice review sets beside yours do win more than yours."""

from collections import defaultdict
from random import Random
from statistics import mean, stdev

from lpoker.bidding import RANKING, Bid, Bidding, lowest_raise, winnings
from lpoker.game import fresh_number
from lpoker.practice.liars import liar_call
from lpoker.practice.review import Call, Turn

from report import Report

TURNS = 3000


def careless_call(bidding: Bidding, chance: Random) -> Call:
    if bidding.standing and chance.random() < 0.3:
        return None
    lowest = lowest_raise(bidding.standing, chance.choice(RANKING))
    return Bid(lowest.count + (chance.random() < 0.3), lowest.digit)


def won_after(call: Call, before: Bidding, numbers: list[str], chance: Random) -> int:
    """Hard liars play the rest of the hand, in every seat."""
    bidding = Bidding(before.players, before.leader)
    bidding.calls = [*before.calls, (before.turn, call)]
    while not bidding.is_called:
        bidding.call(liar_call(numbers[bidding.turn], bidding, chance))
    assert bidding.standing
    is_made = bidding.standing.held_in("".join(numbers)) >= bidding.standing.count
    return winnings(bidding.players, bidding.bidder, is_made)[before.turn]


def measure(report: Report) -> None:
    chance, gains = Random(1), defaultdict[str, list[int]](list)
    for _ in range(TURNS):
        numbers = [fresh_number(chance) for _ in range(chance.choice([2, 4, 6]))]
        bidding = Bidding(len(numbers), 0)
        while not bidding.is_called and chance.random() < 0.8:
            bidding.call(liar_call(numbers[bidding.turn], bidding, chance))
        if not bidding.is_called:
            call = careless_call(bidding, chance)
            why, better = Turn(numbers[bidding.turn], bidding).remark(call)
            if better:
                ours, theirs = (won_after(it, bidding, numbers, chance) for it in (better[0], call))
                gains[why.partition(":")[0]].append(ours - theirs)
    for reason, found in sorted(gains.items()):
        error = stdev(found) / len(found) ** 0.5 if len(found) > 1 else float("nan")
        print(f"{reason:18}{len(found):5} calls {mean(found):+6.2f} ± {error:.2f}")
    every = [gain for found in gains.values() for gain in found]
    report.at_least("Stakes gained by the better call, where one is shown", mean(every), 0.3)
