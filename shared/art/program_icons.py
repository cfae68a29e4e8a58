"""A square picture for each program, for menus."""

import re
from functools import cache
from pathlib import Path

from shared.art.svg import fitted, outlined


@cache
def _icons() -> dict[str, str]:
    sheet = Path(__file__).with_suffix(".svg").read_text("ascii")
    return dict(re.findall(r'^<g id="(\w+)"[^>]*>(.*)</g>$', sheet, re.MULTILINE))


def program_icon(width: int, height: int, name: str) -> str:
    """A program that has no picture of its own gets a floppy disk."""
    icon = _icons().get(name, _icons()["default"])
    return fitted(outlined(icon, 3), 100, 100, width, height, 0.94)
