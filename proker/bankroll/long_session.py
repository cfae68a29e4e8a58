"""Over many deals the results are spread smoothly, so a few dozen waves add up to them.

The waves are the walk's transform, raised to the number of hands, at the lowest frequencies of a
period that is twice as long as the range in question. The higher ones have died away.
"""

from cmath import exp, log
from collections.abc import Callable
from itertools import accumulate, count, repeat
from math import ceil, expm1, floor, sqrt, tau
from operator import mul

from proker.bankroll.spread import LEAST_REACH, REACH, Spread
from proker.bankroll.walk import NEVER, Walk
from proker.words.bankroll import TOO_WIDE
from proker.words.phrase import Complaint
from proker.work import Steps

FEWEST_HANDS = 300
_DAMPING = 20.7  # over one period, so that what lies a period away counts for 1e-9
_DEVIATIONS = 7.5  # a normal curve has no wave of a higher frequency, in its own units
_SMALLEST_WAVE = 1e-13
_HIGHEST_COMMON_PAY = 50
_MOST_WAVES, _MOST_EFFORT = 20_000, 4_000_000

Curve = Callable[[float], float]


def is_long(walk: Walk, hands: int) -> bool:
    """Whether the session is smooth. It is not if nearly all its pays share a factor."""
    highest = max(walk.common_pays)
    if hands < FEWEST_HANDS or _deviation(walk, hands) < 8 * walk.lines:
        return False
    return highest <= _HIGHEST_COMMON_PAY and all(
        abs(walk.transform(tau * 1j / factor)[0]) ** hands < NEVER
        for factor in range(2, floor(highest) + 1)
    )


def _deviation(walk: Walk, hands: int) -> float:
    return sqrt(hands * walk.common_variance)


def _waves_needed(walk: Walk, hands: int, period: float) -> int:
    return ceil(_DEVIATIONS * period / tau / _deviation(walk, hands))


def _summed(
    walk: Walk, hands: int, period: float, wave: Callable[[complex], complex]
) -> Steps[Curve]:
    """The function of x that is the sum over the tilts of wave(tilt) * exp(tilt * x)."""
    fewest, waves = _waves_needed(walk, hands, period), []
    for number in count():
        waves.append(wave(complex(_DAMPING, tau * number) / period) * 2 / period)
        if (number >= fewest and abs(waves[-1]) < _SMALLEST_WAVE) or number > period / 2:
            break
        if not number % ceil(1000 / walk.effort):
            yield min(1, number / fewest)
    waves[0] /= 2  # each of the others stands for its mirror image too

    def curve(x: float) -> float:
        turns = accumulate(repeat(exp(tau * 1j * x / period)), mul, initial=1 + 0j)
        return (sum(map(mul, waves, turns)) * exp(_DAMPING * x / period)).real

    return curve


def spread_of(walk: Walk, hands: int) -> Steps[Spread]:
    cost = hands * walk.cost
    least = floor(walk.least_gain(hands) + cost) - cost  # the pays come to a whole number

    def wave(tilt: complex) -> complex:
        return exp(hands * log(walk.transform(tilt)[0]) + tilt * least) / (1 - exp(-tilt))

    def is_within_limits(reach: int) -> bool:
        waves = _waves_needed(walk, hands, 2 * reach)
        return waves <= min(_MOST_WAVES, _MOST_EFFORT // walk.effort)

    usual = hands * walk.mean + 2.5 * sqrt(hands * walk.variance) - least
    reach = ceil(min(usual, 100 * _deviation(walk, hands)))
    while True:
        at_most = yield from _summed(walk, hands, 2 * reach, wave)
        is_last = not is_within_limits(2 * reach)
        if at_most(reach - 1) >= (LEAST_REACH if is_last else REACH):
            return Spread(least, at_most, reach)
        if is_last:
            raise Complaint(TOO_WIDE)
        reach *= 2


def chance_of_falling(walk: Walk, hands: int) -> Steps[Curve]:
    """The chance that money which never skips a sum on the way down falls so far, at some point.

    Such money first falls x at hand n just x/n times as often as n hands lose x: the hitting-time
    theorem. Summed over the hands, that is a geometric series in the transform.
    """
    deepest = walk.deepest(hands)
    period = 2 * deepest

    def wave(tilt: complex) -> complex:
        value, slope = walk.transform(tilt)
        return slope * exp(hands * log(value)) / (value - 1)

    curve = yield from _summed(walk, hands, period, wave)
    # The series has a pole at the decay, which leaks in from every other period.
    leak = 1 / expm1(max(-700, _DAMPING - walk.decay * period))

    def chance(fall: float) -> float:
        if not 0 < fall < deepest:
            return 1 if fall <= 0 else 0
        return max(0, min(curve(-fall) - leak * exp(-walk.decay * fall).real, 1))

    return chance
