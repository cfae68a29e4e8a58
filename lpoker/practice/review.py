"""A call beside the better ones: those that a hard liar would have made with the same number."""

from collections.abc import Iterator
from typing import NamedTuple

from lpoker.bidding import Bid, Bidding, chance_of
from lpoker.practice.judgement import least_count, liking
from lpoker.practice.liars import likeliest_raise, rebid

Call = Bid | None  # None is liar

SOUND = 0.1  # a call that is liked this much, beside the favourite, is as good as it
LIKELY, SAFE = 0.7, 0.95
MOST_BETTER = 2


class Remark(NamedTuple):
    why: str
    better: tuple[Call, ...] = ()  # none if the call was sound


def remarks(number: str, seat: int, bidding: Bidding) -> Iterator[Remark | None]:
    """For each call of a finished hand: a remark if it was this seat's."""
    so_far = Bidding(bidding.players, bidding.leader)
    for speaker, call in bidding.calls:
        yield Turn(number, so_far).remark(call) if speaker == seat else None
        so_far.call(call)


class Turn(NamedTuple):
    number: str
    bidding: Bidding  # as it stands before the call

    def odds(self, bid: Bid) -> float:
        return float(chance_of(bid, self.number, self.bidding.players))

    def remark(self, call: Call) -> Remark:
        if call and self.bidding.is_called:
            return self._on_a_second_bid(call)
        weights = liking(self.number, self.bidding)
        sound = sorted((it for it in weights if weights[it] >= SOUND), key=lambda it: -weights[it])
        if call in sound or (call and self._is_honest(call) and not self._is_timid(call)):
            return Remark(self._approval(call))
        if call and self._is_timid(call):
            bolder = [it for it in sound if it and it.count > call.count][:MOST_BETTER]
            why = "Timid: so low a bid is raised, not called, and then it wins nothing."
            return Remark(why, tuple(bolder)) if bolder else Remark(self._approval(call))
        return Remark(self._fault(call, sound[0]), tuple(sound[:MOST_BETTER]))

    def _is_honest(self, bid: Bid) -> bool:
        is_longest = bid.held_in(self.number) == max(map(self.number.count, self.number))
        return is_longest and self.odds(bid) >= LIKELY

    def _is_timid(self, bid: Bid) -> bool:
        return self.odds(bid) >= SAFE or bid.count < least_count(self.bidding.players)

    def _on_a_second_bid(self, call: Bid) -> Remark:
        best = rebid(self.number, self.bidding) or self.bidding.standing
        assert best
        if self.odds(call) >= self.odds(best):
            return Remark(f"Sound: it holds {self.odds(call):.0%}, and no way out is likelier.")
        return Remark(f"It holds {self.odds(call):.0%}, and {best} {self.odds(best):.0%}.", (best,))

    def _approval(self, call: Call) -> str:
        if not call:
            if self.odds(likeliest_raise(self.number, self.bidding)) >= LIKELY:
                return "Sound: waiting hides your hand, and somebody may bid too much."
            return "Sound: any raise is a risk, and liar loses one stake at most."
        if self._is_timid(call):
            return "Very safe, so it will probably be raised, and then it wins nothing."
        if not (held := call.held_in(self.number)):
            return "A fair bluff: others may raise a digit of which you hold none."
        return f"Sound: you hold {held}, and it holds {self.odds(call):.0%} by your number."

    def _fault(self, call: Call, best: Call) -> str:
        if not call:
            assert best
            return (
                f"Too quiet: liar wins one stake at most, and {best} holds {self.odds(best):.0%}."
            )
        holds = f"it holds {self.odds(call):.0%}"
        if not best:
            return f"Rash: {holds}, and you pay everyone if it fails. Liar risks one stake."
        mine, better = call.held_in(self.number), best.held_in(self.number)
        if better > mine:
            return f"The wrong digit: you hold {mine} towards it, but {better} towards {best}."
        if call.count > best.count:
            return f"Too high: {holds}, and {best} {self.odds(best):.0%}."
        if any(bid and bid.digit == best.digit for _, bid in self.bidding.calls):
            return f"Alone: others have bid the digit of {best}, and may hold some."
        return f"Close: {holds}, but hard liars find that {best} pays better."
