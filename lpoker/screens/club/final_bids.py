"""The quick way through an evening: for game after game, only the bidder and the final bid."""

from lpoker.bidding import Bid
from lpoker.screens.club.upcoming import BOX, STAKE_KEY, VISITS, Upcoming
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT
from lpoker.screens.widgets.asking import SIDE, Cancelled
from lpoker.screens.widgets.bid_line import BidLine
from lpoker.screens.widgets.listing import is_move
from lpoker.screens.widgets.pads import BidPad
from lpoker.screens.widgets.picking import NameBar
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import WHITE, Style
from shared.widgets.push_button import GO, draw_button

_EXAMPLE = "cy37 is Cy's bid of three sevens."


def take_final_bids(desk: Desk) -> None:
    while True:
        upcoming = Upcoming(desk)
        upcoming.book(*_Form(desk, upcoming).fill_in())
        desk.view.offer(
            [("Enter", "Next game, or just type it"), ("Esc", "Menu")], keeps_notice=True
        )
        key = desk.view.wait(19, 53)
        if key == keys.ESCAPE:
            return
        if key.isalnum() or key in (STAKE_KEY, *keys.STEPS, *VISITS):
            desk.typed_ahead = key


class _Form:
    def __init__(self, desk: Desk, upcoming: Upcoming) -> None:
        self._desk, self._upcoming = desk, upcoming
        self._start_afresh()

    def _start_afresh(self) -> None:
        names = self._upcoming.names
        self._bar, self._line = NameBar(self._desk, names, self._upcoming.leader), BidLine(names)

    def fill_in(self) -> tuple[int, Bid]:
        """The bidder's seat, and the bid."""
        upcoming = self._upcoming
        while True:
            self._draw()
            key = self._bar.key(as_typed=True)
            if key == keys.ESCAPE and self._line.is_empty:
                raise Cancelled
            if key == keys.ESCAPE:
                self._start_afresh()
            elif key == keys.ENTER and self._line.is_empty and not upcoming.game:
                upcoming.deal_more()
            elif key == keys.ENTER:
                try:
                    return self._bid()
                except Refused as refusal:
                    self._desk.view.news = str(refusal)
            elif is_move(key):
                self._line.forget_the_name()
            elif not upcoming.press(key):
                self._line.press(key)
            elif key in VISITS:  # what was typed may have been for a game that is not next now
                self._start_afresh()

    def _bid(self) -> tuple[int, Bid]:
        self._upcoming.playable_game()
        seat, bid = self._line.call()
        return self._bar.index if seat is None else seat, bid

    def _draw(self) -> None:
        desk, console, seats = self._desk, self._desk.console, self._line.seats()
        self._upcoming.draw("Final Bids", "Reveal")
        if seats and len(seats) == 1:
            self._bar.index = seats[0]
        self._bar.redraw()
        try:
            bid = f"bid {self._bid()[1]}"
        except Refused:
            bid = ""
        if self._upcoming.game:
            if seats is None or len(seats) == 1:
                console.centre(5, self._bar.names[self._bar.index].strip(), Style(WHITE), BOX)
            else:
                console.centre(5, "Several names fit" if seats else "No name fits", PROMPT, BOX)
            console.centre(6, bid, Style(WHITE), BOX)
        console.write(12, SIDE.left, _EXAMPLE, PANEL)
        self._line.draw(desk, 11, "Bid", BidPad(len(self._bar.names), top=14))
        draw_button(console, Area(21, SIDE.left, 2, 14), "Reveal", bid and keys.ENTER, colour=GO)
