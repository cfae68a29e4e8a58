"""What people type about a machine. Each parser raises a Complaint that names its field."""

from fractions import Fraction
from unicodedata import normalize

from proker.poker import casino
from proker.poker.hands import HIGHEST_PAY
from proker.words import casino as words
from proker.words.figures import money
from proker.words.phrase import Complaint, Phrase
from shared.errors import Refused
from shared.parsing import decimal_number, whole_number
from shared.screen.glyphs import TEXT


def name(typed: str) -> str:
    tidy = " ".join(normalize("NFC", typed).split())
    if not 0 < len(tidy) <= casino.LONGEST_NAME or not TEXT.issuperset(tidy):
        raise Complaint(words.NEEDS_NAME, casino.LONGEST_NAME)
    return tidy


def whole(typed: str, lowest: int, highest: int, field: Phrase) -> int:
    try:
        return whole_number(lowest, highest)(typed)
    except Refused:
        raise Complaint(words.NEEDS_WHOLE, field, lowest, highest) from None


def _cents(typed: str, lowest: int, highest: int, field: Phrase) -> int:
    """Dollars, unless they end in a sign for cents."""
    bare = "".join(typed.lower().split())
    in_cents = bare.endswith(("c", "¢"))
    if number := decimal_number(bare, "[c¢]" if in_cents else r"\$"):
        digits, places = number
        spare = (0 if in_cents else 2) - places
        if spare >= 0 and lowest <= digits * 10**spare <= highest:
            return int(digits * 10**spare)
    limits = (money(Fraction(it, 100)) for it in (lowest, highest))
    raise Complaint(words.NEEDS_MONEY, field, *limits)


def denomination(typed: str) -> int:
    return _cents(typed, 1, casino.MOST_DENOMINATION, words.DENOMINATION)


def meter(typed: str, bet: int) -> int:
    """In cents, as is the bet. Nothing typed means that there is none."""
    return _cents(typed.strip() or "0", 0, HIGHEST_PAY * bet, words.METER)


def cash_back(typed: str) -> Fraction:
    if number := decimal_number(typed.strip() or "0", "%", may_be_large=False):
        share = Fraction(number[0], 100 * 10 ** number[1])
        if 0 <= share <= casino.MOST_CASH_BACK and not share % casino.CASH_BACK_STEP:
            return share
    raise Complaint(words.NEEDS_PERCENT)
