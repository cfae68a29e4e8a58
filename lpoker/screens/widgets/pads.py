"""What the mouse answers with: a pad for bids, chips for the stake, and keys for a count."""

import re
from dataclasses import dataclass

from lpoker.bidding import RANKING, Bid, lowest_raise
from lpoker.game import DIGITS
from lpoker.money import parse_amount
from lpoker.screens.view import PANEL
from lpoker.screens.widgets.asking import SIDE
from shared.console import Console
from shared.errors import Refused
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.chips import Chips
from shared.widgets.field_aid import FieldAid
from shared.widgets.number_pad import NumberPad
from shared.widgets.push_button import GOLD, IVORY, draw_button

_COUNTS_SHOWN, _KEY_WIDTH = 9, 4
_FACES = {0: "10", 1: "A"}


@dataclass(frozen=True)
class BidPad(FieldAid):
    """A click on a count, then one on a digit. What would not beat the standing bid is dim."""

    players: int
    standing: Bid | None = None
    top: int = 17

    def draw(self, console: Console, text: str = "") -> None:
        typed = re.match("[0-9]{1,3}", text)
        chosen = int(typed[0]) if typed and int(typed[0]) <= DIGITS * self.players else 0
        console.fill(Area(self.top, SIDE.left, 6, SIDE.width))
        console.write(self.top, SIDE.left, "How many", PANEL)
        for place, count in enumerate(self._counts(chosen)):
            area = Area(self.top + 1, SIDE.left + _KEY_WIDTH * place, 2, _KEY_WIDTH)
            colour = GOLD if count == chosen else IVORY
            draw_button(console, area, str(count), f"<Count:{count}>", colour=colour)
        console.write(self.top + 3, SIDE.left, "of which digit", PANEL)
        for place, digit in enumerate(RANKING):
            is_live = chosen and (not self.standing or Bid(chosen, digit).beats(self.standing))
            key = keys.answer(f"{chosen} {digit}") if is_live else None
            width = _KEY_WIDTH if digit in _FACES else 3
            area = Area(self.top + 4, SIDE.left + 3 * place + (1 if digit == 1 else 0), 2, width)
            draw_button(console, area, _FACES.get(digit, str(digit)), key)

    def _counts(self, chosen: int) -> range:
        """They slide along when the one at either end is chosen."""
        least = lowest_raise(self.standing, RANKING[-1]).count
        first = least if self.standing else max(1, self.players - 3)
        if chosen:
            first = max(least, min(first, chosen - 1), chosen + 2 - _COUNTS_SHOWN)
        return range(first, min(first + _COUNTS_SHOWN, DIGITS * self.players + 1))

    def edited(self, key: str, text: str) -> str | None:
        """In a field a count is followed by an x, so that 10 cannot be taken for one ten."""
        count = clicked_count(key)
        return f"{count}x" if count else None


def clicked_count(key: str) -> int | None:
    found = re.fullmatch("<Count:([0-9]+)>", key)
    return int(found[1]) if found else None


def clicked_bid(key: str) -> Bid | None:
    found = re.fullmatch("([0-9]+) ([0-9])", keys.answered(key) or "")
    return Bid(int(found[1]), int(found[2])) if found else None


@dataclass(frozen=True)
class MoneyChips(Chips):
    """They add to an amount in any form that can be typed, and write it with its sign."""

    sign: str = "$"

    def edited(self, key: str, text: str) -> str | None:
        try:
            text = dollars(parse_amount(text, self.sign))
        except Refused:
            text = ""
        edited = super().edited(key, text)
        return edited and f"{self.sign}{edited}"


def number_keys(most: int, top: int) -> NumberPad:
    """One click for any number from 1, in rows of seven."""
    labels = list(map(str, range(1, most + 1)))
    rows = [" ".join(labels[first : first + 7]) for first in range(0, len(labels), 7)]
    area = Area(top, SIDE.left, 2 * len(rows), 5 * min(7, len(labels)))
    return NumberPad(area, rows, is_instant=True)
