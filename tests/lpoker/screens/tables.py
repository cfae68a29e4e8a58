"""Tables that fill the screens, and a way to read them."""

from random import Random

from lpoker.game import deal
from lpoker.store import Store
from tests.lpoker.fixtures import entry_for, store_at

NAMES = [f"{letter}{letter.lower()}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]


def seat(folder, names, games=2):
    Store(folder).begin(deal(names, games, Random(1)), "dbase")


def evening(folder, names, bids, day=6, carry=False):
    """Each bid is a seat, a count and digit, and a stake."""
    store, game = store_at(folder, f"2026-03-{day:02} 20:00"), deal(names, 20, Random(day))
    store.begin(game, "dbase", carry)
    store.book(
        lambda books: [entry_for(books, game, 1 + at % 20, *it) for at, it in enumerate(bids)]
    )


def crowd(folder):
    """Two full tables in one evening: 22 people, and more results than the screen has rows."""
    evening(folder, NAMES[:20], [(0, (1, 2), 25)])
    evening(folder, NAMES[2:22], [(at % 3, (1, 2), 100) for at in range(21)], carry=True)


def words(screen, row, left=2, right=79):
    return screen.line(row)[left - 1 : right].strip()


def notice(screen):
    return words(screen, 24)
