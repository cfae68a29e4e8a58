"""Whether the review's chances come true, and whether its better calls do win more than yours."""

from collections import defaultdict
from copy import deepcopy
from random import Random
from statistics import mean, stdev

from lpoker.bidding import RANKING, Bid, Bidding, chance_of, lowest_raise, winnings
from lpoker.game import fresh_number
from lpoker.practice.chances import ImpliedChances
from lpoker.practice.liars import Call, easy_call, hard_call
from lpoker.practice.review import Turn

from report import Report

SIZES = (2, 3, 4, 6, 9)
TURNS, FORECAST_HANDS = 2000, 800
Forecast = tuple[float, bool]  # a bid's chance, and whether it held


def is_made(bid: Bid, numbers: list[str]) -> bool:
    return bid.held_in("".join(numbers)) >= bid.count


def forecasts(hands: int, is_easy: bool, chance: Random) -> tuple[list[Forecast], list[Forecast]]:
    """The plain and the implied, for the bids that the first seat faces and those that it makes."""
    plain, implied = [], []
    for _ in range(hands):
        numbers = [fresh_number(chance) for _ in range(chance.choice(SIZES))]
        bidding = Bidding(len(numbers), chance.randrange(len(numbers)))
        while not bidding.is_called:
            number = numbers[bidding.turn]
            call = easy_call(number, bidding) if is_easy else hard_call(number, bidding, chance)
            if bidding.turn == 0 and bidding.standing:
                chances = ImpliedChances(number, bidding, is_easy)
                for bid in filter(None, (bidding.standing, call)):
                    plain.append(
                        (float(chance_of(bid, number, len(numbers))), is_made(bid, numbers))
                    )
                    implied.append((chances.of(bid), is_made(bid, numbers)))
            bidding.call(call)
    return plain, implied


def calibration_error(made: list[Forecast]) -> float:
    """In five bands of chance, the mean gap between what was forecast and what came true."""
    gaps = defaultdict[int, float](float)
    for chance, is_true in made:
        gaps[min(int(5 * chance), 4)] += chance - is_true
    return sum(map(abs, gaps.values())) / len(made)


def careless_call(bidding: Bidding, chance: Random) -> Call:
    if bidding.standing and chance.random() < 0.3:
        return None
    lowest = lowest_raise(bidding.standing, chance.choice(RANKING))
    return Bid(lowest.count + (chance.random() < 0.3), lowest.digit)


def won_after(call: Call, before: Bidding, numbers: list[str], chance: Random) -> int:
    """Hard liars play the rest of the hand, in every seat."""
    bidding = deepcopy(before)
    bidding.call(call)
    while not bidding.is_called:
        bidding.call(hard_call(numbers[bidding.turn], bidding, chance))
    assert bidding.standing
    return winnings(bidding.players, bidding.bidder, is_made(bidding.standing, numbers))[
        before.turn
    ]


def gains_by_mistake(chance: Random) -> dict[str, list[int]]:
    gains = defaultdict[str, list[int]](list)
    for _ in range(TURNS):
        numbers = [fresh_number(chance) for _ in range(chance.choice(SIZES))]
        bidding = Bidding(len(numbers), 0)
        while not bidding.is_called and chance.random() < 0.8:
            bidding.call(hard_call(numbers[bidding.turn], bidding, chance))
        if not bidding.is_called:
            call = careless_call(bidding, chance)
            remark = Turn(numbers[bidding.turn], bidding).remark(call)
            if remark.better:
                advised = won_after(remark.better[0], bidding, numbers, chance)
                gains[remark.verdict.value].append(
                    advised - won_after(call, bidding, numbers, chance)
                )
    return gains


def measure(report: Report) -> None:
    chance = Random(1)
    for level in ("hard", "easy"):
        plain, implied = forecasts(FORECAST_HANDS, level == "easy", chance)
        print(
            f"{len(plain):,} bids; the plain odds are out by {100 * calibration_error(plain):.1f}"
        )
        error = 100 * calibration_error(implied)
        report.at_most(f"Points by which the implied chance is out, {level} liars", error, 3)
    gains = gains_by_mistake(chance)
    for verdict, found in sorted(gains.items()):
        error = stdev(found) / len(found) ** 0.5 if len(found) > 1 else float("nan")
        print(f"{verdict:18}{len(found):5} calls {mean(found):+6.2f} ± {error:.2f}")
    every = [gain for found in gains.values() for gain in found]
    report.at_least("Stakes gained by the better call, where one is shown", mean(every), 0.3)
