"""The referee, who follows one game's bidding as fast as it is spoken, and calls the hands."""

from collections.abc import Sequence
from copy import deepcopy

from lpoker.bidding import Bidding
from lpoker.screens.club.upcoming import BOX, Upcoming
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, attempt, confirm, list_choices
from lpoker.screens.widgets.bid_line import BidLine
from lpoker.screens.widgets.pads import BidPad, clicked_bid
from lpoker.screens.widgets.picking import NameBar
from lpoker.screens.widgets.table import draw_bidding, draw_calls
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import WHITE, Style
from shared.widgets import prompt

_EXAMPLE = "Type 37, or Cy 37 out of turn."
_LIAR, _UNDO, _ALL, _REBID = "liar", "undo", "=", "+"
_WORDS = {_LIAR: _LIAR, "l": _LIAR, _UNDO: _UNDO, "u": _UNDO}


def referee(desk: Desk) -> None:
    upcoming = Upcoming(desk)
    leader = _ask_who_leads(desk, upcoming)
    bidding = Bidding(len(upcoming.names), leader, upcoming.books.settings.rules.rebid)
    desk.view.page(f"Referee: {upcoming.title}")
    bidding = _Following(desk, upcoming.names, bidding).to_the_end()
    assert bidding.standing
    upcoming.book(bidding.bidder, bidding.standing)
    desk.view.wait(19, 53)


def _ask_who_leads(desk: Desk, upcoming: Upcoming) -> int:
    bar = NameBar(desk, upcoming.names, upcoming.leader)
    while True:
        upcoming.draw("Referee", "Start")
        bar.redraw()
        if upcoming.game:
            desk.console.centre(5, f"{bar.names[bar.index].strip()} leads", Style(WHITE), BOX)
            desk.console.write(12, SIDE.left, "Who leads?", PROMPT)
            desk.console.write(13, SIDE.left, bar.typed, TEXT)
        if (key := bar.key(as_typed=True)) == keys.ESCAPE:
            raise Cancelled
        if upcoming.press(key):
            if upcoming.names != bar.names:
                bar = NameBar(desk, upcoming.names, upcoming.leader)
        elif key == keys.ENTER and not upcoming.game:
            upcoming.deal_more()
        else:
            bar.spell(key)
            with attempt(desk):
                if key == keys.ENTER or keys.answered(key):
                    upcoming.playable_game()
                    return bar.chosen()


class _Following:
    def __init__(self, desk: Desk, names: Sequence[str], bidding: Bidding) -> None:
        self._desk, self._names, self._bidding, self._line = desk, names, bidding, BidLine(names)

    def to_the_end(self) -> Bidding:
        """Returns once the hands are called, and the host has agreed to show them."""
        is_rebidding = False
        while True:
            if self._bidding.is_called and not is_rebidding:
                key = self._ask_to_reveal()
                if key == "Y":
                    return self._bidding
                is_rebidding = key == _REBID
                if key == "N":
                    self._bidding.calls.pop()
            else:
                self._draw()
                key, calls = self._desk.key(), len(self._bidding.calls)
                self._desk.console.cursor = None
                self._take(key)
                is_rebidding &= len(self._bidding.calls) == calls and key != _ALL
            if key == keys.ESCAPE and self._line.is_empty and self._is_dropped():
                raise Cancelled
            if key == keys.ESCAPE:
                self._line.clear()

    def _is_dropped(self) -> bool:
        with attempt(self._desk):
            if self._bidding.calls:
                confirm(self._desk, "Drop the calls so far, and record nothing?")
            return True
        return False

    def _take(self, key: str) -> None:
        """A call that is refused changes nothing."""
        before, clicked = deepcopy(self._bidding), keys.answered(key) or ""
        word = _WORDS.get(self._line.text.strip().lower() if key == keys.ENTER else clicked)
        self._line.press(key)
        try:
            if word and (clicked or not self._line.has_clicks):
                self._say(word)
            elif key == _ALL:
                self._all_say_liar()
            elif clicked.isdigit():
                self._say_liar_until(int(clicked))
            elif key == keys.ENTER or clicked_bid(key):
                self._bid()
            else:
                return
        except Refused as refusal:
            self._bidding, self._desk.view.news = before, str(refusal)
        self._line.clear()

    def _say(self, word: str) -> None:
        bidding = self._bidding
        if word == _UNDO and not bidding.calls:
            raise Refused("There is no call to take back.")
        if word == _UNDO:
            bidding.calls.pop()
        elif bidding.is_called:
            raise Refused("The bidder bids once more, or = lets the bid stand.")
        else:
            bidding.call(None)

    def _all_say_liar(self) -> None:
        if not self._bidding.standing:
            raise Refused("Nobody has bid yet.")
        self._say_liar_until(self._bidding.bidder)

    def _bid(self) -> None:
        seat, bid = self._line.call()
        if seat is not None:
            self._say_liar_until(seat)
        if self._bidding.is_called and not self._bidding.may_rebid:
            raise Refused("Nobody may raise their own bid at this table.")
        self._bidding.call(bid)

    def _say_liar_until(self, seat: int) -> None:
        """Or if nobody has bid, that seat leads."""
        bidding = self._bidding
        if not bidding.calls:
            bidding.leader = seat
        while bidding.turn != seat:
            if bidding.is_called:
                raise Refused("Everyone would have said liar before that player's turn.")
            bidding.call(None)

    def _draw(self) -> None:
        desk, names, bidding = self._desk, self._names, self._bidding
        draw_bidding(desk, names, bidding)
        for seat in range(len(names)):
            desk.console.button(Area(4 + seat, 3, 1, 25), keys.answer(seat))
        desk.console.write(12, SIDE.left, f"{names[bidding.turn]} to speak", TEXT)
        desk.console.write(15, SIDE.left, _EXAMPLE, PANEL)
        self._line.draw(desk, 14, "Call", BidPad(len(names), bidding.standing))
        draw_calls(desk, {_LIAR: "passes", _UNDO: "takes one back"})
        hints = [("Enter", "after each call"), (_ALL, "All the others say liar"), ("Esc", "Menu")]
        desk.view.offer(hints)
        desk.view.tell()

    def _ask_to_reveal(self) -> str:
        desk, rebid = self._desk, {_REBID: "The bidder bids once more"}
        more = rebid if self._bidding.may_rebid else {}
        draw_bidding(desk, self._names, self._bidding)
        desk.console.write(12, SIDE.left, "Everyone else has said liar.", TEXT)
        desk.console.write(14, SIDE.left, "Reveal the numbers (Y/N) ?", PROMPT)
        list_choices(desk, 16, more)
        desk.view.offer(
            [("Y", "Reveal and record"), ("N", "Change the last call"), ("Esc", "Menu")]
        )
        return prompt.one_of(desk.console, ("Y", "N", keys.ESCAPE, *more), desk.console.beep)
