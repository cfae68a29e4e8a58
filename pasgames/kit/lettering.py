"""People's names in the window's drawn letters."""

from shared.art.controls import can_letter
from shared.screen.glyphs import without_accents


def lettered(name: str) -> str:
    """The name without its accents, and with "?" for any letter that cannot be drawn."""
    return "".join(it if can_letter(it) else "?" for it in without_accents(name))
