"""Seating last time's players, and any others who have been before, without typing."""

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import unplayed
from lpoker.accounts.people import everyone
from lpoker.accounts.season import LONGEST_BREAK
from lpoker.game import MOST_PLAYERS, Game
from lpoker.reports.wording import rules_words
from lpoker.screens.club.settings import games_to_deal
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, attempt, confirm, list_choices
from lpoker.screens.widgets.fields import ask_games
from lpoker.screens.widgets.listing import Listing
from lpoker.screens.widgets.names import enter_names
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.popup import wrap
from shared.widgets.push_button import GO, draw_button


class Regulars:
    def __init__(self, desk: Desk, books: Books, old_deal: Game | None) -> None:
        self._desk, self._books, self._known = desk, books, everyone(books)
        self._here = set(books.names)
        self._bar = Listing(desk, Area(4, 3, 20, 38))
        self._dealt = old_deal.games if old_deal else 0
        self._unplayed = len(unplayed(books, self._dealt))
        self.games = games_to_deal(books)

    @property
    def names(self) -> list[str]:
        return [name for name in self._known if name in self._here]

    def choose(self) -> None:
        while True:
            self._draw()
            key = self._bar.key()
            if key == keys.ESCAPE:
                raise Cancelled
            with attempt(self._desk):
                if key == keys.ENTER:
                    return self._check()
                self._press(key)

    def _check(self) -> None:
        """A second deal on top of a slip would push the one that was being played out of .BAK."""
        if not self._here:
            raise Refused("Nobody is chosen: Space chooses the name under the bar.")
        table = self._books.table
        when = table.deals[table.deal - 1].when if table.deals else None
        is_fresh = when and abs(self._desk.files.store.clock() - when) <= LONGEST_BREAK
        if is_fresh and self._unplayed == self._dealt > 0:
            confirm(
                self._desk,
                f"All {self._dealt} games of tonight's deal are unplayed. Dealing again replaces "
                "the deal before it, in the .BAK files, for good. Deal again?",
            )

    def _press(self, key: str) -> None:
        name = self._known[self._bar.index]
        is_ticking = key == keys.SPACE or keys.answered(key)
        if is_ticking and name in self._here:
            self._here.remove(name)
        elif (is_ticking or key == "A") and len(self._here) == MOST_PLAYERS:
            raise Refused(f"The table is full at {MOST_PLAYERS} players.")
        elif is_ticking:
            self._here.add(name)
        elif key == "A" and (typed := enter_names(self._desk, self.names, 1)):
            new = next((it for it in self._known if it.lower() == typed[0].lower()), typed[0])
            if new not in self._known:
                self._known.append(new)
            self._here.add(new)
        elif key == "G":
            self.games = ask_games(self._desk, "For this deal, and from now on.", self.games)

    def _draw(self) -> None:
        desk, books = self._desk, self._books

        def word(place: int) -> str:
            name = self._known[place]
            owed = books.balances.get(name)
            amount = f" {books.money(owed, signed=True)}" if owed else ""
            start = f"[{'x' if name in self._here else ' '}] {name}"
            return start[: 38 - len(amount)].ljust(38 - len(amount)) + amount

        desk.view.page("Who Is Here Tonight?")
        desk.console.write(3, 3, f"    {'NAME ':-<25}{'BALANCE':>9}", TEXT)
        self._bar.show(len(self._known), word)
        list_choices(
            desk, 4, {"Space": "Here, or not", "A": "Add somebody new", "G": f"Games: {self.games}"}
        )
        terms = [f"Stake {books.money(books.settings.stake)}", rules_words(books.settings.rules)]
        desk.console.write_lines(
            8, SIDE.left, wrap(", ".join(filter(None, terms)), SIDE.width), TEXT
        )
        desk.console.write(19, SIDE.left, "H, U brings the old deal back.", PANEL)
        desk.console.write(12, SIDE.left, "New numbers replace the old deal.", PANEL)
        if self._unplayed:
            warning = f"It has {self._unplayed} of {self._dealt} games unplayed."
            desk.console.write(13, SIDE.left, warning, PROMPT)
        draw_button(desk.console, Area(15, SIDE.left, 3, 14), "Deal", keys.ENTER, colour=GO)
        desk.view.offer([("Enter", f"Deal for these {len(self._here)}"), ("Esc", "Menu")])
        desk.view.tell()
