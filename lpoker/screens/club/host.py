"""The host's screen: who is playing, where they sit, the house rules, and more games."""

from contextlib import suppress

from lpoker.accounts.books import Books
from lpoker.accounts.records import Seating
from lpoker.game import MOST_GAMES, MOST_PLAYERS
from lpoker.screens.club.spellings import check_spellings
from lpoker.screens.desk import Desk
from lpoker.screens.practice.rules import changed_rules, draw_rules
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask, clear_side, list_choices
from lpoker.screens.widgets.listing import Listing, is_move
from lpoker.screens.widgets.names import enter_names
from lpoker.screens.widgets.pads import number_keys
from shared.money import dollars
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import Area

_CHOICES = {
    "Space": "Sit out, leave or come back",
    "-": "Move to the seat above",
    "+": "Move to the seat below",
    "N": "A latecomer, below the bar",
    "M": "More games for this table",
}


def has_two_players(desk: Desk, books: Books) -> bool:
    if len(books.table.playing) < 2:
        remedy = "ADD another" if len(books.table.names) < 2 else "F5 or H brings them back"
        desk.view.news = f"A game needs two players: {remedy}."
    return len(books.table.playing) > 1


def host(desk: Desk) -> None:
    books, desk.view.news = desk.files.books()
    bar = Listing(desk, Area(4, 3, MOST_PLAYERS, 39))
    while True:
        _draw(desk, books, bar)
        if (key := bar.key()) == keys.ESCAPE:
            return
        if not is_move(key):
            with suppress(Cancelled):
                _obey(desk, books, bar, key)
            books, warning = desk.files.books()
            desk.view.news = desk.view.news or warning


def _obey(desk: Desk, books: Books, bar: Listing, key: str) -> None:
    table = books.table
    player = table.seats[bar.index]
    if key in (keys.SPACE, keys.ENTER):
        _set_away(desk, player, player not in table.seating.away)
    elif key in ("-", "+", "="):
        bar.index = (bar.index + (-1 if key == "-" else 1)) % len(table.seats)
        _seat(desk, player, bar.index)
    elif key == "N":
        _seat_latecomer(desk, books, bar.index + 1)
    elif key == "M":
        deal_more(desk)
    elif rules := changed_rules(desk, table.seating.rules, key):
        desk.files.book(lambda now: [now.table.seating._replace(rules=rules)])
    else:
        desk.view.news = "That key does nothing here: the keys are at the right."


def _draw(desk: Desk, books: Books, bar: Listing) -> None:
    table, seats = books.table, books.table.seats

    def word(seat: int) -> str:
        name, mark = table.names[seats[seat]], "away" * (seats[seat] in table.seating.away)
        return f"{name:25}{mark:4}{dollars(books.balances[name], signed=True):>10}"

    desk.view.frame("The Table, Clockwise")
    desk.console.write(3, 3, f"{'NAME ':-<25}{'BALANCE':>14}", TEXT)
    list_choices(desk, 4, _CHOICES)
    played = f"Deal {table.deal}: {len(books.played)} of {desk.files.game.games} games played"
    desk.console.write(10, SIDE.left, played, TEXT)
    draw_rules(desk, table.seating.rules)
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
        desk.view.news = f"The table is full at {MOST_PLAYERS} players."
    elif names := enter_names(desk, game.names, 1):
        desk.files.update(game.joined_by(names, desk.chance))
        if len(desk.files.game.players) > len(game.players):
            _seat(desk, len(game.players), seat)
            desk.view.news = (
                desk.view.news or "Seated. SELECT, at the main menu, hands out their numbers."
            )
            check_spellings(desk, before)


def deal_more(desk: Desk) -> None:
    old, parse = desk.files.game, whole_number(1, MOST_GAMES, "The number of games")
    clear_side(desk, 12)
    desk.console.forget_buttons()
    desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Cancel")])
    desk.view.notice("New numbers replace everyone's sheets. Names and balances stay. Esc cancels.")
    question = f"Deal how many games [{old.games}]"
    pad = number_keys(MOST_GAMES, 14)
    games = ask(desk, 12, question, 2, lambda text: parse(text or str(old.games)), aid=pad)
    if done := desk.files.saving(lambda: desk.files.store.deal_more(old, games, desk.chance)):
        desk.files.saved = done.value
        desk.view.news = (
            " ".join(done.value.warnings) or "Dealt. PRINT or DISPLAY hands out the new numbers."
        )
