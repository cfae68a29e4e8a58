"""The money that is still owed when BEGIN is chosen. It takes no key from the 1988 questions."""

from contextlib import suppress

from lpoker.accounts.statement import short_names
from lpoker.screens.desk import PANEL, PROMPT, Desk
from shared.errors import FileProblem
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.key_bar import centre_keys

_BOX = Area(16, 2, 8, 78)
_ROWS = 5


class Unsettled:
    def __init__(self, desk: Desk) -> None:
        self._desk, self.carry = desk, False
        self._lines: list[str] = []
        with suppress(FileProblem):
            game = desk.store.load().game
            books = desk.store.books(game)[0]
            names = list(books.balances(game.names))
            short = dict(zip(names, short_names(names, 10), strict=True))
            for payer, payee, cents in books.debts(game.names):
                self._lines.append(f"{short[payer]} owes {short[payee]} {dollars(cents)}"[:37])
        if (more := len(self._lines) - 2 * _ROWS) > 0:
            self._lines[2 * _ROWS - 1 :] = [f"and {more + 1} more: see the Ledger"]

    def draw(self, may_change: bool = True) -> None:
        if not self._lines:
            return
        console = self._desk.console
        console.box(_BOX, PANEL, SINGLE, "Not settled yet")
        for number, line in enumerate(self._lines):
            console.write(_BOX.top + 1 + number // 2, 4 + 38 * (number % 2), line, PANEL)
        fate = "They go into the new deal." if self.carry else "They stay with the old deal."
        change = "Tab leaves these debts behind" if self.carry else "Tab carries these debts over"
        centre_keys(console, _BOX.bottom - 1, f"{change}   " * may_change + fate, PROMPT)

    def press(self, key: str) -> None:
        if key == keys.TAB:
            self.carry = not self.carry
            self.draw()
