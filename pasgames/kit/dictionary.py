"""The words that HANGMAN and TELEPHON share, and lists that users bring in their place."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pasgames.kit import word_file
from pasgames.kit.text_file import read_lines
from shared.errors import FileProblem
from shared.screen.glyphs import without_accents

SIZE_LIMIT = 10_000_000
_STRESSED_LAST = {"ADMIT", "BEGIN", "CONTROL", "FORGET", "PERMIT", "PREFER", "UNWRAP", "UPSET"}


def _with_s(word: str) -> str:
    if re.search("[^AEIOU]Y$", word):
        return word[:-1] + "IES"
    return word + ("ES" if re.search("(S|X|Z|SH|(?<!^MONAR)(?<!^STOMA)CH|NDO)$", word) else "S")


def _with_ing(verb: str) -> str:
    if re.fullmatch("(SQU|[^AEIOU]*)[AEIOU][^AEIOUWXY]", verb) or verb in _STRESSED_LAST:
        return verb + verb[-1] + "ING"
    return re.sub("(?<!E)E$", "", re.sub("IC$", "ICK", re.sub("IE$", "Y", verb))) + "ING"


@cache
def _sections() -> dict[str, list[str]]:
    text = Path(__file__).with_name("dictionary.txt").read_text("ascii").upper()
    return {name: words.split() for name, words in re.findall(r"\[(\w+)]([^[]*)", text)}


def plain_words() -> list[str]:
    return sorted(word for words in _sections().values() for word in words)


def all_forms() -> set[str]:
    nouns, verbs = _sections()["NOUNS"], _sections()["VERBS"]
    return {*plain_words(), *map(_with_s, nouns + verbs), *map(_with_ing, verbs)}


class WordList(NamedTuple):
    words: set[str]
    remark: str = ""  # about lines that were left out


def read(path: Path) -> WordList:
    """A word a line, or a WORDS.DAT."""
    if path.name.upper() == word_file.NAME and (saved := word_file.read(path)):
        return WordList(set(saved))
    words, odd = set(), []
    for number, line in read_lines(path, SIZE_LIMIT):
        word = (line if line.isascii() else without_accents(line)).strip('",;\t ').upper()
        if word.isascii() and word.isalpha():
            words.add(word)
        elif word and not word.startswith("#"):
            odd.append(number)
    if not words:
        raise FileProblem(f"{path.name} has no words: put one on each line")
    remark = odd and f"{len(odd):,} line(s) of {path.name}, from line {odd[0]}, are not one word"
    return WordList(words, f"{remark} of letters, and were left out" if odd else "")
