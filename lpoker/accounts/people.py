"""The people in the books: finding one by name, and telling a new name from a slip."""

from collections.abc import Collection, Sequence

from lpoker.accounts.books import Books
from lpoker.accounts.records import Merger
from shared.errors import Refused
from shared.screen.glyphs import printable, without_accents

_LISTED = 20


def regulars(books: Books) -> list[str]:
    """Everyone, from the latest table back, and each table in the order of its seats."""
    tables = (books.table, *reversed(books.tables.values()))
    seated = [table.names[player].lower() for table in tables for player in table.seats]
    return [books.spellings[name] for name in dict.fromkeys((*seated, *books.spellings))]


def person_called(name: str, known: Sequence[str]) -> str:
    """In any letter case, and with or without spaces around it."""
    from unicodedata import normalize

    wanted = normalize("NFC", name).lower()
    found = [it for it in known if it.lower() == wanted]
    found = found or [it for it in known if it.strip().lower() == wanted.strip()]
    if found:
        return found[0]
    names = ", ".join(it.strip() for it in known[:_LISTED]) + " and others" * (len(known) > _LISTED)
    raise Refused(f"nobody is called {printable(name[:40])}; there are {names or 'no players'}")


def near_match(name: str, known: Collection[str]) -> str | None:
    """The known name that this is likeliest to be a slip or a short form for."""
    if not known:
        return None
    from difflib import SequenceMatcher

    def likeness(other: str) -> float:
        short, long = sorted((_bare(name), _bare(other)), key=len)
        if short == long:
            return 1
        if sorted(short) == sorted(long) or (len(short) > 1 and long.startswith(short)):
            return 0.8
        return SequenceMatcher(None, short, long).ratio()

    best = max(known, key=likeness)
    return best if likeness(best) >= 0.75 else None


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, without_accents(name).lower())) or name


def have_met(books: Books, one: str, other: str) -> bool:
    """Two names that were at one table are two people."""
    return any(None not in (it.place_of(one), it.place_of(other)) for it in books.tables.values())


def merger(books: Books, old: str, new: str) -> Merger:
    if old.lower() == new.lower():
        raise Refused("That is one name already.")
    if have_met(books, old, new):
        raise Refused(f"{old.strip()} and {new.strip()} sat at one table, so they are two people.")
    return Merger(old, new)
