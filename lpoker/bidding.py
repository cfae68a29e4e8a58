"""The rules of the bidding, and the odds of a bid."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from lpoker.game import DIGITS
from shared.errors import Refused

RANKING = (2, 3, 4, 5, 6, 7, 8, 9, 0, 1)  # 0 is the ten and 1 the ace
_WORDS = {"a": 1, "ace": 1, "t": 0, "ten": 0, "10": 0, "deuce": 2}


@dataclass(frozen=True)
class Bid:
    count: int
    digit: int

    def beats(self, other: "Bid") -> bool:
        return (self.count, RANKING.index(self.digit)) > (other.count, RANKING.index(other.digit))

    def held_in(self, number: str) -> int:
        return number.count(str(self.digit))

    def __str__(self) -> str:
        name = {0: "ten", 1: "ace"}.get(self.digit)
        plural = "" if self.count == 1 else "s" if name else "'s"
        return f"{self.count} x {name or self.digit}{plural}"


def parse_digit(text: str) -> int:
    word = text.strip().lower().removesuffix("s").removesuffix("'")
    if word not in _WORDS and not re.fullmatch("[0-9]", word):
        raise Refused("The digit must be 2 to 9, 0 (ten) or 1 (ace).")
    return _WORDS[word] if word in _WORDS else int(word)


def parse_bid(text: str) -> Bid:
    match = re.fullmatch(r"([0-9]{1,3})(?:\s*[x*,.-]\s*|\s+)(\S+)", text.strip().lower())
    if not match:
        raise Refused("Type the count, a space and the digit: 3 7 is three sevens.")
    return Bid(int(match[1]), parse_digit(match[2]))


def parse_short_bid(text: str) -> Bid:
    """As parse_bid, but the count and the digit need nothing between them."""
    if re.fullmatch("[0-9]{1,2}10", text):
        raise Refused(f"Type {text[:-2]} 0 or {text[:-1]} 0: the ten is 0.")
    together = re.fullmatch("([0-9]{1,3})([0-9atAT])", text)
    return parse_bid(" ".join(together.groups()) if together else text)


def check_count(bid: Bid, players: int) -> Bid:
    """The bid, unless it is of more digits than so many players have."""
    if not 1 <= bid.count <= DIGITS * players:
        raise Refused(f"The count must be from 1 to {DIGITS * players}, all the digits.")
    return bid


def lowest_raise(standing: Bid | None, digit: int) -> Bid:
    """The smallest legal bid of this digit."""
    bid = Bid(standing.count if standing else 1, digit)
    return bid if standing is None or bid.beats(standing) else Bid(bid.count + 1, digit)


@cache
def chance_of_at_least(needed: int, unseen: int) -> Fraction:
    """That so many of the unseen digits are one chosen digit."""
    ways = sum(
        comb(unseen, hits) * 9 ** (unseen - hits) for hits in range(max(0, needed), unseen + 1)
    )
    return Fraction(ways, 10**unseen)


def chance_of(bid: Bid, number: str, players: int) -> Fraction:
    """That the bid holds, knowing only one's own number."""
    return chance_of_at_least(bid.count - bid.held_in(number), DIGITS * (players - 1))


class Bidding:
    """One game's calls, clockwise from the leader. None is a call of liar."""

    def __init__(self, players: int, leader: int, rebid: bool = False) -> None:
        self.players, self.leader, self._rebid = players, leader, rebid
        self.calls: list[tuple[int, Bid | None]] = []

    @property
    def turn(self) -> int:
        return (self.leader + len(self.calls)) % self.players

    @property
    def standing(self) -> Bid | None:
        return next((bid for _, bid in reversed(self.calls) if bid), None)

    @property
    def bidder(self) -> int:
        return next((seat for seat, bid in reversed(self.calls) if bid), self.leader)

    @property
    def is_called(self) -> bool:
        """Whether every other player has said liar to the same bid."""
        return bool(self.calls) and self.turn == self.bidder

    @property
    def may_rebid(self) -> bool:
        """A house rule: once the hands are called, the bidder may raise, but not twice running."""
        bidders = [seat for seat, bid in self.calls if bid]
        return self._rebid and self.is_called and bidders[-2:] != [self.bidder] * 2

    def call(self, bid: Bid | None) -> None:
        standing = self.standing
        if bid is None and standing is None:
            raise Refused("Nobody has bid yet, so the leader must.")
        if bid:
            check_count(bid, self.players)
        if bid and standing and not bid.beats(standing):
            raise Refused(f"{bid} does not beat {standing}: raise the count or the digit.")
        self.calls.append((self.turn, bid))


def winnings(players: int, bidder: int, made: bool) -> list[int]:
    """What each seat gains, in stakes."""
    each = -1 if made else 1
    return [-each * (players - 1) if seat == bidder else each for seat in range(players)]
