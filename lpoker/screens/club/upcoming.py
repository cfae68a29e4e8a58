"""The game that is about to be played: which it is, on what terms, and booking its result."""

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import next_game, result_of, unplayed
from lpoker.accounts.records import Entry, Record
from lpoker.bidding import Bid
from lpoker.reports.wording import game_title, rules_words
from lpoker.screens.club.host import deal_more, host
from lpoker.screens.club.ledger import show_ledger
from lpoker.screens.club.showdown import show_result
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, attempt
from lpoker.screens.widgets.fields import ask_stake
from lpoker.store import Changed
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import SINGLE, Area
from shared.widgets.popup import wrap

STAKE_KEY = "$"
VISITS = {keys.F3: host, keys.F5: show_ledger}
BOX = Area(3, SIDE.left, 8, SIDE.width)
_TURNS = {keys.LEFT: -1, keys.RIGHT: 1}
_HINTS = [
    ("←", "Earlier"),
    ("→", "Later game"),
    (STAKE_KEY, "Stake"),
    ("F3", "Host"),
    ("F5", "Ledger"),
]


class Upcoming:
    def __init__(self, desk: Desk) -> None:
        self._desk, self.books = desk, desk.files.books()
        self.game = next_game(self.books, desk.files.game.games)  # None once the last is played
        self._require_two_players()

    @property
    def names(self) -> list[str]:
        """Of those who are playing, clockwise. A seat is a place in this list."""
        return [self.books.names[player] for player in self.books.table.playing]

    @property
    def leader(self) -> int:
        playing = self.books.table.playing
        return playing.index(self.books.leader(playing))

    @property
    def title(self) -> str:
        table, stake = self.books.table, self.books.money(self.books.settings.stake)
        return f"Game {table.label(table.deal, self.game or 0)}, for {stake}"

    def draw(self, title: str, enter: str) -> None:
        """An empty page with the terms. Rows 5 to 7 of their box are the caller's."""
        desk, games = self._desk, self._desk.files.game.games
        desk.view.page(title)
        desk.view.offer([("Enter", enter if self.game else "More"), *_HINTS, ("Esc", "Menu")])
        desk.view.tell()
        if not self.game:
            desk.console.box(BOX, PANEL, SINGLE, "The deal is over")
            desk.console.centre(6, "The last game has been played.", TEXT, BOX)
            desk.console.centre(7, "Enter deals more games.", PROMPT, BOX)
            return
        desk.console.box(BOX, PANEL, SINGLE, self.title[: BOX.width - 4])
        rules = rules_words(self.books.settings.rules) or "No house rules"
        for row, line in enumerate(wrap(rules, BOX.width - 2)[:2], 8):
            desk.console.centre(row, line, TEXT, BOX)
        left = unplayed(self.books, games)
        state = f"{len(left)} of {games} games unplayed" if self.game in left else "Played already"
        desk.console.centre(BOX.bottom, f" {state} ", PANEL if self.game in left else PROMPT, BOX)

    def press(self, key: str) -> bool:
        """True if the key was one of those that change the game or its terms."""
        desk, games = self._desk, self._desk.files.game.games
        if key in _TURNS:
            self.game = max(1, min((self.game or games + 1) + _TURNS[key], games))
        elif key == STAKE_KEY:
            with attempt(desk):
                stake = ask_stake(desk, self.books, self.books.settings.stake)
                desk.files.change_settings(lambda it: it._replace(stake=stake))
            self._look_again()
        elif key in VISITS:
            VISITS[key](desk)
            self._look_again()
        return key in (*_TURNS, STAKE_KEY, *VISITS)

    def deal_more(self) -> None:
        with attempt(self._desk):
            deal_more(self._desk, self.books)
        self._look_again()

    def playable_game(self) -> int:
        if not self.game:
            raise Refused("No game is left for that bid. Esc clears it, and Enter then deals more.")
        if any(it.game == self.game and not it.is_struck for it in self.books.in_this_deal):
            raise Refused(f"Game {self.game} has a result already: edit it in the Ledger.")
        return self.game

    def book(self, seat: int, bid: Bid) -> None:
        """Book the result, and show it. Raises Cancelled if it could not be saved."""
        desk, known, game = self._desk, self.books, self.playable_game()
        entry = result_of(
            known, desk.files.game.numbers_in(game), game, known.table.playing[seat], bid
        )

        def record(books: Books) -> list[Record]:
            if (books.table.number, books.table.accounts) != (entry.table, known.table.accounts):
                raise Changed("Another copy has changed the table. Look at it again")
            if _of_game(books, game) != _of_game(known, game):
                raise Changed(f"Another copy has just entered game {game}")
            return [entry]

        if not (books := desk.files.book(record)):
            raise Cancelled
        desk.view.news = desk.view.news or f"{game_title(books, entry)} is in the ledger."
        show_result(desk, books, len(books.lines))

    def _look_again(self) -> None:
        """A game that the host chose stays, unless the deal or its results have changed."""
        old, self.books = self.books, self._desk.files.books()
        was, now = ((it.table.number, it.table.deal, it.in_this_deal) for it in (old, self.books))
        if was != now:
            self.game = next_game(self.books, self._desk.files.game.games)
        self._require_two_players()

    def _require_two_players(self) -> None:
        if len(self.books.table.playing) < 2:
            remedy = "ADD another" if len(self.books.names) < 2 else "H brings them back"
            self._desk.view.news = f"A game needs two players: {remedy}."
            raise Cancelled


def _of_game(books: Books, game: int) -> list[Entry]:
    return [entry for entry in books.in_this_deal if entry.game == game]
