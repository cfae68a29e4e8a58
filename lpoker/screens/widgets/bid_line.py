"""A bid as it is put together from typing, from clicks on the pad, or from both."""

from collections.abc import Sequence

from lpoker.bidding import Bid
from lpoker.calls import Call, parse_call, seats_meant
from lpoker.names import matches, the_one_called
from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, STRIP
from lpoker.screens.widgets.asking import SIDE
from lpoker.screens.widgets.pads import BidPad, clicked_bid, clicked_count
from shared.errors import Refused
from shared.screen import keys

_LONGEST = 31


class BidLine:
    """What is clicked is kept as a value. Once a count is clicked, the text is only a name."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self.clear()

    def clear(self) -> None:
        self.text = ""
        self._count: int | None = None
        self._digit: int | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.text or self._count)

    @property
    def has_clicks(self) -> bool:
        return bool(self._count)

    def press(self, key: str) -> None:
        if count := clicked_count(key):
            self._take(count, None)
        elif bid := clicked_bid(key):
            self._take(bid.count, bid.digit)
        elif key == keys.BACKSPACE and self._count:
            self._count, self._digit = None if self._digit is None else self._count, None
        elif key == keys.BACKSPACE:
            self.text = self.text[:-1]
        elif self._count and key in tuple("0123456789") and not self.text[-1:].strip():
            if self._digit is None:
                self._digit = int(key)
            else:  # typing begins the bid again
                self._count, self._digit, self.text = None, None, self.text + key
        elif keys.is_character(key):
            self.text = (self.text + key)[:_LONGEST]

    def _take(self, count: int, digit: int | None) -> None:
        """A name that was typed stays, and a bid that was typed goes."""
        seats = self.seats()
        if seats is None:
            self.text = ""
        elif len(seats) == 1:
            self.text = f"{self._names[seats[0]]} "
        self._count, self._digit = count, digit

    def forget_the_name(self) -> None:
        if self.seats() is not None:
            self.text = ""

    def seats(self) -> list[int] | None:
        """Whom the text may name. None if no name is typed."""
        if self._count and self.text.strip():
            return matches(self.text.rstrip(), self._names)
        return seats_meant(self.text, self._names)

    def call(self) -> Call:
        if not self._count:
            return parse_call(self.text, self._names)
        name = self.text.rstrip()
        seat = the_one_called(name, self._names) if name else None
        if self._digit is None:
            raise Refused(f"{self._count} of which digit?")
        return Call(seat, Bid(self._count, self._digit))

    def draw(self, desk: Desk, row: int, label: str, pad: BidPad) -> None:
        """The field, with the cursor in it, and the pad."""
        try:
            count = self.call().bid.count
        except Refused:
            count = self._count or 0
        shown = self.text
        if self._count:
            shown += (
                f"{self._count} x " if self._digit is None else str(Bid(self._count, self._digit))
            )
        column = desk.console.write(row, SIDE.left, f"{label} ", PROMPT)
        room = SIDE.right + 1 - column
        shown = shown[1 - room :]
        desk.console.write(row, column, shown.ljust(room), STRIP)
        desk.console.cursor = row, column + len(shown)
        pad.draw(desk.console, str(count))
