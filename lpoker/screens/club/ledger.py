"""The ledger, in four pages: the results, settling up, the people, and the history."""

from functools import cached_property

from lpoker.accounts.books import Books
from lpoker.accounts.debts import Debt, payments_due
from lpoker.accounts.people import everyone, merger
from lpoker.accounts.season import evening_on
from lpoker.accounts.undoing import history
from lpoker.reports import evening, ledger, statement
from lpoker.reports.wording import day_words, what_line_says
from lpoker.screens.club import entries
from lpoker.screens.club.amending import undo
from lpoker.screens.club.results import (
    AMENDING_KEYS,
    amend,
    draw_amounts,
    draw_results,
    results_list,
)
from lpoker.screens.club.sharing import PRINT_HINT, share
from lpoker.screens.club.spellings import join
from lpoker.screens.club.statement import show_statement
from lpoker.screens.desk import Desk
from lpoker.screens.view import PROMPT, STRIP, TEXT
from lpoker.screens.widgets.asking import attempt, confirm
from lpoker.screens.widgets.listing import Listing, is_move
from lpoker.screens.widgets.picking import pick_name
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.key_bar import KeyHints

_LIST = Area(4, 3, 20, 76)
_TURNS = {keys.TAB: 1, keys.RIGHT: 1, keys.LEFT: -1}


