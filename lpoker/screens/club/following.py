"""Following a table's bidding, as fast as it is spoken."""

import re
from collections.abc import Sequence

from lpoker.bidding import Bidding, parse_short_bid
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask, choose, list_choices
from lpoker.screens.widgets.pads import BidPad
from lpoker.screens.widgets.picking import the_one_called
from lpoker.screens.widgets.table import draw_bidding, draw_calls, parse_call
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.line_editor import LineEditor

_EXAMPLE = "Type 37, or Cy 37 out of turn."


class _AllSayLiar(Exception):
    pass


def follow(desk: Desk, names: Sequence[str], bidding: Bidding, game: int, in_full: bool) -> None:
    """Returns once the hands are called, and the host has agreed to show them."""
    while True:
        try:
            choice = _confirm(desk, names, bidding, game) if bidding.is_called else ""
            if choice == "Y":
                return
            if not in_full:
                _take_final_bid(desk, names, bidding)
                continue
            if choice == "N":
                bidding.calls.pop()
            _take_call(desk, names, bidding)
        except Cancelled:
            if not (in_full and bidding.calls) or _drops_the_calls(desk, len(bidding.calls)):
                raise


def _drops_the_calls(desk: Desk, count: int) -> bool:
    desk.console.fill(Area(12, SIDE.left, 12, SIDE.width))
    desk.console.forget_buttons()
    desk.console.write(14, SIDE.left, f"Drop the {count} call(s) so far (Y/N) ?", PROMPT)
    desk.view.offer([("Y/Esc", "Main menu, recording nothing"), ("N", "Go on")])
    return choose(desk, "YN") == "Y"


def _say_liar_until(bidding: Bidding, seat: int) -> None:
    """Or if nobody has bid, that seat leads."""
    if not bidding.calls:
        bidding.leader = seat
    while bidding.turn != seat:
        if bidding.is_called:
            raise Refused("Everyone would have said liar before that player's turn.")
        bidding.call(None)


def _take_call(desk: Desk, names: Sequence[str], bidding: Bidding) -> None:
    def take(text: str) -> None:
        before, leader = bidding.calls.copy(), bidding.leader
        try:
            _obey(text, names, bidding)
        except Refused:
            bidding.calls, bidding.leader = before, leader
            raise

    def all_say_liar(key: str, _: LineEditor) -> None:
        if key == keys.TAB and bidding.standing:
            raise _AllSayLiar
        if key == keys.TAB:
            desk.view.notice("Nobody has bid yet.")

    draw_bidding(desk, names, bidding)
    for seat in range(len(names)):
        desk.console.button(Area(4 + seat, 3, 1, 25), keys.answer(f"@{seat}"))
    desk.console.write(12, SIDE.left, f"{names[bidding.turn]} to speak", TEXT)
    desk.console.write(15, SIDE.left, _EXAMPLE, PANEL)
    draw_calls(desk, {"L": "Liar", "U": "Take back a call"})
    desk.view.offer(
        [("Enter", "after each call"), ("Tab", "All the others say liar"), ("Esc", "Main menu")]
    )
    try:
        ask(desk, 14, "Call", 30, take, all_say_liar, BidPad(len(names), bidding.standing))
    except _AllSayLiar:
        _say_liar_until(bidding, bidding.bidder)


def _obey(text: str, names: Sequence[str], bidding: Bidding) -> None:
    named = re.fullmatch(r"(.+?) +([0-9]+(?: *[x*,.-] *| +)\S+)", text)
    named = named or re.fullmatch(r"(\D.*?) +([0-9]+[0-9atAT])", text)
    clicked = re.fullmatch("@([0-9]+)", text)
    if text.lower() in ("u", "undo"):
        if not bidding.calls:
            raise Refused("There is no call to take back.")
        bidding.calls.pop()
    elif clicked and int(clicked[1]) < len(names):
        _say_liar_until(bidding, int(clicked[1]))
    elif named:
        _say_liar_until(bidding, the_one_called(named[1], names))
        if bidding.is_called and not bidding.may_rebid:
            raise Refused("Nobody may raise their own bid at this table.")
        bidding.call(parse_short_bid(named[2]))
    elif (call := parse_call(text)) or not bidding.is_called:
        bidding.call(call)


def _take_final_bid(desk: Desk, names: Sequence[str], bidding: Bidding) -> None:
    bidding.calls.clear()
    draw_bidding(desk, names, bidding)
    desk.console.write(15, SIDE.left, "37 or 3 7 is three sevens.", PANEL)
    desk.view.offer([("Enter", "after the bid"), ("Esc", "Main menu, recording nothing")])
    pad = BidPad(len(names))
    ask(desk, 14, "Final bid", 12, lambda text: bidding.call(parse_short_bid(text)), aid=pad)
    _say_liar_until(bidding, bidding.bidder)


def _confirm(desk: Desk, names: Sequence[str], bidding: Bidding, game: int) -> str:
    draw_bidding(desk, names, bidding)
    desk.console.write(12, SIDE.left, "Everyone else has said liar.", TEXT)
    desk.console.write(14, SIDE.left, f"Reveal game {game}'s numbers (Y/N) ?", PROMPT)
    if bidding.may_rebid:
        list_choices(desk, 16, {"R": "The bidder bids once more"})
    desk.view.offer(
        [("Y", "Reveal and record"), ("N", "Change the last call"), ("Esc", "Main menu")]
    )
    return choose(desk, "YN" + "R" * bidding.may_rebid)
