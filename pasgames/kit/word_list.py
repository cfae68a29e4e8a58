"""The one reader of the lists that users bring: a word a line, a Hunspell .dic, or a WORDS.DAT."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pasgames.kit import word_file
from pasgames.kit.text_file import Line, Progress, read_lines, unwatched
from shared.errors import FileProblem, Refused
from shared.screen.glyphs import without_accents

SIZE_LIMIT = 10_000_000
_MOST_REASONS = 5
_LIGATURES = str.maketrans({"Œ": "OE", "Æ": "AE"})
_HUNSPELL_COUNT = re.compile(r"[0-9]+(\s+#.*)?")
_HUNSPELL_EXTRAS = re.compile(r"[/\t].*| [a-z]{2}:.*")  # flags, and fields such as po:noun
_MOST_MARKS = 3  # accents on one letter, where each is a character of its own


class WordList(NamedTuple):
    words: list[str]  # in capitals, each once, in the list's order
    skipped: int = 0  # lines that held no usable word
    reasons: Sequence[Line] = ()  # why, for the first few of them

    @property
    def remark(self) -> str:
        """One line about what was skipped, or nothing."""
        if not self.skipped:
            return ""
        return "Skipped {:,}, as line {}: {}".format(self.skipped, *self.reasons[0])


@cache
def _capitals_of(character: str) -> str:
    return without_accents(character).upper().translate(_LIGATURES)


def in_capitals(text: str) -> str:
    """Without accents, and with two letters for a ligature."""
    return text.upper() if text.isascii() else "".join(map(_capitals_of, text))


def parse_word(text: str, longest: int = word_file.LONGEST) -> str:
    """The word in the capitals A to Z."""
    # A line may be a megabyte of accents, so the length is checked first too.
    if len(text) <= longest * (1 + _MOST_MARKS):
        word = in_capitals(text)
        if not (word.isascii() and word.isalpha()) or _has_symbol(text):
            raise Refused(f"{text[:20]!r} is not just letters from A to Z.")
        if len(word) <= longest:
            return word
    raise Refused(f"{text[:20]!r} has more than {longest} letters.")


def _has_symbol(text: str) -> bool:
    """Whether it has a sign such as ™, which `in_capitals` would turn into letters."""
    return not text.isalpha() and any(not it.isalpha() and _capitals_of(it) for it in text)


def _entries(lines: Iterable[Line]) -> Iterator[Line]:
    """Without comments, a spreadsheet's quotes and commas, or what Hunspell adds."""
    is_hunspell = False
    for index, (number, line) in enumerate(lines):
        if index == 0 and _HUNSPELL_COUNT.fullmatch(line):
            is_hunspell = True
        elif (entry := line.strip('",;\t ')) and not entry.startswith("#"):
            yield number, _HUNSPELL_EXTRAS.sub("", entry).rstrip() if is_hunspell else entry


def sift(lines: Iterable[Line], longest: int = word_file.LONGEST) -> WordList:
    words: dict[str, None] = {}
    skipped, reasons = 0, []
    for number, entry in _entries(lines):
        try:
            words[parse_word(entry, longest)] = None
        except Refused as refusal:
            skipped += 1
            if skipped <= _MOST_REASONS:
                reasons.append((number, str(refusal)))
    return WordList(list(words), skipped, reasons)


def read(path: Path, longest: int = word_file.LONGEST, progress: Progress = unwatched) -> WordList:
    """At least one word, or a FileProblem."""
    if word_file.is_named_like_one(path) and (saved := word_file.read(path)):
        return WordList(list(dict.fromkeys(saved)))
    found = sift(read_lines(path, SIZE_LIMIT, progress), longest)
    if not found.words:
        advice = f"put one on each line, of up to {longest} letters"
        raise FileProblem(f"{path.name} has no words: {advice}")
    return found


def even_sample(words: Sequence[str], most: int) -> list[str]:
    """All of them if they fit, or else words at even steps from the first on."""
    count = min(most, len(words))
    return [words[index * len(words) // count] for index in range(count)]
