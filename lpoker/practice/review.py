"""The verdict on one of the player's calls, with its reason and any better calls.

A call is a mistake only if a hard liar would hardly make it, and the chances show why. Every chance
here is the one that the bidding implied before the call.
"""

from enum import Enum
from typing import NamedTuple

from lpoker.bidding import RANKING, Bid, Bidding, lowest_raise
from lpoker.practice.chances import ImpliedChances
from lpoker.practice.features import least_count
from lpoker.practice.liars import Call, liking

USUAL = 0.1  # a call that a hard liar likes this much, beside its favourite, is never a mistake
EVEN, LIKELY, SAFE = 0.45, 0.6, 0.95
CLEARLY = 0.1  # the difference between two chances that is worth a remark
MOST_BETTER = 2


class Verdict(Enum):
    """A player's record stores the names of the mistakes."""

    SAFE = "Safe"
    STRONG = "Strong"
    EVEN = "Even"
    FORCED = "Forced"
    BLUFF = "Bluff"
    GAMBLE = "Gamble"
    GOOD_CALL = "Good call"
    CORNERED = "Cornered"
    PATIENT = "Patient"
    FAIR = "Fair"
    # The mistakes:
    TIMID = "Timid"
    TOO_QUIET = "Too quiet"
    RASH = "Rash"
    TOO_HIGH = "Too high"
    WRONG_DIGIT = "Wrong digit"


class Remark(NamedTuple):
    verdict: Verdict
    reason: str
    chance: float  # of the bid that was made, or doubted
    better: tuple[Call, ...] = ()  # only a mistake has any

    def __str__(self) -> str:
        return f"{self.verdict.value}: {self.reason}"

    def once_it_stood(self) -> "Remark":
        """For the last bid of a hand, of which it cannot be said that it would be raised."""
        if self.verdict not in (Verdict.TIMID, Verdict.SAFE):
            return self
        reason = f"it was {percent(self.chance)} likely, and still nobody raised it."
        return Remark(Verdict.SAFE, reason, self.chance)


