"""One computer liar against odds players, over 20,000 seeded hands with the seats rotated."""

from random import Random

from lpoker.bidding import RANKING, Bid, Bidding, chance_of, lowest_raise, winnings
from lpoker.game import fresh_number
from lpoker.liars import liar_call

from report import Report

HANDS = 20_000
TARGET = 0.15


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


def measure(report: Report) -> None:
    for players in (2, 4):
        what = f"Stakes won a hand from each opponent, {players} players"
        report.at_least(what, gain_per_opponent(players, HANDS), TARGET)
