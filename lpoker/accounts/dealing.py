"""Keeping the books in step with the saved game: its deals, its names, and which game is next."""

from collections.abc import Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.records import Dealt, Entry, Handover, Named, Record
from lpoker.bidding import Bid
from lpoker.game import Game, fingerprint


def next_table(books: Books) -> int:
    return max(books.tables, default=0) + 1


def new_table(books: Books, game: Game) -> list[Record]:
    """What BEGIN books. Its number of games is the club's from now on."""
    number = next_table(books)
    records: list[Record] = [_dealt(game, number, 1)]
    records += [Named(number, player, name) for player, name in enumerate(game.names)]
    if books.settings.games != game.games:
        records.append(books.settings._replace(games=game.games))
    return records


def next_deal(books: Books, game: Game) -> Dealt:
    return _dealt(game, books.table.number, len(books.table.deals) + 1)


def _dealt(game: Game, table: int, deal: int) -> Dealt:
    return Dealt(table, deal, fingerprint(game, len(game.players)), len(game.players))


def catching_up(books: Books, game: Game) -> list[Record]:
    """What makes this the deal in play.

    The 1988 program may have begun or changed it, or the host may have brought it back from its
    backup, with a name as it was spelt then.
    """
    places = (
        (table, number, deal)
        for table in (books.table, *reversed(books.tables.values()))
        for number, deal in reversed(list(enumerate(table.deals, 1)))
    )
    table, number, deal = next((it for it in places if it[2].is_of(game)), (None, 0, None))
    if not (table and deal):
        return new_table(books, game)
    records: list[Record] = []
    is_early = books.settings.games is None  # before version 4, results went with their seat
    seats = len(game.players) if len(game.players) < len(table.accounts) else None
    if seats or (table.number, number) != (books.table.number, books.table.deal):
        records.append(Dealt(table.number, number, deal.fingerprint, deal.players, seats))
    for player, name in enumerate(game.names):
        is_new = player >= len(table.accounts)
        if is_new or not books.register.was_called(table.accounts[player], name):
            if is_new or is_early:
                records.append(Named(table.number, player, name))
            else:
                records.append(_renaming(books, table.number, player, name))
    if is_early:
        records.append(books.settings._replace(games=game.games))
    return records


def renamings(books: Books, old: Game, new: Game) -> list[Record]:
    """What EDIT or ADD books. No money changes hands until the host has said whose it is."""
    table, records = books.table, list[Record]()
    for player, name in enumerate(new.names):
        if player >= len(old.players):
            records.append(Named(table.number, player, name))
        elif name != old.names[player]:
            records.append(_renaming(books, table.number, player, name))
    return records


def _renaming(books: Books, table: int, player: int, name: str) -> Named | Handover:
    account = books.tables[table].accounts[player]
    is_respelt = books.register.name_of(account).lower() == name.lower()
    if is_respelt or not has_entries(books, {account}):
        return Named(table, player, name)
    return Handover(table, player, name)


def has_entries(books: Books, accounts: set[int]) -> bool:
    """Whether a result, a transfer or an opening balance is booked to one of these accounts."""
    for line, entry in reversed(books.results.items()):
        lineup = books.accounts[line]
        if not accounts.isdisjoint(lineup) and any(lineup[it] in accounts for it in entry.playing):
            return True
    others = (*books.transfers, *books.openings)
    return any(not accounts.isdisjoint(books.accounts[line]) for line in others)


def unplayed(books: Books, games: int) -> list[int]:
    """The games of this deal whose numbers are still secret. A struck game's have been shown."""
    shown = {entry.game for entry in books.in_this_deal}
    return [game for game in range(1, games + 1) if game not in shown]


def next_game(books: Books, games: int) -> int | None:
    """The first unplayed game after the one that was played last, so a skipped one stays so."""
    last = books.in_this_deal[-1].game if books.in_this_deal else 0
    return next((game for game in unplayed(books, games) if game > last), None)


def result_of(books: Books, numbers: Sequence[str], game: int, bidder: int, bid: Bid) -> Entry:
    """A game of the deal in play, among those at the table, by the club's stake and rules."""
    table, settings = books.table, books.settings
    hands = table.number, table.deal, game, tuple(numbers), table.playing
    return Entry(*hands, bidder, bid, 0, settings.stake, settings.rules).counted()
