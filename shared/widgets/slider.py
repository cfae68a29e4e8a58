"""A slider, for choosing a number with the mouse: press or drag, nudge, and then OK."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from shared.art.controls import slider
from shared.console import Console
from shared.parsing import decimal_number
from shared.screen import keys
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, Style
from shared.widgets.field_aid import FieldAid
from shared.widgets.push_button import GO, GOLD, draw_button

_MARGIN = 2  # cells beyond each end of the knob's travel, so that its middle is at its value


@dataclass(frozen=True)
class Slider(FieldAid):
    """A slider, one to three rows high: nudges down, the track, nudges up, and OK."""

    area: Area
    lowest: float
    highest: float
    usual: float  # where the knob rests while the field is empty
    ground: int = BLACK
    steps: Sequence[float] = (1,)  # smallest first: a pair of nudges for each
    label: str = "OK"
    on_move: Callable[[float], object] | None = None  # may redraw the picture: the slider follows

    def draw(self, console: Console, text: str = "") -> None:
        value, track = self._value(text), self._track
        if self.on_move:
            self.on_move(value)
        console.fill(self.area, Style(GREY, self.ground))
        self._draw_track(console, value)
        width = self._nudge_width
        for place, step in enumerate(self.steps):
            lefts = track.left - (place + 1) * width, track.right + 2 + place * width
            for left, change in zip(lefts, (-step, step), strict=True):
                key = _nudge(change) if self._within(value + change) != value else None
                area = track._replace(left=left, width=width)
                draw_button(console, area, _signed(change), key, self.ground)
        done = track._replace(left=self.area.right + 1 - self._done_width, width=self._done_width)
        key = keys.ENTER if text else keys.answer(_spelt(value))
        draw_button(console, done, self.label, key, self.ground, GO)

    def _draw_track(self, console: Console, value: float) -> None:
        track, knob = self._track, f" {_spelt(value)} "
        row, place = track.top + (track.height - 1) // 2, self._place_of(value)
        at = round(place)
        console.write(row, track.left, "─" * track.width, Style(GREY, self.ground))
        console.write(row, track.left, "═" * at, Style(GOLD, self.ground))
        left = min(max(0, at - len(knob) // 2), track.width - len(knob))
        console.write(row, track.left + left, knob, Style(BLACK, GOLD))
        console.cover(Art(track, slider, (track.width, place, _spelt(value), GOLD), self.ground))

    def edited(self, key: str, text: str) -> str | None:
        if pointer := keys.pointer(key):
            is_pressed = pointer.action == keys.PRESS and self._track.contains(*pointer.cell)
            if not is_pressed and pointer.action != keys.DRAG:
                return None
            place, value = pointer.column - self._track.left, self._value(text)
            if is_pressed and abs(place - self._place_of(value)) <= len(_spelt(value)) / 2 + 1:
                return _spelt(value)  # the knob is only taken hold of
            share = (place - _MARGIN) / self._travel
            steps = round(share * (self.highest - self.lowest) / self.steps[0])
            return _spelt(self._within(self.lowest + steps * self.steps[0]))
        for change in (sign * step for step in self.steps for sign in (-1, 1)):
            if key == _nudge(change):
                return _spelt(self._within(self._value(text) + change))
        return None

    @contextmanager
    def listening(self, console: Console) -> Iterator[None]:
        up, down = _nudge(self.steps[0]), _nudge(-self.steps[0])
        with console.pointing(self._track), console.scrolling(up, down):
            yield

    def _value(self, text: str) -> float:
        number = decimal_number(text, may_be_large=self.highest >= 1000)
        return self._within(number[0] / 10 ** number[1] if number else self.usual)

    def _place_of(self, value: float) -> float:
        """Where the knob's middle is for this value, in cells after the track's first."""
        return _MARGIN + self._travel * (value - self.lowest) / (self.highest - self.lowest or 1)

    def _within(self, value: float) -> float:
        return round(min(max(self.lowest, value), self.highest), 6)

    @property
    def _travel(self) -> int:
        return self._track.width - 1 - 2 * _MARGIN

    @property
    def _nudge_width(self) -> int:
        return 3 + max(len(_signed(step)) for step in self.steps)

    @property
    def _done_width(self) -> int:
        return len(self.label) + 4

    @property
    def _track(self) -> Area:
        nudges = len(self.steps) * self._nudge_width
        width = self.area.width - 2 * nudges - self._done_width - 1
        return self.area._replace(left=self.area.left + nudges, width=width)


def _spelt(value: float) -> str:
    return f"{value:f}".rstrip("0").rstrip(".")


def _signed(change: float) -> str:
    return "-+"[change > 0] + _spelt(abs(change)).lstrip("0")


def _nudge(change: float) -> str:
    return f"<Nudge:{_signed(change)}>"
