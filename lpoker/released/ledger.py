"""The results of a deal, and who owes what. Money is in cents; seats count from 0."""

from collections.abc import Sequence
from typing import NamedTuple

from lpoker.bidding import Bid, winnings
from lpoker.game import Game

LOWEST_STAKE, HIGHEST_STAKE = 25, 100
MOST_RESULTS = 500


class Result(NamedTuple):
    game: int
    players: int  # how many were at the table, since more may be added later
    bidder: int
    bid: Bid
    total: int
    stake: int

    @property
    def made(self) -> bool:
        return self.total >= self.bid.count

    def counts(self, deal: Game) -> list[int]:
        return count_digits(deal, self.game, self.bid)[: self.players]

    def gains(self) -> list[int]:
        return [self.stake * stakes for stakes in winnings(self.players, self.bidder, self.made)]


class Payment(NamedTuple):
    payer: int
    payee: int
    cents: int


def count_digits(deal: Game, game: int, bid: Bid) -> list[int]:
    return [bid.held_in(player.numbers[game - 1]) for player in deal.players]


def judge(deal: Game, game: int, bidder: int, bid: Bid, stake: int) -> Result:
    return Result(game, len(deal.players), bidder, bid, sum(count_digits(deal, game, bid)), stake)


def balances(results: Sequence[Result], players: int) -> list[int]:
    totals = [0] * players
    for result in results:
        for seat, gain in enumerate(result.gains()):
            totals[seat] += gain
    return totals


def settle(balance: Sequence[int]) -> list[Payment]:
    """Fewer payments than there are players: debts that match first, then the largest."""
    left, payments = list(balance), []
    while any(left):
        matches = (owed for owed in left if owed > 0 and -owed in left)
        exact = next(matches, None)
        payer, payee = left.index(-exact if exact else min(left)), left.index(exact or max(left))
        cents = min(-left[payer], left[payee])
        left[payer] += cents
        left[payee] -= cents
        payments.append(Payment(payer, payee, cents))
    return payments
