"""The results of one deal, as the first ledger had them. Money is in cents; seats count from 0."""

from collections.abc import Sequence
from typing import NamedTuple

from lpoker.bidding import Bid, winnings
from lpoker.game import Game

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


class Ledger(NamedTuple):
    results: list[Result]
    warning: str = ""  # why the ledger file, if there is one, is not being used


def count_digits(deal: Game, game: int, bid: Bid) -> list[int]:
    return [bid.held_in(number) for number in deal.numbers_in(game)]


def judge(deal: Game, game: int, bidder: int, bid: Bid, stake: int) -> Result:
    return Result(game, len(deal.players), bidder, bid, sum(count_digits(deal, game, bid)), stake)


def balances(results: Sequence[Result], players: int) -> list[int]:
    totals = [0] * players
    for result in results:
        for seat, gain in enumerate(result.gains()):
            totals[seat] += gain
    return totals
