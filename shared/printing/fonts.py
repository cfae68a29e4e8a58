"""The fonts that every PDF reader has, and how much room words take in them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

Ink = tuple[float, float, float]  # red, green and blue, from 0 to 1
BLACK, GREY, PALE, WHITE = (0, 0, 0), (0.38, 0.38, 0.38), (0.93, 0.93, 0.93), (1, 1, 1)
RED, GREEN, BLUE = (0.78, 0.06, 0.1), (0.05, 0.42, 0.2), (0.08, 0.18, 0.48)

NO_BREAK = "\N{NO-BREAK SPACE}"
_SUITS, _SUIT_WIDTH = dict(zip("♣♦♥♠", b"\xa7\xa8\xa9\xaa", strict=True)), 753  # in Symbol
# Helvetica's letters by their width, in thousandths of the font's size.
_REGULAR = {
    191: "'",
    222: "ijl‘’‚",
    260: "|¦",
    278: " !,./:;I[\\]ft·ÌÍÎÏìíîï",
    333: "()-`r¡¨¯²³´¸¹ˆ˜“”„‹›",
    334: "{}",
    350: "•",
    355: '"',
    365: "º",
    370: "ª",
    389: "*",
    400: "°",
    469: "^",
    500: "Jcksvxyzçýÿšž",
    537: "¶",
    556: "#$0123456789?L_abdeghnopqu¢£¤¥§«µ»àáâãäåèéêëðñòóôõöùúûüþƒ–†‡€",
    584: "+<=>~¬±×÷",
    611: "FTZ¿ßøŽ",
    667: "&ABEKPSVXYÀÁÂÃÄÅÈÉÊËÝÞŠŸ",
    722: "CDHNRUwÇÐÑÙÚÛÜ",
    737: "©®",
    778: "GOQÒÓÔÕÖØ",
    833: "Mm",
    834: "¼½¾",
    889: "%æ",
    944: "Wœ",
    1000: "ÆŒ—…‰™",
    1015: "@",
}
_BOLD = {
    238: "'",
    278: " ,./I\\ijl·ÌÍÎÏìíîï‘’‚",
    280: "|¦",
    333: "!()-:;[]`ft¡¨¯²³´¸¹ˆ˜‹›",
    350: "•",
    365: "º",
    370: "ª",
    389: "*r{}",
    400: "°",
    474: '"',
    500: "zž“”„",
    556: "#$0123456789J_aceksvxy¢£¤¥§«¶»àáâãäåçèéêëýÿšƒ–†‡€",
    584: "+<=>^~¬±×÷",
    611: "?FLTZbdghnopquµ¿ßðñòóôõöøùúûüþŽ",
    667: "EPSVXYÈÉÊËÝÞŠŸ",
    722: "&ABCDHKNRUÀÁÂÃÄÅÇÐÑÙÚÛÜ",
    737: "©®",
    778: "GOQwÒÓÔÕÖØ",
    833: "M",
    834: "¼½¾",
    889: "%mæ",
    944: "Wœ",
    975: "@",
    1000: "ÆŒ—…‰™",
}
_WIDTHS = [
    {letter: width for width, letters in face.items() for letter in letters}
    | dict.fromkeys(_SUITS, _SUIT_WIDTH)
    for face in (_REGULAR, _BOLD)
]


class Font(NamedTuple):
    size: float = 10  # in points
    bold: bool = False
    ink: Ink = BLACK

    def width(self, text: str) -> float:
        return sum(map(_WIDTHS[self.bold].__getitem__, printable(text))) * self.size / 1000

    def encode(self, text: str) -> Iterator[tuple[str, bytes]]:
        """Stretches of the text, each with the name of the standard font that has its letters."""
        for suits, letters in re.findall("([♣♦♥♠]+)|([^♣♦♥♠]+)", printable(text)):
            if suits:
                yield "Symbol", bytes(map(_SUITS.__getitem__, suits))
            else:
                yield "Helvetica-Bold" if self.bold else "Helvetica", letters.encode("cp1252")


Run = tuple[str, Font]


@lru_cache(4096)  # a long table is measured three times over, and its words repeat
def printable(text: str) -> str:
    """A letter that the fonts lack loses its accent, or else becomes a question mark."""
    letters = unicodedata.normalize("NFC", text)
    choices = ((it, unicodedata.normalize("NFKD", it)[0], "?") for it in letters)
    return "".join(next(it for it in each if it in _WIDTHS[0]) for each in choices)


def width_of(runs: Sequence[Run]) -> float:
    return sum(font.width(text) for text, font in runs)


def wrap(runs: Sequence[Run], room: float) -> list[list[Run]]:
    """Lines that fit the room. They break at spaces, and inside a word that is too wide alone."""
    lines: list[list[Run]] = [[]]
    left = room
    for text, font in runs:
        for word in re.findall("[^ ]+ *| +", text):
            for piece in [word] if font.width(word.rstrip()) <= room else word:
                if font.width(piece.rstrip()) > left and piece.strip() and lines[-1]:
                    lines.append([])
                    left = room
                line = lines[-1]
                before = line.pop()[0] if line and line[-1][1] == font else ""
                line.append((before + piece, font))
                left -= font.width(piece)
    return lines
