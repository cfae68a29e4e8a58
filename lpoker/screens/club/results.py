"""Amounts beside the results that made them, for the ledger and for one evening."""

from collections.abc import Sequence

from lpoker.accounts.books import Balances, Books
from lpoker.names import short_names
from lpoker.reports.wording import bidders_gain, game_label
from lpoker.screens.club.amending import strike_out
from lpoker.screens.club.game_editor import edit_game
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.listing import Listing
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.key_bar import draw_keys

AMENDING_KEYS = [("E", "Edit"), ("X", "Strike out")]
_ROWS = 20
_NO_RESULTS = ["No results since BEGIN.", "", "A adds old debts, dues or past games."]


def results_list(desk: Desk, lines: Sequence[int]) -> Listing:
    return Listing(desk, Area(4, 41, _ROWS, 38), PANEL, index=len(lines) - 1)


def draw_amounts(
    desk: Desk, books: Books, heading: str, amounts: Balances, page: int, left: int = 3
) -> None:
    """There can be more names than there are seats, and so more pages than one."""
    first = page % max(1, -(-len(amounts) // _ROWS)) * _ROWS
    desk.console.write(3, left, f"{'NAME ':-<25}{heading:>10}", TEXT)
    if len(amounts) > _ROWS:
        draw_keys(desk.console, 3, left + 5, [("Space", "shows others ")], PROMPT, TEXT)
    for row, (name, cents) in enumerate(list(amounts.items())[first : first + _ROWS], 4):
        style, amount = PROMPT if cents > 0 else TEXT, books.money(cents, signed=True)
        desk.console.write(row, left, name, style)
        desk.console.write(row, left + 34 - len(amount), f" {amount}", style)


def draw_results(desk: Desk, books: Books, lines: Sequence[int], listing: Listing) -> None:
    def word(place: int) -> str:
        entry = books.results[lines[place]]
        bidder = short_names(books.names_in(lines[place]), 10)[entry.bidder]
        gain = bidders_gain(books, entry)
        start = f"{game_label(books, entry):>4} {bidder:10} {entry.bid}"
        return f"{start[: 37 - len(gain)]:{37 - len(gain)}} {gain}"

    desk.console.write(3, 41, "GAME BIDDER --- BID ------- FOR BIDDER", PANEL)
    listing.show(len(lines), word)
    if not lines:
        desk.console.write_lines(5, 41, _NO_RESULTS, PANEL)


def amend(desk: Desk, books: Books, line: int, key: str) -> None:
    if key in ("E", keys.ENTER):
        edit_game(desk, books, line)
    elif key == "X":
        strike_out(desk, books, line)
