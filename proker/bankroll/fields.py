"""What people type about a session, besides what they type about a machine."""

from fractions import Fraction

from proker.words import bankroll as words
from proker.words.figures import money
from proker.words.phrase import Complaint, Phrase
from shared.errors import Refused
from shared.money import parse_cents
from shared.parsing import decimal_number

MOST_DOLLARS = 10**8


def risk(typed: str) -> Fraction:
    digits, places = decimal_number(typed, "%", may_be_large=False) or (0, 0)
    if not Fraction(1, 100) <= (percent := Fraction(digits, 10**places)) <= 99:
        raise Complaint(words.NEEDS_RISK)
    return percent / 100


def dollars(typed: str, field: Phrase = words.BANKROLL, most: int = MOST_DOLLARS) -> Fraction:
    try:
        cents = parse_cents(typed)
    except Refused:
        cents = 0
    if not 0 < cents <= 100 * most:
        raise Complaint(words.NEEDS_DOLLARS, field, money(most))
    return Fraction(cents, 100)
