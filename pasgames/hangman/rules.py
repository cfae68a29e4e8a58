"""A round of HANGMAN, and how hard a word is."""

from dataclasses import dataclass, field
from functools import cache

from pasgames.kit import word_list
from shared.errors import Refused

MISSES = 7
LEVELS = {"0": "Any word", "1": "Easy", "2": "Middling", "3": "Hard"}
_COMMONEST_FIRST = "EARTOINLSCDUPMHGBYFWKVZXJQ"
_LETTERS = frozenset(_COMMONEST_FIRST)


def misses(word: str, tried: set[str]) -> int:
    return len(tried - set(word))


def masked(word: str, tried: set[str]) -> str:
    return "".join("_" if letter.isalpha() and letter not in tried else letter for letter in word)


def is_solved(word: str, tried: set[str]) -> bool:
    return set(filter(str.isalpha, word)) <= tried


@cache
def _hardness(word: str) -> int:
    """The misses of someone who tries the commonest letters first."""
    letters = _LETTERS.intersection(word)
    return max(map(_COMMONEST_FIRST.index, letters)) + 1 - len(letters)


def of_level(words: list[str], level: str) -> list[str]:
    if level == "0" or len(words) < 3:
        return words.copy()
    ranked, third = sorted(words, key=_hardness), int(level)
    return ranked[len(words) * (third - 1) // 3 : len(words) * third // 3]


def parse_secret(text: str) -> str:
    if len(text) < 2:
        raise Refused("Spell a word of two letters or more.")
    return word_list.parse_word(text)


@dataclass
class Round:
    word: str
    tried: set[str] = field(default_factory=set)  # letters, and wrong words

    @property
    def missed(self) -> int:
        return misses(self.word, self.tried)

    @property
    def is_won(self) -> bool:
        return is_solved(self.word, self.tried)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.missed >= MISSES

    def guess(self, guess: str) -> bool:
        """A letter or the whole word. True if it is right."""
        is_right = guess in (self.word, *self.word)
        self.tried |= set(filter(str.isalpha, guess)) if is_right else {guess}
        return is_right

    def parse_word(self, text: str) -> str:
        if len(word := word_list.in_capitals(text)) != len(self.word):
            raise Refused(f"The word has {len(self.word)} letters, and that has {len(word)}.")
        return word
