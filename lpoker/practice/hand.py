"""One hand of practice. The player is in the first seat."""

from random import Random

from lpoker.bidding import Bid, Bidding, winnings
from lpoker.game import fresh_number
from lpoker.house_rules import HouseRules
from lpoker.practice.liars import Call, easy_call, hard_call, rebid
from lpoker.practice.review import Remark, Turn

YOU = 0
NAMES = (
    *("You", "Fibber", "Bluffer", "Stoneface", "Tall Tale"),
    *("Honest Al", "Whopper", "Sly Sue", "Moonshine"),
)


class Hand:
    def __init__(
        self, players: int, leader: int, is_easy: bool, rules: HouseRules, chance: Random
    ) -> None:
        self.names = NAMES[:players]
        self.numbers = [fresh_number(chance) for _ in self.names]
        self.bidding = Bidding(players, leader, rules.rebid)
        self._is_easy, self._rules, self._chance = is_easy, rules, chance
        self._remarks: dict[int, Remark] = {}
        self._has_stood = False  # the bidder has declined a rebid

    @property
    def is_over(self) -> bool:
        return self._has_stood or (self.bidding.is_called and not self.bidding.may_rebid)

    @property
    def last_bid(self) -> Bid:
        assert self.bidding.standing
        return self.bidding.standing

    @property
    def deciding_call(self) -> int:
        """The place of the last bid among the calls."""
        return max(place for place, (_, call) in enumerate(self.bidding.calls) if call)

    def your_turn(self) -> Turn:
        return Turn(self.numbers[YOU], self.bidding, self._is_easy)

    def make_your_call(self, call: Call) -> None:
        """Each is judged at once, so that the review of a long hand does not keep you waiting."""
        turn, place = self.your_turn(), len(self.bidding.calls)
        self._make(call)
        if not self._has_stood:
            self._remarks[place] = turn.remark(call)

    def make_liars_call(self) -> None:
        number = self.numbers[self.bidding.turn]
        if self.bidding.is_called:
            self._make(rebid(number, self.bidding))
        elif self._is_easy:
            self._make(easy_call(number, self.bidding))
        else:
            self._make(hard_call(number, self.bidding, self._chance))

    def _make(self, call: Call) -> None:
        if self.bidding.is_called and not call:
            self._has_stood = True
        else:
            self.bidding.call(call)

    def found(self, bid: Bid) -> int:
        return sum(map(bid.held_in, self.numbers))

    def gains(self) -> list[int]:
        """The stakes that each seat wins, once the hand is over."""
        bid, players = self.last_bid, len(self.names)
        gains = winnings(players, self.bidding.bidder, self.found(bid) >= bid.count)
        return [gain * self._rules.times(bid, players) for gain in gains]

    def remarks(self) -> dict[int, Remark]:
        """On each of your calls, by its place among all the calls, once the hand is over."""
        last = self.deciding_call
        return {
            place: remark.once_it_stood() if place == last else remark
            for place, remark in self._remarks.items()
        }
