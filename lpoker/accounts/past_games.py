"""Games that are entered afterwards, without their numbers."""

from collections.abc import Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.dealing import next_table
from lpoker.accounts.records import Entry, Named, PastTable, Record
from lpoker.game import MOST_PLAYERS
from shared.errors import Refused


def at_a_past_table(
    books: Books, entry: Entry, players: Sequence[str], bidder: str
) -> tuple[list[Record], Entry]:
    """The records that seat these players, and the entry as their game.

    A run of games among the same people shares one table.
    """
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise Refused(f"A game has from 2 to {MOST_PLAYERS} players.")
    if bidder not in players:
        raise Refused(f"{bidder.strip()} made the bid, and so must be one of the players.")
    number, records = next_table(books), list[Record]()
    last = books.tables.get(number - 1)
    if last and not last.deals and [*map(books.register.name_of, last.accounts)] == [*players]:
        number = last.number
    else:
        records += [PastTable(number), *(Named(number, *it) for it in enumerate(players))]
    playing, seat = tuple(range(len(players))), players.index(bidder)
    return records, entry._replace(
        table=number, deal=0, game=0, numbers=(), playing=playing, bidder=seat
    )


def is_booked_already(books: Books, entry: Entry, players: Sequence[str], bidder: str) -> bool:
    """Whether a game of that day had the same players, bidder, bid and outcome."""
    for line, other in books.results.items():
        if (other.bid, other.made, books.day_of(line)) == (entry.bid, entry.made, entry.day):
            names = books.names_in(line)
            same = names[other.bidder] == bidder and {names[it] for it in other.playing} == {
                *players
            }
            if same and not other.is_struck:
                return True
    return False
