"""Code page 437: what the screen can show, and ASCII stand-ins for the rest of it."""

# DOS drew these for its control codes. They are never sent to a terminal as those bytes.
SYMBOLS = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂"
_SYMBOLS_IN_ASCII = "@@HDCSo#o#mfdd*><|!PS=|^v><L-^v^"

_UPPER_HALF = bytes(range(128, 255)).decode("cp437")
_UPPER_HALF_IN_ASCII = (
    "CueaaaaceeeiiiAA"
    "EaAooouuyOUcLYPf"
    "aiounNao?--??!<>"
    ".:%|++++++|+++++"
    "++++-++++++++=++"
    '+++++++++++#_||"'
    "aBGpSsutFTOd8fen"
    "=+><()/~o..vn2#"
)

TEXT = frozenset(bytes(range(32, 127)).decode() + _UPPER_HALF)
GLYPHS = TEXT | frozenset(SYMBOLS)

STAND_INS = {
    "utf8": {},
    "cp437": str.maketrans(SYMBOLS, _SYMBOLS_IN_ASCII),
    "ascii": str.maketrans(SYMBOLS + _UPPER_HALF, _SYMBOLS_IN_ASCII + _UPPER_HALF_IN_ASCII),
}
STAND_INS["latin1"] = {
    code: letter for code, letter in STAND_INS["ascii"].items() if not 0xC0 <= code <= 0xFF
}


def without_accents(text: str) -> str:
    import unicodedata

    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would obey, for plain output."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
