"""Our own words, which HANGMAN and TELEPHON share."""

import re
from functools import cache
from pathlib import Path

_STRESSED_LAST = {"ADMIT", "BEGIN", "CONTROL", "FORGET", "PERMIT", "PREFER", "UNWRAP", "UPSET"}
_HARD_CH = {"MONARCH", "STOMACH"}


def _with_s(word: str) -> str:
    if word[-1] == "Y" and word[-2] not in "AEIOU":
        return word[:-1] + "IES"
    takes_es = word.endswith(("S", "X", "Z", "SH", "CH", "NDO")) and word not in _HARD_CH
    return word + ("ES" if takes_es else "S")


def _with_ing(verb: str) -> str:
    if re.fullmatch("(SQU|[^AEIOU]*)[AEIOU][^AEIOUWXY]", verb) or verb in _STRESSED_LAST:
        return verb + verb[-1] + "ING"
    return re.sub("(?<!E)E$", "", re.sub("IC$", "ICK", re.sub("IE$", "Y", verb))) + "ING"


@cache
def _sections() -> dict[str, list[str]]:
    text = Path(__file__).with_name("dictionary.txt").read_text("ascii").upper()
    sections = re.findall(r"\[(\w+)]([^[]*)", text)
    return {name: words.split() for name, words in sections}


def plain_words() -> list[str]:
    return sorted(word for words in _sections().values() for word in words)


def all_forms() -> set[str]:
    nouns, verbs = _sections()["NOUNS"], _sections()["VERBS"]
    return {*plain_words(), *map(_with_s, nouns + verbs), *map(_with_ing, verbs)}
