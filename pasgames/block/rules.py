"""Words as rows of block letters."""

from textwrap import wrap

from pasgames.block.font import FONT
from pasgames.kit.word_list import in_capitals
from shared.errors import Refused

LONGEST, LETTERS_A_LINE = 1000, 11
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def lines_of_words(text: str) -> list[str]:
    words = " ".join(in_capitals(text).translate(_TYPESET).split())
    if not 0 < len(words) <= LONGEST:
        raise Refused(f"Give from 1 to {LONGEST:,} characters.")
    if unknown := [letter for letter in words if letter not in FONT]:
        raise Refused(f"There is no block letter for {unknown[0]!r}. Use A-Z, 0-9 and punctuation.")
    return wrap(words, LETTERS_A_LINE)


def large(line: str) -> list[str]:
    pieces = ([row.replace(".", " ").replace("x", it) for row in FONT[it]] for it in line)
    return [" ".join(row).rstrip() for row in zip(*pieces, strict=True)]


def all_large(lines: list[str]) -> list[str]:
    return [row for line in lines for row in (*large(line), "")]


def banner(text: str) -> list[str]:
    """Seven lines for each line of words, with a blank one after."""
    return all_large(lines_of_words(text))
