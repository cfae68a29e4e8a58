"""The choice of a pattern, and the show."""

from collections.abc import Iterator

from pasgames.kit.program import program
from pasgames.kit.ui import UI
from pasgames.twinkle import screen
from pasgames.twinkle.rules import CELLS, PATTERNS, erasing_order
from shared.runner.help import Help
from shared.screen import keys

HELP = Help(
    (
        "The screen fills with stars, in random order.",
        "Then they are erased in a pattern: pick one, 1 to 7.",
        "Any key stops the show.",
    ),
    """
Enter shows the marked pattern, and then marks the next.

A runs through all the patterns, over and over. So does leaving the keys alone for a few seconds.
""",
)
_STARS_A_FRAME, _FRAME_SECONDS, _IDLE_SECONDS = 24, 0.035, 6
_FLARE = 2 * _STARS_A_FRAME  # so many stars flare up before they go


def _frames(ui: UI, pattern: str) -> Iterator[None]:
    """Draws one sky, from dark to dark, and yields after each frame."""
    screen.draw_night(ui.console, pattern)
    filling = ui.chance.sample(CELLS, len(CELLS))
    for first in range(0, len(CELLS), _STARS_A_FRAME):
        for cell in filling[first : first + _STARS_A_FRAME]:
            screen.draw_star(ui.console, cell)
        yield
    erasing = erasing_order(pattern, ui.chance)
    for first in range(0, len(CELLS), _STARS_A_FRAME):
        last = first + _STARS_A_FRAME
        for cell in erasing[first:last]:
            ui.console.write(*cell, " ")
        for cell in erasing[last : last + _FLARE]:
            screen.draw_star(ui.console, cell, is_flaring=True)
        yield


def _show(ui: UI, pattern: str) -> bool:
    """False if a key stopped it."""
    is_whole = all(ui.beat(_FRAME_SECONDS) for _ in _frames(ui, pattern))
    if not is_whole:
        ui.console.drop_spare_keys()  # a key that is held down would start sky after sky
    return is_whole


def play(ui: UI) -> None:
    menu, usual = {str(number): name for number, name in enumerate(PATTERNS, 1)}, 0
    while True:
        screen.draw_menu(ui.console, menu, usual)
        hints = [("1-7", "Choose"), ("Enter", "The marked one"), ("A", "All, by itself")]
        ui.prompt("Which pattern?", hints)
        key = "A"
        if not ui.console.pause(_IDLE_SECONDS):
            key = ui.ask.key([*menu, keys.ENTER, "A"], "Press a number from 1 to 7, Enter or A.")
        chosen = int(key) - 1 if key in menu else usual
        with ui.console.overlay():
            while _show(ui, list(PATTERNS)[chosen]) and key == "A":
                chosen = (chosen + 1) % len(PATTERNS)
        ui.console.discard(*(keys.click(*cell) for cell in CELLS))  # it only stops the show
        if key == "A":
            ui.console.discard(*"1234567aA")  # the key only stops the show
        usual = (chosen + 1) % len(PATTERNS)


PROGRAM = program("twinkle", play, HELP)
