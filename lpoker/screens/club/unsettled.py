"""The money that is still owed, as BEGIN shows it under its questions."""

from lpoker.accounts.books import Books
from lpoker.accounts.debts import payments_due
from lpoker.names import short_names
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL
from shared.screen.cells import SINGLE, Area

_BOX = Area(16, 2, 8, 78)
_MOST = 12


def draw_unsettled(desk: Desk, books: Books) -> None:
    names = list(books.balances)
    short = dict(zip(names, short_names(names, 10), strict=True))
    lines = [
        f"{short[debt.payer]} owes {short[debt.payee]} {books.money(debt.cents)}"[:37]
        for debt in payments_due(books)
    ]
    if len(lines) > _MOST:
        lines[_MOST - 1 :] = [f"and {len(lines) - _MOST + 1} more: see the Ledger"]
    if lines:
        desk.console.box(_BOX, PANEL, SINGLE, "Not settled yet, and carried over")
    for number, line in enumerate(lines):
        desk.console.write(_BOX.top + 1 + number // 2, 4 + 38 * (number % 2), line, PANEL)
