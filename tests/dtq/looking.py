"""What a board shows, by name."""

from dtq import pictures
from tests.golden import pictures_of


def remark(played):
    """The words that cover a row of the board, or None while the board has the whole screen."""
    rows = [line for line in played.lines if "Esc Menu" in line]
    return rows[0].strip().split("  ")[0] if rows else None


def cursor(played):
    """Its colour, or None."""
    tiles = (it for it in pictures_of(played.screen) if it.side in ("up", "down"))
    return next((it.arguments[-1] for it in tiles if it.arguments[-1] is not None), None)


def sides(played):
    """How many cells are down, up and taken."""
    shown = [art.side for art in pictures_of(played.screen)]
    return tuple(map(shown.count, ("down", "up", "taken")))


def keys_shown(played):
    """In reading order."""
    return "".join(it.arguments[0] for it in pictures_of(played.screen) if it.draw is pictures.key)
