"""The ledger on screen: balances beside the results, or the payments that settle them."""

from contextlib import suppress
from dataclasses import replace

from lpoker import qr, sheets
from lpoker.accounts import statement
from lpoker.accounts.books import Books, Entry
from lpoker.screens.asking import Cancelled, choose
from lpoker.screens.desk import PANEL, PROMPT, TEXT, Desk
from lpoker.screens.display import QR_KEYS, show_code
from lpoker.screens.referee import correct
from lpoker.store import Changed
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.bar_menu import BarMenu

_LINES = 20
_LEDGER_KEYS = [("S", "Settle up"), ("C", "Correct"), ("X", "Strike out"), ("U", "Undo the last")]
_SETTLING_KEYS = [("S", "Ledger"), ("P", "Print"), ("F2/#", "QR code"), ("U", "Undo the last")]


def show_ledger(desk: Desk) -> None:
    books, news = desk.books()
    settling, page = False, 0
    results = BarMenu(Area(4, 41, _LINES, 38), [], PANEL)
    results.index = len(books.entries) - 1
    while True:
        desk.frame("Settling Up" if settling else "Ledger")
        if settling:
            _draw_payments(desk, books, page)
        else:
            _draw_balances(desk, books, page)
            _draw_results(desk, books, results)
        desk.offer([*(_SETTLING_KEYS if settling else _LEDGER_KEYS), ("Esc", "Menu")])
        if news:
            desk.notice(news)
        key, desk.news = keys.command(desk.console.key()), ""
        if key == keys.ESCAPE:
            return
        if key == "S":
            settling = not settling
        elif key == "M":
            page += 1
        elif key == "U":
            _undo(desk, books)
        elif settling:
            _hand_out(desk, books, key)
        elif books.entries:
            results.press(key)
            _amend(desk, books, results.index, key)
        books, news = desk.books()[0], desk.news


def _one_page(desk: Desk, count: int, page: int) -> slice:
    """Balances that were carried over can make more names than there are seats."""
    if count <= _LINES:
        return slice(count)
    desk.console.write(2, 3, "M shows more", PROMPT)
    first = page % -(-count // _LINES) * _LINES
    return slice(first, first + _LINES)


def _draw_balances(desk: Desk, books: Books, page: int) -> None:
    balances = list(books.balances(desk.game.names).items())
    desk.console.write(3, 3, f"{'NAME ':-<25}   BALANCE", TEXT)
    for row, (name, cents) in enumerate(balances[_one_page(desk, len(balances), page)], 4):
        style, amount = PROMPT if cents > 0 else TEXT, dollars(cents, signed=True)
        desk.console.write(row, 3, name, style)
        desk.console.write(row, 37 - len(amount), f" {amount}", style)


def _draw_results(desk: Desk, books: Books, menu: BarMenu) -> None:
    desk.console.write(3, 41, "GAME BIDDER --- BID ------- FOR BIDDER", PANEL)
    names = statement.short_names(desk.game.names, 10)

    def line(entry: Entry) -> str:
        gain = (
            "struck out" if entry.is_struck else dollars(entry.gains()[entry.bidder], signed=True)
        )
        start = f"{statement.game_label(entry, books):>4} {names[entry.bidder]:10} {entry.bid}"
        return f"{start[: 37 - len(gain)]:{37 - len(gain)}} {gain}"

    menu.items = list(map(line, books.entries))
    menu.index = max(0, min(menu.index, len(menu.items) - 1))
    menu.draw(desk.console)
    if not books.entries:
        desk.console.write(5, 41, "No results yet: see the Referee.", PANEL)


def _draw_payments(desk: Desk, books: Books, page: int) -> None:
    debts = books.debts(desk.game.names)
    debts = debts[_one_page(desk, len(debts), page)]
    if not debts:
        desk.console.centre(12, "Nobody owes anything.", TEXT)
    for row, (payer, payee, cents) in enumerate(debts, 13 - (len(debts) + 1) // 2):
        desk.console.write(row, 5, f"{payer:>25}  pays {'':9}  to  {payee}", TEXT)
        desk.console.write(row, 46 - len(dollars(cents)), dollars(cents), PROMPT)


def _hand_out(desk: Desk, books: Books, key: str) -> None:
    names = desk.game.names
    if key == "P":
        desk.news = sheets.print_settlement(desk.options, statement.settlement(books, names))
    elif key in QR_KEYS and not desk.console.display.has_half_blocks:
        desk.news = "This terminal cannot draw a QR code: it needs --charset utf8 or cp437."
    elif key in QR_KEYS:
        codes = qr.codes_for_lines(statement.payment_lines(books, names))
        for number, code in enumerate(codes, 1):
            caption = ["Payments", f"{number} of {len(codes)}"]
            if not show_code(desk, code, caption, "next" if number < len(codes) else "done"):
                break


def _amend(desk: Desk, books: Books, place: int, key: str) -> None:
    entry = books.entries[place]
    if key in ("C", keys.ENTER):
        with suppress(Cancelled):
            correct(desk, books, place)
    elif key == "X" and _replace(desk, books, place, entry._replace(is_struck=not entry.is_struck)):
        outcome = "counts again" if entry.is_struck else "is struck out; X brings it back"
        desk.news = desk.news or f"Game {entry.game} {outcome}."


def _undo(desk: Desk, books: Books) -> None:
    if not books.entries:
        desk.news = "There is no result to undo."
        return
    last = books.entries[-1]
    desk.notice(f"Undo game {last.game}, {last.bid} by {desk.game.names[last.bidder]} (Y/N) ?")
    if choose(desk, "YN") == "Y" and _replace(desk, books, len(books.entries) - 1):
        desk.news = desk.news or f"Game {last.game} is undone."


def _replace(desk: Desk, shown: Books, place: int, *new: Entry) -> bool:
    def change(books: Books) -> Books:
        if books.entries != shown.entries:
            raise Changed("Another copy has changed the ledger. Look at it again")
        return replace(books, entries=(*books.entries[:place], *new, *books.entries[place + 1 :]))

    return desk.change_books(change) is not None
