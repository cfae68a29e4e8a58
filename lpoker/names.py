"""Finding a person from what was typed of their name. Screens and commands share this rule."""

from collections import Counter
from collections.abc import Collection, Sequence

from lpoker.game import NAME_WIDTH
from shared.errors import Refused
from shared.screen.glyphs import TEXT, printable, without_accents

_LISTED = 20


def matches(typed: str, names: Sequence[str]) -> list[int]:
    """The places of the names that fit best.

    A whole name fits better than the start of one, and that better than the start of a later
    word. Letter case never counts, and accents count only between names that differ in no more.
    """
    whole, start = _composed(typed).lower(), _plain(typed)
    plain = list(map(_plain, names))
    tiers = (
        [place for place, name in enumerate(names) if name.lower() == whole],
        [place for place, name in enumerate(plain) if name == start],
        [place for place, name in enumerate(plain) if name.startswith(start)],
        [place for place, name in enumerate(plain) if f" {start}" in name],
    )
    return next(filter(None, tiers), []) if start else []


def the_one_called(typed: str, names: Sequence[str]) -> int:
    """The place of the only name that fits."""
    found, shown = matches(typed, names), printable(typed.strip()[:40])
    if not found:
        known = listed(names) or "no players"
        raise Refused(f"Nobody is called {shown}; there are {known}.")
    if len(found) > 1:
        raise Refused(f"{shown} fits more than one name: {listed([names[at] for at in found])}.")
    return found[0]


def listed(names: Sequence[str]) -> str:
    first = ", ".join(name.strip() for name in names[:_LISTED])
    return f"{first} and others" if len(names) > _LISTED else first


def alphabetical(names: Collection[str]) -> list[str]:
    return sorted(names, key=lambda name: (_plain(name), name))


def parse_name(text: str) -> str:
    name = _composed(text).strip()
    if not (0 < len(name) <= NAME_WIDTH and TEXT.issuperset(name)):
        raise Refused(f"A name has 1 to {NAME_WIDTH} characters of the DOS set (code page 437).")
    return name


def near_match(name: str, known: Collection[str]) -> str | None:
    """The known name that this is likeliest to be a slip or a short form for."""
    if not known:
        return None
    from difflib import SequenceMatcher

    def likeness(other: str) -> float:
        short, long = sorted((_letters(name), _letters(other)), key=len)
        if short == long:
            return 1
        if sorted(short) == sorted(long) or (len(short) > 1 and long.startswith(short)):
            return 0.8
        return SequenceMatcher(None, short, long).ratio()

    best = max(known, key=likeness)
    return best if likeness(best) >= 0.75 else None


def short_names(names: Sequence[str], width: int) -> list[str]:
    """The names, no wider than this and still told apart."""

    def forms(place: int, name: str) -> tuple[str, str, str]:
        *firsts, last = name.split() or [name]
        initials = "".join(f"{word[0]}." for word in firsts)
        return (
            name.strip()[:width],
            f"{initials}{last}"[:width],
            f"{name.strip()[: width - 3]}#{place}",
        )

    options = [forms(place, name) for place, name in enumerate(names, 1)]
    takers = Counter(form for own in options for form in set(own))
    return [next((form for form in own if takers[form] == 1), own[-1]) for own in options]


def _composed(text: str) -> str:
    from unicodedata import normalize

    return normalize("NFC", text)


def _plain(name: str) -> str:
    return without_accents(name).strip().lower()


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, _plain(name))) or name
