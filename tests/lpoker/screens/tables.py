"""Tables that fill the screens, and a way to read them."""

from random import Random

from lpoker.game import deal
from lpoker.store import Store
from tests.lpoker.fixtures import entry_for, store_at

NAMES = [f"{letter}{letter.lower()}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
THREE = "b3<Enter>4<Enter>y Ann<Enter>Bob<Enter>Cy<Enter>"
ONE_RESULT = "r f91<Enter><Escape>"  # in the sample game José makes it, for a quarter


def seat(folder, names, games=2):
    Store(folder).begin(deal(names, games, Random(1)), "dbase")


def evening(folder, names, bids, day=6):
    """Each bid is a seat, a count and digit, and a stake."""
    store, game = store_at(folder, f"2026-03-{day:02} 20:00"), deal(names, 20, Random(day))
    store.begin(game, "dbase")
    store.book(
        lambda books: [entry_for(books, game, 1 + at % 20, *it) for at, it in enumerate(bids)]
    )


def crowd(folder):
    """Two full tables in one evening: 22 people, and more results than the screen has rows."""
    evening(folder, NAMES[:20], [(0, (1, 2), 25)])
    evening(folder, NAMES[2:22], [(at % 3, (1, 2), 100) for at in range(21)])


def words(screen, row, left=2, right=79):
    return screen.line(row)[left - 1 : right].strip()


def notice(screen):
    """Our own screens have it under their title, and those of 1988 in row 24."""
    return words(screen, 2) or words(screen, 24)
