"""Bars of shares against sums of money, with a scale on each side."""

from collections.abc import Callable, Sequence
from itertools import count

from proker.screens.widgets.dialogs import PAPER, plot
from shared.art.svg import hex_of, slab
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, DARK_GREY

BARS, TICKS = 30, 10  # bars in all, and from one mark on the scale to the next
Bars = Sequence[tuple[float, int]]  # each a share and a colour


def round_step(at_least: float) -> int:
    """The first of 1, 2, 3, 4, 5, 6, 8, 10, 15, 20 and so on that is large enough."""
    steps = (
        tenths * 10**power // 10 for power in count() for tenths in (10, 15, 20, 30, 40, 50, 60, 80)
    )
    return next(int(step) for step in steps if step >= at_least)


def draw_plot(console: Console, area: Area, bars: Bars, label: Callable[[int], str]) -> None:
    """Draw the bars, with scales to their left and below. `label` names a bar by its number."""
    top = 2 * round_step(round(50 * max(share for share, _ in bars), 6))  # per cent
    scaled = tuple((round(100 * share / top, 3), colour) for share, colour in bars)
    # In half cells, a tail that is next to nothing would look like one part in fourteen.
    plot(console, area, [(share if share > 0.02 else 0, colour) for share, colour in scaled])
    console.cover(Art(area, _picture, (scaled,), BLACK))
    marks = {area.top: top, area.top + area.height // 2: top // 2}
    for row in range(area.top, area.bottom + 1):
        mark = f"{marks[row]}%┤" if row in marks else "│"
        console.write(row, area.left - len(mark), mark, PAPER)
    rule = "".join("─" if bar % TICKS else "┬" for bar in range(BARS + 1))
    console.write(area.bottom + 1, area.left - 3, f"0%└{rule}", PAPER)
    for bar in range(0, BARS + 1, TICKS):
        said = label(bar)
        left = min(area.left + bar - len(said) // 2, area.right + 3 - len(said))
        console.write(area.bottom + 2, left, said, PAPER)


def _picture(width: int, height: int, bars: Bars) -> str:
    grid, wide = hex_of(DARK_GREY), width / BARS
    parts = [slab(0, height * quarter / 4, width, 1, 0, grid) for quarter in range(1, 4)]
    parts += [slab(wide * bar, 0, 1, height, 0, grid) for bar in range(TICKS, BARS, TICKS)]
    parts += [
        slab(wide * (bar + 0.08), height * (1 - share), 0.84 * wide, height, 2, hex_of(colour))
        for bar, (share, colour) in enumerate(bars)
    ]
    return "".join(parts)
