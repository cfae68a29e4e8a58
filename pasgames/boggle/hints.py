"""Hints: what the clues so far prove, and which guesses prove it.

A set of codes is an integer, in which bit 427 stands for the code 0427.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from pasgames.boggle.rules import DIGITS, Note, Round, clues
from shared.wording import listed

_MOST_NAMED = 4


class Hint(NamedTuple):
    reason: str
    notes: Collection[Note] = ()  # those that it proves
    numbers: Collection[int] = ()  # of the guesses that prove them, from 1


def next_hint(now: Round) -> Hint:
    """The simplest step that the player's notes do not yet show."""
    if hint := _at_a_glance(now):
        return hint
    fitting, telling = _every_code(now.length), {}
    for number, guess in enumerate(now.guesses, now.unlisted + 1):
        if fitting & ~(codes := _fitting(guess, *clues(now.secret, guess))):
            fitting, telling[number] = fitting & codes, codes
            if fitting.bit_count() == 1:
                break
    for claims in (_settled_places(now), _absent_digits(now), _misplaced_digits(now)):
        if proved := [claim for claim in claims if not fitting & claim.denied]:
            return _simplest(proved, telling)
    code, count = f"{fitting.bit_length() - 1:0{now.length}}", fitting.bit_count()
    if count == 1:
        return Hint(f"Only {code} fits every clue.")
    return Hint(f"{count:,} codes fit every clue, so another guess is needed. One is {code}.")


def _at_a_glance(now: Round) -> Hint | None:
    """What follows from one guess that got no white peg."""
    for number, guess in enumerate(now.guesses, now.unlisted + 1):
        white, black = clues(now.secret, guess)
        if black:
            notes, reason = (
                set(enumerate(map(int, guess))),
                "no white, so no digit of it is in its place",
            )
        else:
            notes = {(place, int(digit)) for place in range(now.length) for digit in guess}
            reason = "no peg, so none of its digits is in the code"
        if not white and notes - now.crosses:
            return Hint(f"Guess {number} got {reason}.", notes, [number])
    return None


class _Claim(NamedTuple):
    words: str  # with {} for the digit
    digit: int
    denied: int  # the codes that it says are not the secret
    notes: set[Note]


def _settled_places(now: Round) -> Iterator[_Claim]:
    for place, digit in enumerate(map(int, now.secret)):
        notes = {(place, other) for other in DIGITS if other != digit}
        if notes - now.crosses or (place, digit) in now.crosses:
            others = _every_code(now.length) ^ _with(now.length, place, digit)
            yield _Claim(f"Only a code with {{}} in place {place + 1}", digit, others, notes)


def _absent_digits(now: Round) -> Iterator[_Claim]:
    for digit in DIGITS:
        if (notes := {(place, digit) for place in range(now.length)}) - now.crosses:
            yield _Claim(
                "No code with {} in it", digit, _with_at_least(now.length, digit, 1), notes
            )


def _misplaced_digits(now: Round) -> Iterator[_Claim]:
    for place, digit in product(range(now.length), DIGITS):
        if (place, digit) not in now.crosses:
            words = f"No code with {{}} in place {place + 1}"
            yield _Claim(words, digit, _with(now.length, place, digit), {(place, digit)})


def _simplest(proved: list[_Claim], fitting: Mapping[int, int]) -> Hint:
    """The claim that needs the fewest guesses, with a few like it that the same guesses prove."""
    first = min(proved, key=lambda claim: len(_fewest(fitting, claim.denied)))
    numbers = _fewest(fitting, first.denied)
    left = reduce(and_, (fitting[number] for number in numbers))
    alike = [it for it in proved if it.words == first.words and not left & it.denied][:_MOST_NAMED]
    words = first.words.format(listed((it.digit for it in alike), "or"))
    notes = {note for it in alike for note in it.notes}
    return Hint(f"{words} fits {_named(numbers)}.", notes, numbers)


def _fewest(fitting: Mapping[int, int], denied: int) -> list[int]:
    """Guesses that rule these codes out between them, with none to spare."""
    needed = list(fitting)
    for spare in fitting:
        if not reduce(and_, (fitting[it] for it in needed if it != spare), denied):
            needed.remove(spare)
    return needed


def _named(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"guess {numbers[0]}"
    return f"guesses {listed(numbers)}" if len(numbers) <= _MOST_NAMED else "the marked guesses"


def _fitting(guess: str, white: int, black: int) -> int:
    """The codes against which this guess gets these clues."""
    length = len(guess)
    in_place = (_with(length, place, int(digit)) for place, digit in enumerate(guess))
    anywhere = (
        _with_at_least(length, int(digit), times + 1)
        for digit, count in Counter(guess).items()
        for times in range(count)
    )
    return _by_count(length, in_place)[white] & _by_count(length, anywhere)[white + black]


def _by_count(length: int, sets: Iterable[int]) -> list[int]:
    """The codes that are in none of these sets, those in just one, in just two, and so on."""
    exactly = [_every_code(length)]
    for codes in sets:
        steps = zip([*exactly, 0], [0, *exactly], strict=True)
        exactly = [same & ~codes | fewer & codes for same, fewer in steps]
    return exactly


@cache
def _every_code(length: int) -> int:
    return (1 << int(10**length)) - 1


@cache
def _with(length: int, place: int, digit: int) -> int:
    """The codes that have this digit in this place."""
    if digit:
        return _with(length, place, 0) << digit * int(10 ** (length - 1 - place))
    run = 10 ** (length - 1 - place)
    return int(("0" * 9 * run + "1" * run) * 10**place, 2)


@cache
def _with_at_least(length: int, digit: int, times: int) -> int:
    return sum(_by_count(length, (_with(length, place, digit) for place in range(length)))[times:])