class _Page:
    """It is made afresh whenever the books may have changed."""

    title = ""
    hints: KeyHints = ()

    def __init__(self, desk: Desk, books: Books, index: int | None = None) -> None:
        self.desk, self.books = desk, books
        self.bar = Listing(desk, _LIST, index=index or 0)

    def draw(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def line_to_undo(self) -> int | None:
        """None stands for the latest."""
        return None


class _Results(_Page):
    title, hints = "Results", (*AMENDING_KEYS, PRINT_HINT)
    names_page = 0

    def __init__(self, desk: Desk, books: Books, index: int | None = None) -> None:
        super().__init__(desk, books)
        self.bar = results_list(desk, books.at_this_table)
        if index is not None:
            self.bar.index = index

    def draw(self) -> None:
        draw_amounts(self.desk, self.books, "BALANCE", self.books.balances, self.names_page)
        draw_results(self.desk, self.books, self.books.at_this_table, self.bar)

    def press(self, key: str) -> None:
        books = self.books
        if key == "P":
            share(self.desk, evening.as_document(books, evening_on(books)))
        elif books.at_this_table:
            amend(self.desk, books, books.at_this_table[self.bar.index], key)
        elif key in ("E", "X"):
            raise Refused("There are no results since BEGIN. Earlier ones are in the History.")


class _Settling(_Page):
    title = "Settle up"
    hints = (("Enter", "Paid"), ("=", "All"), ("-", "Write off"), PRINT_HINT)

    @cached_property
    def _debts(self) -> list[Debt]:
        return payments_due(self.books)

    def draw(self) -> None:
        def word(place: int) -> str:
            payer, payee, cents = self._debts[place]
            return f"{payer.strip():>25} pays {self.books.money(cents):>12} to {payee.strip()}"

        self.bar.show(len(self._debts), word)
        if not self._debts:
            self.desk.console.centre(12, "Nobody owes anything.", PROMPT)

    def press(self, key: str) -> None:
        desk, books = self.desk, self.books
        if key == "P":
            share(desk, ledger.settlement(books))
        elif key in (keys.ENTER, "=", "-") and not self._debts:
            raise Refused("Nobody owes anything.")
        elif key == keys.ENTER:
            entries.record_payment(desk, books, self._debts[self.bar.index])
        elif key == "=":
            entries.record_all_paid(desk, books, self._debts)
        elif key == "-":
            entries.write_off(desk, books, self._debts[self.bar.index])


class _People(_Page):
    title, hints = "People", (("Enter", "Statement"), ("J", "Join two names"), PRINT_HINT)

    @cached_property
    def _names(self) -> list[str]:
        return everyone(self.books)

    def draw(self) -> None:
        def word(place: int) -> str:
            name = self._names[place]
            return f"{name:25}{self.books.money(self.books.balances.get(name, 0), True):>20}"

        self.desk.console.write(3, 3, f"{'NAME ':-<25}{'BALANCE':>20}", TEXT)
        self.bar.show(len(self._names), word)

    def press(self, key: str) -> None:
        if key in (keys.ENTER, "P", "J") and not self._names:
            raise Refused("Nobody is in the books yet.")
        if key == keys.ENTER:
            show_statement(self.desk, self.books, self._names[self.bar.index])
        elif key == "P":
            share(self.desk, statement.as_document(self.books, self._names[self.bar.index]))
        elif key == "J":
            self._join()

    def _join(self) -> None:
        desk, names = self.desk, self._names
        if len(names) < 2:
            raise Refused("There are not two names to join.")
        desk.view.page("Join Two Spellings of One Player's Name")
        old = pick_name(desk, "Which spelling is wrong?", names, self.bar.index)
        new = pick_name(desk, f"Who is {old.strip()} really?", names)
        merger(self.books, old, new)
        confirm(desk, f"Give all that is booked for {old.strip()} to {new.strip()}?")
        join(desk, old, new)


class _History(_Page):
    title, hints = "History", AMENDING_KEYS

    @cached_property
    def _lines(self) -> list[int]:
        return history(self.books)

    def draw(self) -> None:
        def word(place: int) -> str:
            line = self._lines[place]
            return f"{day_words(self.books, line):12}{what_line_says(self.books, line)}"

        self.desk.console.write(3, 3, f"{'DATE ':-<10}  {'WHAT, THE LATEST FIRST ':-<64}", TEXT)
        self.bar.show(len(self._lines), word)

    def press(self, key: str) -> None:
        if (line := self.line_to_undo()) and line in self.books.results:
            amend(self.desk, self.books, line, key)
        elif key in ("E", "X", keys.ENTER):
            raise Refused("Only a game is edited or struck out. U undoes any entry.")

    def line_to_undo(self) -> int | None:
        return self._lines[self.bar.index] if self._lines else None


_PAGES = (_Results, _Settling, _People, _History)
_TABS = {f"<Page:{number}>": number for number in range(len(_PAGES))}


def show_ledger(desk: Desk) -> None:
    number = 0
    page: _Page = _Results(desk, desk.files.books())
    while True:
        _draw(desk, page)
        if (key := page.bar.key()) == keys.ESCAPE:
            return
        if key in _TURNS or key in _TABS:
            number = _TABS[key] if key in _TABS else (number + _TURNS[key]) % len(_PAGES)
            page = _PAGES[number](desk, desk.files.books())
        elif key == keys.SPACE and isinstance(page, _Results):
            page.names_page += 1
        elif not is_move(key):
            with attempt(desk):
                if key == "A":
                    entries.add_an_entry(desk, page.books)
                elif key == "U":
                    undo(desk, page.books, page.line_to_undo())
                else:
                    page.press(key)
            page = _PAGES[number](desk, desk.files.books(), page.bar.index)


def _draw(desk: Desk, page: _Page) -> None:
    desk.view.page("")
    column = desk.console.write(1, 14, " Ledger: ", PROMPT)
    for key, kind in zip(_TABS, _PAGES, strict=True):
        label = f" {kind.title} "
        desk.console.write(1, column, label, STRIP if isinstance(page, kind) else TEXT)
        if not isinstance(page, kind):
            desk.console.button(Area(1, column, 1, len(label)), key)
        column = desk.console.write(1, column + len(label), " ", TEXT)
    page.draw()
    desk.view.offer([("Tab", "Next"), *page.hints, ("A", "Add"), ("U", "Undo"), ("Esc", "Back")])
    desk.view.tell()
