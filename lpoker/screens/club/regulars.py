"""Seating last time's players, and any others who have been before, without typing."""

from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.people import regulars
from lpoker.game import MOST_GAMES, MOST_PLAYERS
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask, list_choices
from lpoker.screens.widgets.listing import Listing
from lpoker.screens.widgets.names import enter_names
from lpoker.screens.widgets.pads import number_keys
from shared.errors import Refused
from shared.money import dollars
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area
from shared.widgets.push_button import GO, draw_button

_WARNING = ["New numbers replace the old deal.", "The books keep all its results."]


class Regulars:
    def __init__(self, desk: Desk, books: Books, games: int) -> None:
        self._desk, self._books, self._known = desk, books, regulars(books)
        self._here = set(books.table.names)
        self._bar = Listing(desk, Area(4, 3, 20, 38))
        self.games, self.carry = games, True

    @property
    def names(self) -> list[str]:
        return [name for name in self._known if name in self._here]

    def choose(self) -> None:
        while True:
            self._draw()
            key = self._bar.key()
            if key == keys.ESCAPE:
                raise Cancelled
            if key == keys.ENTER and self._here:
                return
            try:
                with suppress(Cancelled):
                    self._press(key)
            except Refused as refusal:
                self._desk.view.news = str(refusal)

    def _press(self, key: str) -> None:
        name = self._known[self._bar.index]
        is_ticking = key == keys.SPACE or keys.answered(key)
        if is_ticking and name in self._here:
            self._here.remove(name)
        elif (is_ticking or key == "N") and len(self._here) == MOST_PLAYERS:
            raise Refused(f"The table is full at {MOST_PLAYERS} players.")
        elif is_ticking:
            self._here.add(name)
        elif key == "N" and (typed := enter_names(self._desk, self.names, 1)):
            new = next((it for it in self._known if it.lower() == typed[0].lower()), typed[0])
            self._known += [new] * (new not in self._known)
            self._here.add(new)
        elif key == "G":
            self._ask_games()
        elif key == keys.TAB:
            self.carry = not self.carry
        elif key == keys.ENTER:
            raise Refused("Nobody is chosen: Space chooses the name under the bar.")

    def _ask_games(self) -> None:
        desk, parse = self._desk, whole_number(1, MOST_GAMES, "The number of games")
        desk.console.forget_buttons()
        desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Cancel")])
        question, usual = f"How many games [{self.games}]", str(self.games)
        pad = number_keys(MOST_GAMES, 18)
        self.games = ask(desk, 17, question, 2, lambda text: parse(text or usual), aid=pad)

    def _draw(self) -> None:
        desk, balances = self._desk, self._books.balances

        def word(place: int) -> str:
            name = self._known[place]
            cents = dollars(balances[name], signed=True) if balances.get(name) else ""
            return f"[{' x'[name in self._here]}] {name:25}{cents:>9}"

        desk.view.frame("Who Is Here Tonight?")
        desk.console.write(3, 3, f"    {'NAME ':-<25}{'BALANCE':>9}", TEXT)
        self._bar.show(len(self._known), word)
        choices = {"Space": "Here, or not", "N": "Somebody new", "G": f"Games: {self.games}"}
        if any(balances.values()):
            choices["Tab"] = "Debts: " + ("carried over" if self.carry else "kept apart")
        list_choices(desk, 4, choices)
        desk.console.write_lines(10, SIDE.left, _WARNING, PANEL)
        draw_button(desk.console, Area(13, SIDE.left, 3, 14), "Deal", keys.ENTER, colour=GO)
        desk.view.offer([("Enter", f"Deal for these {len(self._here)}"), ("Esc", "Menu")])
        desk.view.tell()
