"""Shows long text a page at a time."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import Style


def visible_part(line: str, shift: int, width: int) -> str:
    """The part of a line in view, with an arrow where there is more and no number cut."""
    first, end = shift + bool(shift), shift + width - (len(line) > shift + width)
    part, cut_off = line[first:end], rf"[0-9]{{1,{width // 2 - 2}}}"  # longer ones never fit a step
    if shift and line[first - 1 : first].isdigit():
        part = re.sub(rf"^{cut_off}\b", lambda digits: " " * len(digits[0]), part)
    if line[end : end + 1].isdigit():
        part = re.sub(rf"\b{cut_off}$", lambda digits: " " * len(digits[0]), part)
    before, after = "◄" if shift and line else "", "►" if len(line) > end else ""
    return before + part + after


def page(
    console: Console,
    area: Area,
    lines: Iterable[str],
    style: Style,
    show_position: Callable[[int, bool], object],
    complain: Callable[[str], object] | None = None,
) -> None:
    """Space, Enter and PgDn go on, and leave after the last page; PgUp goes back; Left and Right
    pan across wide lines; any other key stops. Lines are taken only as they are needed.

    `show_position` is told the page number and whether more follows, and `complain` why a key
    did nothing.
    """
    source = iter(lines)
    seen: list[str] = []
    first = shift = 0
    while True:
        seen += islice(source, max(0, first + area.height + 1 - len(seen)))
        visible = seen[first : first + area.height]
        more = len(seen) > first + area.height
        console.fill(area, style)
        parts = [visible_part(line, shift, area.width) for line in visible]
        console.write_lines(area.top, area.left, parts, style)
        furthest = max(map(len, visible), default=0) - area.width
        edges = (keys.LEFT, area.left, shift), (keys.RIGHT, area.right, shift < furthest)
        for pan, column, goes_on in edges:
            if goes_on:
                console.button(area._replace(left=column, width=1), pan)
        show_position(first // area.height + 1, more)
        console.focus = area.top, area.left
        with console.scrolling(keys.UP, keys.DOWN):
            key = console.key()
        if key in (keys.PAGE_UP, keys.UP):
            if complain and not first and key == keys.PAGE_UP:
                complain("This is the first page.")
            first = max(0, first - area.height)
        elif key in (keys.LEFT, keys.RIGHT):
            wanted = max(0, min(shift + keys.STEPS[key][1] * area.width // 2, furthest))
            if complain and wanted == shift:
                complain("There is no more that way.")
            shift = wanted
        elif more and key in (keys.SPACE, keys.ENTER, keys.PAGE_DOWN, keys.DOWN):
            first += area.height
        elif key not in (keys.PAGE_DOWN, keys.DOWN):
            return
