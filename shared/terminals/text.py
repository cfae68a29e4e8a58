"""A terminal of character cells: the screen is centred in it, or waits until there is room."""

import os
from abc import abstractmethod
from typing import NamedTuple

from shared.screen.cells import COLUMNS, FEWEST_ROWS, PLAIN, ROWS, Screen
from shared.screen.display import Display
from shared.terminals.frames import CellSet, Frames, Run, fitted_to_height
from shared.terminals.live import LiveTerminal

Place = tuple[int, int]

# A terminal tells us the letter and not the key, so commands go by each layout's usual places.
_BY_PLACE = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
_BY_PLACE |= dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμі", "wertyuiopasdfghjklzxcvbnms", strict=True))


class Frame(NamedTuple):
    screen: Screen
    lit: bool  # the phase of what blinks
    origin: Place  # the rows above the screen, and the columns to its left
    height: int  # of the terminal


class TextTerminal(LiveTerminal):
    paints_blanks = False

    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self._frames = Frames(display, self.paints_blanks)
        self._painted_size: tuple[int, int] | None = None

    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def draw(self, runs: list[Run], cursor: Place | None, focus: Place | None) -> None:
        """With no cursor to show, the hidden one rests on the focus, for a screen reader."""

    @abstractmethod
    def report_moves(self, wanted: bool) -> None: ...

    @property
    def is_blinking(self) -> bool:
        return bool(self._frames.blinking_rows)

    def read(self, screen: Screen, seconds: float | None) -> str | None:
        self.report_moves(screen.mouse_use.hover)
        key = super().read(screen, seconds)
        if key and not screen.cursor and (letter := _BY_PLACE.get(key.lower())):
            return letter.upper() if key.isupper() else letter
        return key

    def present(self, screen: Screen, lit: bool) -> Place | None:
        height, width = size = self.size()
        top, left = max(0, height - ROWS) // 2, (width - COLUMNS) // 2
        fits = height >= FEWEST_ROWS and width >= COLUMNS
        runs = []
        if self.is_stale or size != self._painted_size:
            self.is_stale, self._painted_size = False, size
            self._frames.forget()
            self.clear()
            if fits and self.paints_blanks:
                runs = _margins(height, width, top, left)
        if not fits:
            lines = enumerate(_too_small(height, width))
            self.draw([Run(row, 0, line, PLAIN) for row, line in lines if line], None, None)
            return None
        self.paint(Frame(screen, lit, (top, left), height), runs)
        return top, left

    def paint(self, frame: Frame, margins: list[Run], spared: CellSet = 0) -> None:
        """Send the cells that have changed, but for those `spared`, and place the cursor."""
        screen, lit, (top, left), height = frame
        changes = self._frames.changes(fitted_to_height(screen.rows, height), lit, spared)
        runs = [Run(row + top, column + left, text, style) for row, column, text, style in changes]
        cursor, focus = (
            place and (place[0] - 1 + top, place[1] - 1 + left)
            for place in (screen.cursor, screen.focus)
        )
        self.draw(margins + runs, cursor, focus)


def _margins(height: int, width: int, top: int, left: int) -> list[Run]:
    beside = [(0, left), (left + COLUMNS, width - left - COLUMNS)]
    return [
        Run(row, column, " " * length, PLAIN)
        for row in range(height)
        for column, length in (beside if top <= row < top + ROWS else [(0, width)])
        if length
    ]


def _too_small(height: int, width: int) -> list[str]:
    lines = [
        "Paused: window too small.",
        f"It is {width}x{height}; enlarge to 80x24.",
        "",
        "Drag its corner, maximise it, or choose a",
        "smaller font: Ctrl and - (or Ctrl-Shift and -).",
    ]
    if os.environ.get("TMUX") and height == FEWEST_ROWS - 1:
        lines += [
            "",
            "Or hide tmux's status line: press Ctrl-B,",
            "type :set status off and press Enter.",
        ]
    lines += ["", "Play resumes once it fits. Ctrl-C leaves."]
    return [line[: width - 1] for line in lines[:height]]
