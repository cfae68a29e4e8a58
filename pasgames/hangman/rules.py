"""A word being guessed, a run of words, and how hard a word is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain
from math import gcd
from random import Random
from string import ascii_uppercase
from typing import Annotated, NamedTuple

from pasgames.kit import word_list
from pasgames.kit.text_file import Progress, unwatched
from pasgames.kit.word_file import LONGEST
from shared.errors import Refused
from shared.wording import counted

MISSES = 7
_COMMONEST_FIRST = b"EARTOINLSCDUPMHGBYFWKVZXJQ"
_RANKS = bytes.maketrans(_COMMONEST_FIRST, bytes(range(26)))
_NO_LETTERS = bytes(set(range(128)) - set(_COMMONEST_FIRST))
_LETTERS, _LARGE = frozenset(ascii_uppercase), 10**9
WORDS_A_REPORT = 50_000
Word = Annotated[str, range(1, LONGEST + 1)]
Count = Annotated[int, range(_LARGE)]


class Level(Enum):
    ANY, EASY, MIDDLING, HARD = range(4)


def hardness(word: str) -> int:
    """The misses of someone who tries the commonest letters first."""
    ranks = set(word.encode().translate(_RANKS, _NO_LETTERS))
    return max(ranks) + 1 - len(ranks)


def of_level(words: Sequence[str], level: Level, progress: Progress = unwatched) -> Sequence[str]:
    """The easiest third of the words, the middle third, or the hardest."""
    if level is Level.ANY or len(words) < 3:
        return words
    by_hardness: list[list[str]] = [[] for _ in _COMMONEST_FIRST]
    for count, word in enumerate(words, 1):
        by_hardness[hardness(word)].append(word)
        if count % WORDS_A_REPORT == 0:
            progress(count / len(words))
    ranked, third = list(chain.from_iterable(by_hardness)), level.value
    return ranked[len(words) * (third - 1) // 3 : len(words) * third // 3]


def parse_secret(text: str) -> str:
    if len(text) < 2:
        raise Refused("Spell a word of two letters or more.")
    return word_list.parse_word(text)


@dataclass
class Round:
    """One word, which is also the position of a game for two."""

    word: Word  # one from an old WORDS.DAT may have a space or a hyphen
    tried: set[Word] = field(default_factory=set)  # letters, and wrong words

    def is_sound(self) -> bool:
        is_in_capitals = self.word.isascii() and self.word.isupper()
        return is_in_capitals and self.missed <= MISSES

    @property
    def summary(self) -> str:
        return f"{' '.join(self.masked)}, with {counted(self.missed, 'miss', 'misses')}"

    @property
    def is_under_way(self) -> bool:
        return bool(self.tried) and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.is_won or self.missed >= MISSES

    @property
    def is_won(self) -> bool:
        return _LETTERS.intersection(self.word) <= self.tried

    @property
    def missed(self) -> int:
        return len(self.tried - set(self.word))

    @property
    def masked(self) -> str:
        return "".join("_" if it in _LETTERS - self.tried else it for it in self.word)

    def guess(self, guess: str) -> bool:
        """Tries a letter or the whole word. True if it is right."""
        is_right = guess in (self.word, *self.word)
        self.tried |= _LETTERS.intersection(guess) if is_right else {guess}
        return is_right

    def parse_word(self, text: str) -> str:
        if len(word := word_list.in_capitals(text)) != len(self.word):
            raise Refused(f"The word has {len(self.word)} letters, and that has {len(word)}.")
        if set(word) - _LETTERS - set(self.masked.replace("_", "")):
            raise Refused(f"{text!r} is not just letters from A to Z.")
        return word


class Pile(NamedTuple):
    """A walk through a list in long strides, on which no word comes twice until all have come."""

    place: Count = 0
    stride: Count = 0

    def onward(self, length: int) -> "Pile":
        stride = self.stride
        while gcd(stride, length) != 1:
            stride = (stride + 1) % _LARGE
        return Pile((self.place + stride) % length, stride)


@dataclass
class Run:
    """A game alone: the word in play, and the words in a row that were won before it."""

    round: Round
    streak: Count = 0
    level: Level = Level.ANY
    source: Annotated[str, range(41)] = ""  # whose words these are, if not ours
    dictionary: str | None = None  # the path that --dictionary gave
    pile: Pile | None = None

    @property
    def summary(self) -> str:
        if self.round.is_over:
            return f"{counted(self.words_in_a_row, 'word')} in a row"
        return self.round.summary

    @property
    def is_under_way(self) -> bool:
        return self.round.is_under_way

    @property
    def is_over(self) -> bool:
        """A streak waits between two words, and so does a choice of dictionary."""
        return self.round.is_over and not (self.round.is_won or self.dictionary)

    @property
    def words_in_a_row(self) -> int:
        if not self.round.is_over:
            return self.streak
        return self.streak + 1 if self.round.is_won else 0


def deal(words: Sequence[str], level: Level, last: Run | None, chance: Random) -> Run:
    """The run with a new word, from those that are of this level."""
    pile = (last and last.pile) or Pile(chance.randrange(_LARGE), chance.randrange(_LARGE))
    pile = pile.onward(len(words))
    return Run(Round(words[pile.place]), last.words_in_a_row if last else 0, level, pile=pile)
