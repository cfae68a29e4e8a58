"""The table during the bidding and at the showdown, for the referee and for practice."""

from collections.abc import Mapping, Sequence

from lpoker.bidding import Bid, Bidding, parse_short_bid
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, STRIP, TEXT
from lpoker.screens.widgets.asking import SIDE
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import WHITE, Style
from shared.widgets.key_bar import draw_keys


def parse_call(text: str) -> Bid | None:
    return None if text.lower() in ("l", "liar") else parse_short_bid(text)


def draw_bidding(desk: Desk, names: Sequence[str], bidding: Bidding) -> None:
    console = desk.console
    desk.view.clear()
    console.write(3, 3, f"{'NAME ':-<25}  LAST CALL", TEXT)
    last_calls = dict(bidding.calls)
    for seat, name in enumerate(names):
        waiting = seat == bidding.turn and not bidding.is_called
        console.write(4 + seat, 3, name.ljust(25), STRIP if waiting else TEXT)
        if seat in last_calls:
            style = PROMPT if seat == bidding.bidder else TEXT
            console.write(4 + seat, 30, str(last_calls[seat] or "liar!"), style)
    box = Area(SIDE.top, SIDE.left, 8, SIDE.width)
    console.box(box, PANEL, SINGLE, "Standing bid")
    console.centre(5, str(bidding.standing or "none yet"), Style(WHITE), box)
    if bidding.standing:
        console.centre(6, f"by {names[bidding.bidder]}", TEXT, box)
    console.centre(8, "low  2 3 4 5 6 7 8 9 0 1  high", PANEL, box)
    console.centre(9, "0 is the ten and 1 the ace", PANEL, box)


def draw_calls(desk: Desk, calls: Mapping[str, str]) -> None:
    """Under the pad: the words that are calls, each of which a click enters."""
    left = SIDE.left
    for letter, meaning in calls.items():
        end = draw_keys(desk.console, 23, left, [(letter, meaning)], PROMPT, PANEL)
        desk.console.button(Area(23, left, 1, end - left), keys.answer(letter))
        left = end + 3


def draw_number(desk: Desk, row: int, column: int, number: str, bid: Bid | None) -> None:
    """The digits that count for the bid stand out."""
    for offset, digit in enumerate(number):
        counts = bid is not None and digit == str(bid.digit)
        desk.console.write(row, column + offset, digit, STRIP if counts else TEXT)


def _fitted(gain: str) -> str:
    """A large sum does without its commas, and then its cents."""
    plain = gain.replace(",", "")
    return next((form for form in (gain, plain) if len(form) <= 10), plain.partition(".")[0])


def draw_showdown(
    desk: Desk, hands: Sequence[tuple[str, str]], bidder: int, bid: Bid, gains: Sequence[str]
) -> None:
    console = desk.console
    desk.view.clear()
    console.write(3, 3, f"{'NAME ':-<25} NUMBER   HAS    GAINS", TEXT)
    for seat, (name, number) in enumerate(hands):
        style = PROMPT if seat == bidder else TEXT
        console.write(4 + seat, 3, name, style)
        draw_number(desk, 4 + seat, 29, number, bid)
        console.write(4 + seat, 38, f"{bid.held_in(number):2}{_fitted(gains[seat]):>10}", style)
    total = sum(bid.held_in(number) for _, number in hands)
    box = Area(3, 51, 7, 29)
    console.box(box, PANEL, SINGLE, "The hands are called")
    console.centre(5, f"Bid {bid}, found {total}", TEXT, box)
    console.centre(
        7, "THE BID IS MADE" if total >= bid.count else "THE BID FAILS", Style(WHITE), box
    )
