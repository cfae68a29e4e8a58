"""The host's screen: who is playing and where they sit, more games, and the club's settings."""

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import unplayed
from lpoker.accounts.people import as_known
from lpoker.accounts.records import Seating
from lpoker.game import MOST_PLAYERS
from lpoker.screens.club.settings import SETTING_KEYS, change_setting, draw_settings, games_to_deal
from lpoker.screens.club.spellings import check_new_names
from lpoker.screens.desk import Desk
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import SIDE, attempt, confirm, list_choices
from lpoker.screens.widgets.fields import ask_games
from lpoker.screens.widgets.listing import Listing, is_move
from lpoker.screens.widgets.names import enter_names
from shared.errors import Refused
from shared.screen import keys
from shared.screen.cells import Area

_CHOICES = {
    "Space": "Sit out, leave or come back",
    "-": "Move to the seat above",
    "+": "Move to the seat below",
    "A": "Add a latecomer, below the bar",
    "M": "More games for this table",
    "U": "Undo the last deal",
}


def host(desk: Desk) -> None:
    books, bar = desk.files.books(), Listing(desk, Area(4, 3, MOST_PLAYERS, 38))
    while True:
        _draw(desk, books, bar)
        if (key := bar.key()) == keys.ESCAPE:
            return
        if not is_move(key):
            with attempt(desk):
                _obey(desk, books, bar, key)
            books = desk.files.books()


def _obey(desk: Desk, books: Books, bar: Listing, key: str) -> None:
    table = books.table
    if key in SETTING_KEYS:
        change_setting(desk, books, key)
    elif key not in (keys.SPACE, "-", "+", "A", "M", "U"):
        raise Refused("That key does nothing here: the keys are at the right.")
    elif not desk.files.saved:
        raise Refused("There is no table yet: BEGIN deals one.")
    elif key == "A":
        _seat_latecomer(desk, books, bar.index + 1)
    elif key == "M":
        deal_more(desk, books)
    elif key == "U":
        confirm(desk, "Bring back the deal before this one, with its players? U again swaps back.")
        if done := desk.files.saving(desk.files.store.swap_with_backup):
            desk.files.saved, desk.view.news = done.value, "The other deal is in play."
    elif key in ("-", "+"):
        player = table.seats[bar.index]
        bar.index = (bar.index + (-1 if key == "-" else 1)) % len(table.seats)
        _seat(desk, player, bar.index)
    else:
        player = table.seats[bar.index]
        _set_away(desk, player, player not in table.seating.away)


def _draw(desk: Desk, books: Books, bar: Listing) -> None:
    table, seats = books.table, books.table.seats

    def word(seat: int) -> str:
        name, mark = books.names[seats[seat]], "away" if seats[seat] in table.seating.away else ""
        rest = f" {mark} {books.money(books.balances[name], signed=True):>8}"
        return name[: bar.area.width - len(rest)].ljust(bar.area.width - len(rest)) + rest

    desk.view.page("The Table, and the Club's Settings")
    desk.console.write(3, 3, f"{'CLOCKWISE ':-<25}{'BALANCE':>13}", TEXT)
    if desk.files.saved:
        games = desk.files.game.games
        list_choices(desk, 4, _CHOICES)
        state = f"Deal {table.deal}: {len(unplayed(books, games))} of {games} games unplayed"
        desk.console.write(11, SIDE.left, state, TEXT)
    else:
        desk.console.write(5, 3, "No table yet: BEGIN deals one.", TEXT)
    draw_settings(desk, books)
    bar.show(len(seats), word)
    desk.view.offer([("Up, Down", "Move the bar"), ("Esc", "Done; every change is saved")])
    desk.view.tell()


def _set_away(desk: Desk, player: int, is_away: bool) -> None:
    def change(books: Books) -> list[Seating]:
        seating = books.table.seating
        away = seating.away | {player} if is_away else seating.away - {player}
        return [seating._replace(away=away)]

    desk.files.book(change)


def _seat(desk: Desk, player: int, seat: int) -> None:
    desk.files.book(lambda books: [books.table.seated(player, seat)])


def _seat_latecomer(desk: Desk, before: Books, seat: int) -> None:
    game = desk.files.game
    if len(game.players) >= MOST_PLAYERS:
        raise Refused(f"The table is full at {MOST_PLAYERS} players.")
    if names := enter_names(desk, game.names, 1):
        desk.files.update(game.joined_by(as_known(before, names), desk.chance))
        if len(desk.files.game.players) > len(game.players):
            _seat(desk, len(game.players), seat)
            desk.view.news = (
                desk.view.news or "Seated. SELECT, at the menu, hands out their numbers."
            )
            check_new_names(desk, before)


def deal_more(desk: Desk, books: Books) -> None:
    old, store = desk.files.game, desk.files.store
    explanation = "New numbers replace everyone's sheets. Names and balances stay."
    if left := len(unplayed(books, old.games)):
        explanation += f"\n\nStill unplayed: {left} of {old.games} games."
    games = ask_games(desk, explanation, games_to_deal(books))
    if done := desk.files.saving(lambda: store.deal_more(old, games, desk.chance)):
        desk.files.saved = done.value
        dealt = "Dealt. PRINT or DISPLAY, at the menu, hands out the new numbers."
        desk.view.news = " ".join(done.value.warnings) or dealt
