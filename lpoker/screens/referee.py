"""The referee: follow one game of the deal, call the hands, and enter the result."""

from dataclasses import replace

from lpoker.accounts.books import Books, Entry, numbers_of
from lpoker.bidding import Bid, Bidding, parse_bid
from lpoker.house_rules import parse_stake
from lpoker.released.ledger import LOWEST_STAKE, MOST_RESULTS
from lpoker.screens.asking import SIDE, Cancelled, ask, choose, list_choices
from lpoker.screens.desk import PANEL, PROMPT, READY, TEXT, Desk
from lpoker.screens.following import follow
from lpoker.screens.host import deal_more, host
from lpoker.screens.picking import list_players, pick_player, pick_players
from lpoker.screens.table import draw_showdown
from lpoker.store import Changed
from shared.money import dollars
from shared.parsing import whole_number
from shared.screen.cells import Area

_WAYS = {"B": "Follow the bidding", "F": "Take just the final bid", "W": "Change who is playing"}


def referee(desk: Desk) -> None:
    books, warning = desk.books()
    players = len(desk.game.players)
    if len(playing := books.playing(players)) < 2:
        remedy = "ADD another" if players < 2 else "F5 or H brings them back"
        desk.news = f"A game needs two players: {remedy}."
        return
    desk.frame("Referee")
    list_players(desk, playing)
    desk.offer([("Enter", "takes the value in brackets"), ("Esc", "Main menu")])
    if warning:
        desk.notice(warning)
    game, replaced = _ask_game(desk, books)
    last = replaced or (books.entries[-1] if books.entries else None)
    stake = _ask_stake(desk, last.stake if last else LOWEST_STAKE)
    playing, rules = (replaced.playing, replaced.rules) if replaced else (playing, books.rules)
    while True:
        list_players(desk, playing)
        list_choices(desk, 9, _WAYS)
        if (way := choose(desk, "".join(_WAYS))) != "W":
            break
        if replaced:
            playing = pick_players(desk, books.seats(players), playing)
            continue
        deal = books.deal
        host(desk)
        books, players = desk.books()[0], len(desk.game.players)
        playing, rules = books.playing(players), books.rules
        if len(playing) < 2 or books.deal != deal:
            return
        desk.frame(f"Referee: game {game}, for {dollars(stake)}")
    question = "Who leads?" if way == "B" else "Who made the final bid?"
    first = pick_player(desk, question, playing, books.leader(playing, players))
    bidding = Bidding(len(playing), playing.index(first), rules.rebid and way == "B")
    desk.strip(f"Referee: game {game}, for {dollars(stake)}")
    follow(desk, [desk.game.names[player] for player in playing], bidding, game, way == "B")
    assert bidding.standing
    numbers, bidder = numbers_of(desk.game, game), playing[bidding.bidder]
    entry = Entry(books.deal, game, numbers, playing, bidder, bidding.standing, stake, rules)
    _enter(desk, entry, books, books.entries.index(replaced) if replaced else None)


def correct(desk: Desk, books: Books, place: int) -> None:
    """Ask again for each part of a result, with what was entered as the usual answer."""
    old = books.entries[place]
    numbers = numbers_of(desk.game, old.game) if old.deal == books.deal else old.numbers
    desk.frame(f"Correct game {old.game}: Enter keeps what is there")
    playing = pick_players(desk, books.seats(len(numbers)), old.playing)
    bidder = pick_player(desk, "Who made the final bid?", playing, old.bidder)
    desk.console.forget_buttons()

    def parse(text: str) -> Bid:
        bid = parse_bid(text) if text else old.bid
        Bidding(len(playing), 0).call(bid)  # which refuses more than there are digits
        return bid

    bid = ask(desk, 14, f"Bid [{old.bid}]", 12, parse)
    stake = _ask_stake(desk, old.stake, row=16)
    entry = Entry(old.deal, old.game, numbers, playing, bidder, bid, stake, old.rules)
    _enter(desk, entry, books, place)


def _ask_game(desk: Desk, books: Books) -> tuple[int, Entry | None]:
    """The game's number, and the result that it is to replace."""
    played, games = {entry.game: entry for entry in books.current}, desk.game.games
    usual = next((game for game in range(1, games + 1) if game not in played), games)
    parse = whole_number(1, games, "The game")
    if len(played) == games:
        desk.console.write_lines(5, SIDE.left, ["All are played. For more games,", "type M."], TEXT)
    question = f"Game, 1 to {games} [{usual}]"
    game = ask(
        desk, 4, question, 2, lambda text: 0 if text in ("m", "M") else parse(text or str(usual))
    )
    desk.console.fill(Area(5, SIDE.left, 2, SIDE.width))
    if not game:
        deal_more(desk)
        raise Cancelled
    if game not in played:
        return game, None
    with desk.console.overlay():
        desk.console.write(6, SIDE.left, "It is in the ledger. Again?", TEXT)
        again = {"Y": "Yes, replacing its result", "T": "Twice: both results count", "N": "No"}
        list_choices(desk, 7, again)
        if (choice := choose(desk, "YTN")) == "N":
            raise Cancelled
    return game, played[game] if choice == "Y" else None


def _ask_stake(desk: Desk, usual: int, row: int = 7) -> int:
    desk.console.write(row + 1, SIDE.left, "Most tables play for 25c to $1.", PANEL)
    return ask(
        desk,
        row,
        f"Stake [{dollars(usual)}]",
        10,
        lambda text: parse_stake(text) if text else usual,
    )


def _enter(desk: Desk, entry: Entry, known: Books, place: int | None) -> None:
    """`place` is that of the result which this one replaces."""

    def record(books: Books) -> Books:
        entries = list(books.entries)
        if place is not None:
            if entries[place : place + 1] != [known.entries[place]]:
                raise Changed("Another copy has changed that result. Open the ledger again")
            entries[place] = entry
        elif any(it.game == entry.game and it not in known.entries for it in books.current):
            raise Changed(f"Another copy has just entered game {entry.game}")
        elif len(entries) >= MOST_RESULTS:
            raise Changed(f"The ledger is full at {MOST_RESULTS} results. BEGIN can carry it over")
        else:
            entries.append(entry)
        return replace(books, entries=tuple(entries))

    books = desk.change_books(record)
    names, players = desk.game.names, len(desk.game.players)
    after = books or known
    leader = names[after.leader(after.playing(players) or entry.playing, players)]
    _show_result(desk, entry, leader)
    if books and not desk.news:
        desk.news = f"Game {entry.game} is in the ledger. {leader} leads next."
    desk.notice(desk.news)
    desk.console.key()


def _show_result(desk: Desk, entry: Entry, leader: str) -> None:
    names, gains = desk.game.names, entry.gains()
    hands = [(names[player], entry.numbers[player]) for player in entry.playing]
    shown = [dollars(gain, signed=True) for gain in gains.values()]
    draw_showdown(desk, hands, entry.playing.index(entry.bidder), entry.bid, shown)
    each, total = dollars(entry.stake * entry.times), dollars(abs(gains[entry.bidder]))
    if entry.made:
        payment = [f"Everyone pays {each} to", names[entry.bidder], f"who collects {total}."]
    else:
        payment = [names[entry.bidder], f"pays everyone {each},", f"which is {total} in all."]
    payment.append(f"House rules: {entry.times} stakes." * (entry.times > 1))
    lines = [line[:27] for line in (*payment, "The next lead goes to", leader)]
    desk.console.write_lines(11, 53, lines, TEXT)
    desk.console.write(19, 53, READY, PROMPT)
