"""The words, and pairs of words, that the digits of a telephone number spell."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, product

MOST_DIGITS, MOST_FINDS = 15, 1000
_SHORTEST = 3  # among other digits. Two letters count only in a run that is spelt to the full.
_LETTERS = (
    "",
    "",
    "ABC",
    "DEF",
    "GHI",
    "JKL",
    "MNO",
    "PQRS",
    "TUV",
    "WXYZ",
)  # with today's Q and Z

_Span = tuple[int, int]


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(word for word in words if len(word) > 1)

    def _first_from(self, stem: str) -> str:
        """The word that is at or after this place in the alphabet, if any."""
        place = bisect_left(self._words, stem)
        return self._words[place] if place < len(self._words) else ""

    def spans_in(self, digits: str) -> Iterator[tuple[_Span, list[str]]]:
        """Each stretch of the digits that spells words, with those words."""
        for start in range(len(digits)):
            stems = [""]
            for end, digit in enumerate(digits[start:], start + 1):
                longer = (stem + letter for stem in stems for letter in _LETTERS[int(digit)])
                stems = [it for it in longer if self._first_from(it).startswith(it)]
                if words := [it for it in stems if self._first_from(it) == it]:
                    yield (start, end), words

    def spell(self, digits: str) -> list[str]:
        """Best first: more letters, fewer words, nearer the end, more evenly split."""
        spans = dict(self.spans_in(digits))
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
