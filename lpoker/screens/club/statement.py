"""One person's statement on the screen."""

from lpoker.accounts.books import Books
from lpoker.reports import statement
from lpoker.reports.wording import day_words
from lpoker.screens.club.sharing import PRINT_HINT, share
from lpoker.screens.desk import Desk
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import attempt
from lpoker.screens.widgets.listing import Listing
from shared.screen import keys
from shared.screen.cells import Area

_LIST = Area(4, 3, 19, 76)


def show_statement(desk: Desk, books: Books, name: str) -> None:
    items = statement.items_of(books, name)
    bar = Listing(desk, _LIST, index=len(items) - 1)

    def word(place: int) -> str:
        item = items[place]
        amounts = "".join(
            f" {books.money(it, signed=True):>9}" for it in (item.cents, item.balance)
        )
        room = _LIST.width - len(amounts)
        words = f"{day_words(books, item.line):11}{statement.what_item_says(books, item)}"
        return (words if len(words) <= room else f"{words[: room - 3]}...").ljust(room) + amounts

    while True:
        desk.view.page(f"Statement: {statement.standing(books, name)}")
        desk.console.write(
            3, 3, f"{'DATE ':-<10} {'WHAT ':-<45}{'AMOUNT':>10}{'BALANCE':>10}", TEXT
        )
        bar.show(len(items), word)
        if items and "..." in word(bar.index):
            desk.console.write(23, 3, statement.what_item_says(books, items[bar.index])[-76:], TEXT)
        desk.view.offer([PRINT_HINT, ("Esc", "Back")])
        desk.view.tell()
        if (key := bar.key()) == keys.ESCAPE:
            return
        if key == "P":
            with attempt(desk):
                share(desk, statement.as_document(books, name))
