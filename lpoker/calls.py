"""A bid as the host types it, after the start of the bidder's name if that is given."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from lpoker.bidding import Bid, check_count, parse_short_bid
from lpoker.names import matches, the_one_called
from shared.errors import Refused


class Call(NamedTuple):
    seat: int | None  # None if no name was typed
    bid: Bid


def parse_call(text: str, names: Sequence[str]) -> Call:
    """Names may hold digits, so each place where the bid could begin is tried."""
    readings: set[Call] = set()
    refusals: list[Refused] = []
    for name, bid in _splits(text.lstrip()):
        try:
            seat = the_one_called(name.rstrip(), names) if name else None
            readings.add(Call(seat, check_count(parse_short_bid(bid.strip()), len(names))))
        except Refused as refusal:
            refusals.append(refusal)
    if len(readings) > 1:
        raise Refused("That can be read in two ways: put a space between the name and the bid.")
    if not readings:
        raise refusals[0] if refusals else Refused("Type the bid too: 37 is three sevens.")
    return readings.pop()


def seats_meant(text: str, names: Sequence[str]) -> list[int] | None:
    """Whom the text may name so far. None if it names nobody, as a bare bid does."""
    with suppress(Refused):
        seat = parse_call(text, names).seat
        return None if seat is None else [seat]
    if not re.search("[^0-9 ]", name := text.lstrip()) or _is_a_bid_so_far(name):
        return None
    starts = (name, *(start for start, _ in reversed(_splits(name)) if start))
    return next(filter(None, (matches(start.rstrip(), names) for start in starts)), [])


def _is_a_bid_so_far(text: str) -> bool:
    return re.fullmatch("[0-9]+ *[x*,.-] *", text) is not None


def _splits(text: str) -> list[tuple[str, str]]:
    """A bid begins with a digit. A name of digits alone needs a space after it."""
    places = (found.start() for found in re.finditer("[0-9]", text))
    return [(text[:at], text[at:]) for at in places if not text[:at].isdigit()]
