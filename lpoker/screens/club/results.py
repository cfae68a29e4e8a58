"""Entering a result, correcting one, and showing who pays whom."""

from lpoker.accounts.books import Books
from lpoker.accounts.records import Correction, Entry, Record
from lpoker.accounts.statement import game_label
from lpoker.bidding import Bid, Bidding, parse_short_bid
from lpoker.house_rules import LOWEST_STAKE, parse_stake
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from lpoker.screens.widgets.asking import SIDE, ask, clear_side
from lpoker.screens.widgets.pads import CHIPS, BidPad
from lpoker.screens.widgets.picking import pick_player, pick_players
from lpoker.screens.widgets.table import draw_showdown
from lpoker.store import Changed
from shared.money import dollars
from shared.screen.cells import Area


def last_stake(books: Books) -> int:
    return books.results[books.at_this_table[-1]].stake if books.at_this_table else LOWEST_STAKE


def next_game(books: Books, games: int) -> int | None:
    return next((game for game in range(1, games + 1) if game not in books.played), None)


def ask_stake(desk: Desk, usual: int, row: int = 7) -> int:
    def parse(text: str) -> tuple[int, str]:
        return parse_stake(text) if text else usual, text

    desk.console.write(row + 1, SIDE.left, "Most tables play for 25c to $1.", PANEL)
    desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Cancel")])
    stake, typed = ask(desk, row, f"Stake [{dollars(usual)}]", 10, parse, aid=CHIPS)
    desk.console.fill(CHIPS.area)
    desk.console.fill(Area(row, SIDE.left, 2, SIDE.width))
    desk.console.write(row, SIDE.left, f"Stake {dollars(stake)}", PROMPT)
    if typed == str(stake):
        desk.view.news = f"{typed} is taken as cents: {dollars(stake)}. For dollars, type ${typed}."
        desk.view.notice(desk.view.news)
    return stake


def correct(desk: Desk, books: Books, line: int) -> None:
    """Ask again for each part of a result, with what was entered as the usual answer."""
    old = books.results[line]
    table, numbers = books.tables[old.table], old.numbers
    if desk.files.saved and (old.table, old.deal) == (books.table.number, books.table.deal):
        numbers = desk.files.game.numbers_in(old.game)
    if not numbers:
        desk.view.news = "That game's numbers are gone, so it can only be struck out."
        return
    desk.view.frame(f"Correct game {game_label(old, books)}: Enter keeps what is there")
    seats = [player for player in table.seats if player < len(numbers)]
    playing = pick_players(desk, table.names, seats, old.playing)
    bidder = pick_player(desk, "Who made the final bid?", table.names, playing, old.bidder)

    def parse(text: str) -> Bid:
        bid = parse_short_bid(text) if text else old.bid
        Bidding(len(playing), 0).call(bid)  # which refuses more than there are digits
        return bid

    desk.view.offer([("Enter", "takes the value in brackets"), ("Esc", "Cancel")])
    bid = ask(desk, 14, f"Bid [{old.bid}]", 12, parse, aid=BidPad(len(playing)))
    clear_side(desk, 15)
    stake = ask_stake(desk, old.stake, row=16)
    changed = old._replace(numbers=numbers, playing=playing, bidder=bidder, bid=bid, stake=stake)
    enter(desk, changed._replace(is_struck=False).counted(), books, line)
    desk.view.wait(19, 53)


def unchanged(books: Books, known: Books, line: int) -> int:
    """The line, unless another copy has amended it since it was shown."""
    now, then = ((it.results.get(line), it.payments.get(line)) for it in (books, known))
    if now != then:
        raise Changed("Another copy has changed the ledger. Look at it again")
    return line


def enter(desk: Desk, entry: Entry, known: Books, replaced: int | None = None) -> bool:
    """Book the result, in place of that line's if one is given, and show it. True if saved."""

    def record(books: Books) -> list[Record]:
        if replaced:
            return [Correction(unchanged(books, known, replaced), entry)]
        if books.table.number != entry.table:
            raise Changed("Another copy has begun a new deal. RESTORE it and try again")
        if books.played.get(entry.game) != known.played.get(entry.game):
            raise Changed(f"Another copy has just entered game {entry.game}")
        return [entry]

    saved = desk.files.book(record)
    books = saved or known
    leader = books.table.names[books.leader(books.table.playing or books.table.seats)]
    _show_result(desk, entry, books.tables[entry.table].names, leader)
    if saved and not desk.view.news:
        desk.view.news = f"Game {game_label(entry, books)} is in the ledger. {leader} leads next."
    desk.view.offer([])
    desk.view.notice(desk.view.news)
    return bool(saved)


def _show_result(desk: Desk, entry: Entry, names: tuple[str, ...], leader: str) -> None:
    gains = entry.gains()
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
