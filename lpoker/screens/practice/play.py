"""Practice against computer liars, hand after hand. The game and the books are not touched."""

from contextlib import suppress

from lpoker.bidding import chance_of
from lpoker.practice.hand import YOU, Hand
from lpoker.practice.record import Entry, Tally
from lpoker.practice.review import percent
from lpoker.screens.desk import Desk
from lpoker.screens.practice.help import HELP_KEYS, show_help
from lpoker.screens.practice.record import count_hand
from lpoker.screens.practice.review import review
from lpoker.screens.practice.set_up import Table, set_up
from lpoker.screens.view import PANEL, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask
from lpoker.screens.widgets.pads import BidPad
from lpoker.screens.widgets.table import draw_bidding, draw_calls, draw_number, parse_call
from shared.errors import Refused
from shared.widgets.line_editor import LineEditor

_LONGEST_THOUGHT, _LONGEST_ROUND = 0.7, 2.8  # in seconds, for one liar and for them all
_LAST_ROW = 22


def practise(desk: Desk) -> None:
    """Esc leads from a hand to the first screen, which has the record, and then to the menu."""
    while True:
        table = set_up(desk)
        with suppress(Cancelled):
            _play_hands(desk, table)


def _play_hands(desk: Desk, table: Table) -> None:
    totals, leader = [0] * (table.liars + 1), YOU
    while True:
        hand = Hand(len(totals), leader, table.is_easy, table.rules, desk.chance)
        while not hand.is_over:
            _draw_hand(desk, hand, totals[YOU])
            if hand.bidding.turn == YOU:
                _ask_your_call(desk, hand)
            else:
                desk.console.pause(min(_LONGEST_THOUGHT, _LONGEST_ROUND / table.liars))
                hand.make_liars_call()
        leader, gains = hand.bidding.bidder, hand.gains()
        totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        tally = Tally.of_hand(gains[YOU], list(hand.remarks().values()))
        notice = count_hand(desk, Entry(table.liars, table.is_easy, tally))
        desk.view.page(_title(totals[YOU]))
        review(desk, hand, totals, notice)


def _title(won: int) -> str:
    return f"Practice: you stand at {won:+} {'stake' if abs(won) == 1 else 'stakes'}"


def _draw_hand(desk: Desk, hand: Hand, won: int) -> None:
    console, bidding = desk.console, hand.bidding
    desk.view.page(_title(won))
    draw_bidding(desk, hand.names, bidding)
    console.write(12, SIDE.left, "Your number", TEXT)
    draw_number(desk, 12, SIDE.left + 13, hand.numbers[YOU], bidding.standing)
    console.write(15, SIDE.left, "37 or 3 7 is three sevens.", PANEL)
    BidPad(bidding.players, bidding.standing).draw(console, "")
    draw_calls(desk, {"liar": "passes", "odds": "of this bid"})
    if bidding.turn != YOU:  # a click now would be taken for your next call
        console.forget_buttons()
    top = max(12, 5 + bidding.players)
    said = [f"{hand.names[seat]:10} {bid or 'liar!'}" for seat, bid in bidding.calls]
    console.write_lines(top, 3, [f"{'THE BIDDING ':-<25}", *said[top - _LAST_ROW :]], PANEL)
    enter = "Stand" if bidding.is_called and bidding.turn == YOU else "after your call"
    desk.view.offer([("Enter", enter), ("?", "Help"), ("Esc", "Stop")])


def _ask_your_call(desk: Desk, hand: Hand) -> None:
    bidding = hand.bidding

    def take(text: str) -> None:
        if text.lower() in ("o", "odds"):
            raise Refused(_odds(hand))  # which shows them, and asks again
        hand.make_your_call(None if bidding.is_called and not text else parse_call(text))

    def helped(key: str, _: LineEditor) -> bool:
        if key in HELP_KEYS:
            show_help(desk)
        return key in HELP_KEYS

    if bidding.is_called:
        desk.view.notice("Everyone says liar. Bid once more, or press Enter to stand.")
    ask(desk, 14, "Your call", 12, take, helped, BidPad(bidding.players, bidding.standing))


def _odds(hand: Hand) -> str:
    if not (bid := hand.bidding.standing):
        return "There is no bid yet to give the odds of."
    plain = percent(float(chance_of(bid, hand.numbers[YOU], len(hand.names))))
    implied = percent(hand.your_turn().chance_of(bid))
    return f"{bid} is {plain} likely by your number alone, and {implied} given the bidding."
