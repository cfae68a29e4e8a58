"""The money that is still owed when BEGIN is chosen. It takes no key from the 1988 questions."""

from lpoker.accounts.books import Books
from lpoker.accounts.debts import debts_in
from lpoker.accounts.statement import short_names
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.key_bar import centre_keys

_BOX = Area(16, 2, 8, 78)
_ROWS = 5


class Unsettled:
    def __init__(self, desk: Desk, books: Books) -> None:
        self._desk, self.carry = desk, False
        names = list(books.balances)
        short = dict(zip(names, short_names(names, 10), strict=True))
        self._lines = [
            f"{short[debt.payer]} owes {short[debt.payee]} {dollars(debt.cents)}"[:37]
            for debt in debts_in(books.balances)
        ]
        if (more := len(self._lines) - 2 * _ROWS) > 0:
            self._lines[2 * _ROWS - 1 :] = [f"and {more + 1} more: see the Ledger"]

    def draw(self, is_confirming: bool = False) -> None:
        if not self._lines:
            return
        console = self._desk.console
        console.box(_BOX, PANEL, SINGLE, "Not settled yet")
        for number, line in enumerate(self._lines):
            console.write(_BOX.top + 1 + number // 2, 4 + 38 * (number % 2), line, PANEL)
        fate = "They go into the new deal." if self.carry else "The books keep them apart."
        change = "Tab leaves these debts behind" if self.carry else "Tab carries these debts over"
        if is_confirming:
            change = "" if self.carry else "Tab says yes, and carries them over"
        centre_keys(console, _BOX.bottom - 1, f"{change}   {fate}".strip(), PROMPT)

    def press(self, key: str) -> None:
        if key == keys.TAB:
            self.carry = not self.carry
            self.draw()
