"""The ledger on screen: the balances, beside the results that made them."""

from collections.abc import Sequence
from contextlib import suppress

from lpoker.accounts.books import Balances, Books
from lpoker.accounts.records import Correction
from lpoker.accounts.statement import bidders_gain, game_label, short_names
from lpoker.screens.club.results import correct, unchanged
from lpoker.screens.club.settling import settle_up, undo_the_last
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import Cancelled
from lpoker.screens.widgets.listing import Listing, is_move
from shared.money import dollars
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.key_bar import draw_keys

_LINES = 20
AMENDING_KEYS = [("C", "Correct"), ("X", "Strike out")]
_RESULT_KEYS = [*AMENDING_KEYS, ("U", "Undo the last")]


def show_ledger(desk: Desk) -> None:
    books, desk.view.news = desk.files.books()
    results, page = results_list(desk, books.at_this_table), 0
    while True:
        desk.view.frame("Ledger")
        draw_amounts(desk, "BALANCE", books.balances, page)
        draw_results(desk, books, books.at_this_table, results)
        if books.left_behind:
            hint = [("S", "shows debts from earlier deals")]
            draw_keys(desk.console, 2, 41, hint, PROMPT, TEXT)
        desk.view.offer(
            [("S", "Settle up"), *_RESULT_KEYS * bool(books.at_this_table), ("Esc", "Back")]
        )
        desk.view.tell()
        key = results.key()
        if key == keys.ESCAPE or (key == "S" and not settle_up(desk)):
            return
        if key == "M":
            page += 1
        elif key == "U":
            undo_the_last(desk, books)
        elif books.at_this_table:
            amend(desk, books, books.at_this_table[results.index], key)
        if not is_move(key):
            books = desk.files.books()[0]


def results_list(desk: Desk, lines: Sequence[int]) -> Listing:
    return Listing(desk, Area(4, 41, _LINES, 38), PANEL, index=len(lines) - 1)


def draw_amounts(desk: Desk, heading: str, amounts: Balances, page: int, left: int = 3) -> None:
    """There can be more names than there are seats, and so more pages than one."""
    first = page % max(1, -(-len(amounts) // _LINES)) * _LINES
    if len(amounts) > _LINES:
        draw_keys(desk.console, 2, left, [("M", "shows more")], PROMPT, TEXT)
    desk.console.write(3, left, f"{'NAME ':-<25}{heading:>10}", TEXT)
    for row, (name, cents) in enumerate(list(amounts.items())[first : first + _LINES], 4):
        style, amount = PROMPT if cents > 0 else TEXT, dollars(cents, signed=True)
        desk.console.write(row, left, name, style)
        desk.console.write(row, left + 34 - len(amount), f" {amount}", style)


def draw_results(desk: Desk, books: Books, lines: Sequence[int], listing: Listing) -> None:
    def word(place: int) -> str:
        entry = books.results[lines[place]]
        bidder = short_names(books.tables[entry.table].names, 10)[entry.bidder]
        gain = bidders_gain(entry)
        start = f"{game_label(entry, books):>4} {bidder:10} {entry.bid}"
        return f"{start[: 37 - len(gain)]:{37 - len(gain)}} {gain}"

    desk.console.write(3, 41, "GAME BIDDER --- BID ------- FOR BIDDER", PANEL)
    listing.show(len(lines), word)
    if not lines:
        desk.console.write(5, 41, "No results yet: see the Referee.", PANEL)


def amend(desk: Desk, books: Books, line: int, key: str) -> None:
    entry = books.results[line]
    if key in ("C", keys.ENTER):
        with suppress(Cancelled):
            correct(desk, books, line)
    elif key == "X":
        turned = entry._replace(is_struck=not entry.is_struck)
        if desk.files.book(lambda now: [Correction(unchanged(now, books, line), turned)]):
            outcome = "counts again" if entry.is_struck else "is struck out; X brings it back"
            desk.view.news = desk.view.news or f"Game {game_label(entry, books)} {outcome}."