def percent(chance: float) -> str:
    """Only what is certain is rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class Turn:
    """What the player knew before a call. It does not change as the bidding goes on."""

    def __init__(self, number: str, bidding: Bidding, is_easy: bool = False) -> None:
        self._number, self._players, self._standing = number, bidding.players, bidding.standing
        self._is_rebid = bidding.is_called
        self._is_last_word = (bidding.turn + 1) % bidding.players == bidding.bidder
        self._others_digits = {
            bid.digit for seat, bid in bidding.calls if bid and seat != bidding.turn
        }
        self.chance_of = ImpliedChances(number, bidding, is_easy).of
        weights = {} if self._is_rebid else liking(number, bidding)
        by_liking = sorted(weights, key=weights.__getitem__, reverse=True)
        self._usual = [call for call in by_liking if weights[call] >= USUAL]

    def remark(self, call: Call) -> Remark:
        if not call:
            return self._too_quiet() or self._on_liar()
        if self._is_rebid:
            return self._on_a_rebid(call)
        mistake = None if call in self._usual else self._timid(call) or self._unlikely(call)
        return mistake or self._on_a_bid(call)

    def _worth(self, call: Call) -> float:
        """The stakes that the call wins on average, if nobody bids after it."""
        if call:
            return (2 * self.chance_of(call) - 1) * (self._players - 1)
        assert self._standing
        return 1 - 2 * self.chance_of(self._standing)

    def _likeliest_raise(self) -> Bid:
        return max((lowest_raise(self._standing, digit) for digit in RANKING), key=self.chance_of)

    def _percent(self, bid: Bid) -> str:
        return percent(self.chance_of(bid))

    def _too_quiet(self) -> Remark | None:
        assert self._standing
        better = [
            bid
            for bid in self._usual
            if bid
            and self.chance_of(bid) >= EVEN
            and self._worth(bid) > self._worth(None) + CLEARLY
        ]
        if None in self._usual or not better:
            return None
        chance, best = self.chance_of(self._standing), better[0]
        reason = (
            f"{best} was {self._percent(best)} likely, and liar would win {percent(1 - chance)}."
        )
        return Remark(Verdict.TOO_QUIET, reason, chance, tuple(better[:MOST_BETTER]))

    def _on_liar(self) -> Remark:
        assert self._standing
        chance, best = self.chance_of(self._standing), self._likeliest_raise()
        doubted = f"{self._standing} was {percent(chance)} likely"
        if chance < EVEN:
            return Remark(
                Verdict.GOOD_CALL, f"{self._standing} was only {percent(chance)} likely.", chance
            )
        if self.chance_of(best) < EVEN:
            reason = f"{doubted}, but your best raise only {self._percent(best)}."
            return Remark(Verdict.CORNERED, reason, chance)
        if not self._is_last_word:
            return Remark(Verdict.PATIENT, f"{doubted}, but another may yet overbid.", chance)
        return Remark(
            Verdict.FAIR, f"{doubted}, and your best raise {self._percent(best)}.", chance
        )

    def _timid(self, bid: Bid) -> Remark | None:
        chance = self.chance_of(bid)
        bolder = [
            call
            for call in self._usual
            if call and call.count > bid.count and self.chance_of(call) >= LIKELY
        ]
        is_low = chance >= SAFE or (chance >= LIKELY and bid.count < least_count(self._players))
        if not (is_low and bolder):
            return None
        reason = (
            f"so safe a bid gets raised, and {bolder[0]} was {self._percent(bolder[0])} likely."
        )
        return Remark(Verdict.TIMID, reason, chance, tuple(bolder[:MOST_BETTER]))

    def _unlikely(self, bid: Bid) -> Remark | None:
        chance = self.chance_of(bid)
        margin = 2 * CLEARLY * (self._players - 1)
        better = [call for call in self._usual if self._worth(call) > self._worth(bid) + margin]
        if chance >= LIKELY or not better:
            return None
        verdict, reason = self._fault(bid, better[0])
        return Remark(verdict, reason, chance, tuple(better[:MOST_BETTER]))

    def _fault(self, bid: Bid, best: Call) -> tuple[Verdict, str]:
        yours = f"it was {self._percent(bid)} likely"
        if not best:
            assert self._standing
            if self._players > 2:
                return (
                    Verdict.RASH,
                    f"{yours}, and risked {self._players - 1} stakes. Liar risks one.",
                )
            return (
                Verdict.RASH,
                f"{yours}, and liar would win {percent(1 - self.chance_of(self._standing))}.",
            )
        both = f"{yours}, and {best} {self._percent(best)}."
        held, best_held = bid.held_in(self._number), best.held_in(self._number)
        if bid.count > best.count and bid.count - best.count >= best_held - held:
            return Verdict.TOO_HIGH, both
        if best_held > held:
            return Verdict.WRONG_DIGIT, f"{both[:-1]}: you held {best_held}."
        if best.digit in self._others_digits:
            return Verdict.WRONG_DIGIT, f"{both[:-1]}: others bid those."
        return Verdict.WRONG_DIGIT, both

    def _on_a_bid(self, bid: Bid) -> Remark:
        chance, held = self.chance_of(bid), bid.held_in(self._number)
        likely, holding = f"{percent(chance)} likely", f"you held {held or 'none'}"
        if chance >= SAFE:
            return Remark(Verdict.SAFE, f"it was {likely}. Such a bid is usually raised.", chance)
        if chance >= LIKELY:
            return Remark(Verdict.STRONG, f"{holding}, and it was {likely}.", chance)
        if chance >= EVEN:
            return Remark(Verdict.EVEN, f"{holding}, and it was {likely}.", chance)
        if self._standing and self._worth(bid) > self._worth(None):
            liar = percent(1 - self.chance_of(self._standing))
            return Remark(
                Verdict.FORCED, f"it was only {likely}, but liar would win only {liar}.", chance
            )
        verdict = Verdict.GAMBLE if held > 1 else Verdict.BLUFF
        return Remark(verdict, f"{holding}, and it was only {likely}. It needs a raise.", chance)

    def _on_a_rebid(self, bid: Bid) -> Remark:
        """Hard liars were not fitted for this house rule, so the chances alone decide."""
        assert self._standing
        best = max(self._standing, self._likeliest_raise(), key=self.chance_of)
        chance = self.chance_of(bid)
        if self.chance_of(best) < chance + CLEARLY:
            reason = f"it was {percent(chance)} likely, and nothing else was much likelier."
            return Remark(Verdict.FAIR, reason, chance)
        if best == self._standing:
            reason = (
                f"it was {percent(chance)} likely, and the bid you gave up {self._percent(best)}."
            )
            return Remark(Verdict.RASH, reason, chance, (best,))
        return Remark(*self._fault(bid, best), chance, (best,))
