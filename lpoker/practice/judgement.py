"""How much a computer liar likes each call.

Each digit is described by 28 signs: what the liar holds of it, the plain odds of bidding it, who
has bid it or let it pass, and how the bidding stands. A small network turns these into a chance
for each call. build/fit_liars.py fitted its weights, which liars-*.txt has in hundredths.
"""

from functools import cache, lru_cache
from math import exp
from operator import add, mul
from pathlib import Path

from lpoker.bidding import RANKING, Bid, Bidding, chance_of_at_least, lowest_raise
from lpoker.game import DIGITS

STEPS = 3  # how many counts of each digit are considered
RAREST = 0.03  # a call that is liked less than this, beside the favourite, is never made

Signs = tuple[float, ...]
Layer = list[list[float]]  # a row for each output, with its bias last


def least_count(players: int) -> int:
    """Lower bids than this are as good as certain, and would only make the hand long."""
    return max(1, players * 3 // 4)


@cache
def table(name: str) -> list[Layer]:
    blocks = Path(__file__).with_name(f"liars-{name}.txt").read_text("ascii").split("\n\n")
    return [[[int(it) / 100 for it in row.split()] for row in rows.splitlines()] for rows in blocks]


@cache
def odds(needed: int, players: int) -> float:
    return float(chance_of_at_least(needed, DIGITS * (players - 1)))


def signs(number: str, bidding: Bidding) -> list[tuple[Bid, Signs]]:
    """For each digit by rank, its first bid and its signs."""
    players, me, standing = bidding.players, bidding.turn, None
    said: dict[int, list[int]] = {seat: [] for seat in range(players)}
    declined: dict[int, set[int]] = {digit: set() for digit in RANKING}
    passes = jump = 0
    for seat, bid in bidding.calls:
        if bid:
            jump = bid.count - lowest_raise(standing, bid.digit).count
            said[seat].append(bid.digit)
            standing, passes = bid, 0
        elif standing:
            passes += 1
            declined[standing.digit] |= {seat} - {me}
    bidders_first, mine = said[bidding.bidder][:1], said.pop(me)
    others = [digits for digits in said.values() if digits]
    every = [digit for digits in others for digit in digits]
    backing = [digit for digits in others for digit in set(digits)]
    firsts, latests = [digits[0] for digits in others], [digits[-1] for digits in others]
    count = standing.count if standing else 0
    belief: Signs = (0, 0, 0)
    if standing:
        short = count - standing.held_in(number)
        belief = (1, odds(short, players), odds(short - backing.count(standing.digit), players))
    scene = (
        *(*belief, odds(count - 2, players), passes / (players - 1), passes == players - 2),
        *(min(len(every) + len(mine), 8) / 6, min(jump, 3) / 2),
        *(1 - len(others) / (players - 1), 3 / min(players, 6)),
    )
    described = []
    for rank, digit in enumerate(RANKING):
        start = max(lowest_raise(standing, digit).count, least_count(players))
        held, backers = number.count(str(digit)), backing.count(digit)
        own = (
            *(held / 3, held == 0, held >= 2, held >= 3),
            *(odds(start - held + more, players) for more in (0, 1, -backers)),
            *(bool(standing and standing.digit == digit), rank / 9, start == count),
            *(backers / 2, min(every.count(digit), 4) / 3, digit in mine),
            *(firsts.count(digit) / 2, latests.count(digit) / 2),
            *(len(declined[digit]) / (players - 1), digit in bidders_first, digit in mine[-1:]),
        )
        described.append((Bid(start, digit), own + scene))
    return described


def _through(layer: Layer, values: list[float] | Signs) -> list[float]:
    return [sum(map(mul, row, values), row[-1]) for row in layer]


@lru_cache(20_000)
def _digested(name: str, signs: Signs) -> tuple[list[float], list[float]]:
    first, second, _, _ = table(name)
    hidden = [max(0, value) for value in _through(first, signs)]
    return hidden, _through(second, hidden)


def liking(number: str, bidding: Bidding) -> dict[Bid | None, float]:
    """Weights for the calls that are worth making, where the favourite has 1."""
    name, standing = "two" if bidding.players == 2 else "many", bidding.standing
    _, _, third, last = table(name)
    bids, described = zip(*signs(number, bidding), strict=True)
    hidden, mixed = zip(*(_digested(name, each) for each in described), strict=True)
    at_issue = hidden[RANKING.index(standing.digit)] if standing else [0.0] * len(hidden[0])
    context = _through(third, [*map(max, *hidden), *at_issue])
    scores: dict[Bid | None, float] = {}
    for bid, own in zip(bids, mixed, strict=True):
        *raises, liar = _through(last, [max(0, value) for value in map(add, own, context)])
        for count, score in enumerate(raises, bid.count):
            if count - bid.held_in(number) <= DIGITS * (bidding.players - 1):
                scores[Bid(count, bid.digit)] = score
        if standing and standing.digit == bid.digit:
            scores[None] = liar
    best = max(scores.values())
    weights = {call: exp(score - best) for call, score in scores.items()}
    return {call: weight for call, weight in weights.items() if weight >= RAREST}
