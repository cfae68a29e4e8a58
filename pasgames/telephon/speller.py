"""The words, and pairs of words, that the digits of a telephone number spell."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import combinations, islice, product
from string import ascii_uppercase

MOST_DIGITS, MOST_FINDS = 15, 1000
_SHORTEST = 3  # among other digits. Two letters count only in a run that is spelt to the full.
_DIGITS = str.maketrans(ascii_uppercase, "22233344455566677778889999")  # with today's Q and Z

_Span = tuple[int, int]


def _digits_of(word: str) -> str:
    return word.translate(_DIGITS)


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted((word for word in words if len(word) > 1), key=_digits_of)

    def _words_for(self, digits: str) -> list[str]:
        first = bisect_left(self._words, digits, key=_digits_of)
        return sorted(self._words[first : bisect_right(self._words, digits, first, key=_digits_of)])

    def spell(self, digits: str) -> list[str]:
        """Best first: more letters, fewer words, nearer the end, more evenly split."""
        spans = {
            (start, end): words
            for start, end in combinations(range(len(digits) + 1), 2)
            if (words := self._words_for(digits[start:end]))
        }
        ways: list[tuple[_Span, ...]] = [(span,) for span in spans]
        ways += [(first, last) for first, last in combinations(spans, 2) if first[1] <= last[0]]

        def merit(way: tuple[_Span, ...]) -> tuple[int, ...]:
            lengths = [end - start for start, end in way]
            return -sum(lengths), len(way), -way[-1][1], -min(lengths)

        finds = (
            _written(digits, way, words)
            for way in sorted(ways, key=merit)
            if min(end - start for start, end in way) >= _SHORTEST or _is_full(digits, way)
            for words in product(*(spans[span] for span in way))
        )
        return list(islice(finds, MOST_FINDS))


def _is_full(digits: str, way: tuple[_Span, ...]) -> bool:
    """The words touch, and on each side is the number's end or a digit with no letters."""
    start, end = way[0][0], way[-1][1]
    beside = digits[:start][-1:] + digits[end:][:1]
    return sum(last - first for first, last in way) == end - start and not beside.strip("01")


def _written(digits: str, way: tuple[_Span, ...], words: tuple[str, ...]) -> str:
    parts, done = [], 0
    for (start, end), word in zip(way, words, strict=True):
        parts += [digits[done:start], word]
        done = end
    return "-".join(filter(None, [*parts, digits[done:]]))
