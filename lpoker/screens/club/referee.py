"""The referee: follow one game of the deal, call the hands, and enter the result."""

from lpoker.accounts.books import Books
from lpoker.accounts.records import Entry
from lpoker.bidding import Bidding
from lpoker.screens.club.following import follow
from lpoker.screens.club.host import deal_more, has_two_players, host
from lpoker.screens.club.results import ask_stake, enter, last_stake, next_game
from lpoker.screens.desk import Desk
from lpoker.screens.view import TEXT
from lpoker.screens.widgets.asking import SIDE, Cancelled, ask, choose, clear_side, list_choices
from lpoker.screens.widgets.pads import number_keys
from lpoker.screens.widgets.picking import list_players, pick_player, pick_players
from shared.money import dollars
from shared.parsing import whole_number

_WAYS = {"B": "Follow the bidding", "F": "Take just the final bid", "W": "Change who is playing"}


def referee(desk: Desk) -> None:
    books, warning = desk.files.books()
    if not has_two_players(desk, books):
        return
    table = books.table
    desk.view.frame("Referee")
    list_players(desk, [table.names[player] for player in table.playing])
    desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
    desk.view.notice(warning)
    game, line = _ask_game(desk, books)
    replaced = books.results[line] if line else None
    stake = ask_stake(desk, replaced.stake if replaced else last_stake(books))
    playing = replaced.playing if replaced else table.playing
    while True:
        list_players(desk, [table.names[player] for player in playing])
        list_choices(desk, 9, _WAYS)
        desk.view.offer([("Esc", "Main menu")])
        desk.view.tell()
        if (way := choose(desk, "".join(_WAYS))) != "W":
            break
        if replaced:
            playing = pick_players(desk, table.names, table.seats, playing)
            continue
        host(desk)
        books = desk.files.books()[0]
        if len(books.table.playing) < 2 or books.table.deal != table.deal:
            return
        table, playing = books.table, books.table.playing
        desk.view.frame(f"Referee: game {game}, for {dollars(stake)}")
    rules = replaced.rules if replaced else table.seating.rules
    question = "Who leads?" if way == "B" else "Who made the final bid?"
    first = pick_player(desk, question, table.names, playing, books.leader(playing))
    bidding = Bidding(len(playing), playing.index(first), rules.rebid and way == "B")
    desk.view.strip(f"Referee: game {table.label(table.deal, game)}, for {dollars(stake)}")
    follow(desk, [table.names[player] for player in playing], bidding, game, way == "B")
    assert bidding.standing
    hands = table.number, table.deal, game, desk.files.game.numbers_in(game), playing
    entry = Entry(*hands, playing[bidding.bidder], bidding.standing, 0, stake, rules)
    enter(desk, entry.counted(), books, line)
    desk.view.wait(19, 53)


def _ask_game(desk: Desk, books: Books) -> tuple[int, int | None]:
    """The game's number, and the line of the result that it is to replace."""
    games = desk.files.game.games
    usual, parse = next_game(books, games), whole_number(1, games, "The game")
    if not usual:
        desk.console.write_lines(5, SIDE.left, ["All are played. For more games,", "type M."], TEXT)
    game = ask(
        desk,
        4,
        f"Game, 1 to {games} [{usual or games}]",
        2,
        lambda text: 0 if text in ("m", "M") else parse(text or str(usual or games)),
        aid=number_keys(games, 8, more="" if usual else "M"),
    )
    clear_side(desk, 5)
    if not game:
        deal_more(desk)
        raise Cancelled
    desk.console.write(4, SIDE.left, f"Game {game}".ljust(SIDE.width), TEXT)
    if game not in books.played:
        return game, None
    desk.console.write(6, SIDE.left, "It is in the ledger. Again?", TEXT)
    again = {"Y": "Yes, replacing its result", "T": "Twice: both results count", "N": "No"}
    list_choices(desk, 7, again)
    desk.view.offer([("Esc", "Main menu")])
    if (choice := choose(desk, "YTN")) == "N":
        raise Cancelled
    clear_side(desk, 5)
    return game, books.played[game] if choice == "Y" else None
