"""The view of the craft, and its instruments."""

import math
from collections.abc import Iterator

from pasgames.kit.figures import explosion
from pasgames.kit.ui import UI
from pasgames.lander import pictures
from pasgames.lander.rules import Flight
from shared.art.pixels import Canvas, paint, picture
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Sprite

STEP_SECONDS = 0.03
_SKY, _PANEL, CONTROLS = Area(2, 1, 18, 52), Area(2, 53, 18, 28), Area(20, 2, 2, 79)
_SHIP = picture("...WWW... ..WWCWW.. ..WWWWW.. .ooooooo. .w.KKK.w. ww.....ww")
_WRECK = picture("R...Y...R .R.YYY.R. ..oYWYo.. RoYWWWYoR .ooYYYoo. wK.w.Kw.w")
_FLAME, _METEOR = picture("oYo oYo .o. .R. .R."), picture("R.. .o. ..W")
_SOILS = colours.BROWN, colours.RED, colours.MAGENTA
_GROUND, _DROP = 32, 25  # in pixels: the pad, and how far above it the craft starts
_PAD_ROW, _MIDDLE = _SKY.top - 0.5 + _GROUND / 2, 26
_FULL_SPEED, _GAUGE_WIDTH = 100, 24


def speed_reading(flight: Flight) -> str:
    """Rounded down, so that a safe speed never reads as the limit."""
    return f"{math.floor(10 * abs(flight.speed)) / 10} m/s"


def _meteor_place(number: int) -> tuple[int, int]:
    return number * 19 % 14 + 34 * (number % 2), 2 + number * 11 % 20


class FlightView:
    def __init__(self, ui: UI, start: Flight, limit: float) -> None:
        self._ui, self._start, self._limit = ui, start, limit
        self._planet = start.fuel % len(_SOILS)

    def draw(
        self, flight: Flight, burn: int = 0, meteors: int = 0, is_wrecked: bool = False
    ) -> None:
        height = 0 if flight.is_down else flight.height
        # The square root gives the last few metres, where it matters, room to be seen.
        lift = _DROP * min(1, math.sqrt(height / self._start.height))
        flame = min(len(_FLAME), 2 + burn // 8) if burn and height else 0
        self._draw_cells(round(lift), flame, meteors, is_wrecked)
        sprites = self._sprites(lift, flame, meteors, is_wrecked)
        self._ui.console.scene(Art(_SKY, pictures.sky), sprites)
        self._draw_instruments(flight, height)

    def _draw_cells(self, lift: int, flame: int, meteors: int, is_wrecked: bool) -> None:
        canvas = Canvas(_SKY.width, 2 * _SKY.height)
        for star in range(30):
            ink = colours.DARK_GREY if star % 4 else GREY
            canvas.plot(star * 37 % _SKY.width, star * star * 7 % 26, ink)
        for x in range(_SKY.width):
            slope = 0.22 + 0.1 * math.sin(x * 0.7 + self._start.gravity * 9)
            rise = round(max(0, abs(x - 25) - 8) * slope)
            canvas.rectangle(x, _GROUND - rise, 1, rise + 4, _SOILS[self._planet])
        canvas.rectangle(19, _GROUND, 13, 1, YELLOW)
        top = _GROUND - len(_SHIP) - lift
        canvas.stamp(24, top + 5, _FLAME[:flame])
        canvas.stamp(21, top, _WRECK if is_wrecked else _SHIP)
        for meteor in range(meteors):
            canvas.stamp(*_meteor_place(meteor), _METEOR)
        paint(self._ui.console, _SKY.top, _SKY.left, canvas.picture())

    def _sprites(self, lift: float, flame: int, meteors: int, is_wrecked: bool) -> Iterator[Sprite]:
        yield Sprite("neighbour", pictures.neighbour, (self._planet,), 5.4, 44, 4, 14)
        yield Sprite("ground", pictures.ground, (self._planet,), _PAD_ROW, 26.5, 4, _SKY.width)
        row = _PAD_ROW - 1.8 - lift / 2 * 0.96
        if flame := min(flame, 1 + math.ceil(lift / 2)):  # it stops at the pad
            yield Sprite("flame", pictures.flame, (flame,), row + 2.9, _MIDDLE, 4, 4, STEP_SECONDS)
        for number in range(meteors):
            x, y = _meteor_place(number)
            at = _SKY.top + y / 2, _SKY.left + 1 + x
            yield Sprite(
                number, pictures.meteor, (), *at, 2.4, 4.8, 0.5, ((at[0] - 6, at[1] - 12),)
            )
        craft = pictures.wreck if is_wrecked else pictures.craft
        yield Sprite(("craft", self._start), craft, (), row, _MIDDLE, 4, 9, STEP_SECONDS)
        if is_wrecked:
            yield explosion("crash", (row, _MIDDLE), 8)
        elif not lift:
            via = ((_PAD_ROW - 1.3, _MIDDLE),)
            yield Sprite("pilot", pictures.pilot, (), _PAD_ROW - 1.3, _MIDDLE + 8, 3, 8, 0.6, via)

    def _draw_instruments(self, flight: Flight, height: float) -> None:
        console, start = self._ui.console, self._start
        console.box(_PANEL, Style(colours.CYAN, BLACK), SINGLE, "Instruments")
        self._gauge(4, "Height", f"{height:.1f} m", height / start.height, colours.LIGHT_CYAN)
        speed = f"{speed_reading(flight)} {'down' if flight.speed >= 0 else 'up'}"
        ink = LIGHT_GREEN if flight.speed < self._limit else LIGHT_RED
        self._gauge(8, "Speed", speed, abs(flight.speed) / _FULL_SPEED, ink)
        self._gauge(12, "Fuel", f"{flight.fuel} units", flight.fuel / start.fuel, YELLOW)
        facts = [f"Gravity {flight.gravity:11.2f} m/s²", f"Land below {self._limit:9.0f} m/s"]
        console.write_lines(16, 55, facts, Style(GREY))

    def _gauge(self, row: int, name: str, reading: str, share: float, ink: int) -> None:
        console, share = self._ui.console, max(0, min(1, share))
        console.write(row, 55, f"{name:8}{reading:>16}", Style(WHITE))
        lit = math.ceil(_GAUGE_WIDTH * share)
        after = console.write(row + 1, 55, "█" * lit, Style(ink))
        console.write(row + 1, after, "░" * (_GAUGE_WIDTH - lit), Style(colours.DARK_GREY))
        console.cover(
            Art(Area(row + 1, 55, 1, _GAUGE_WIDTH), pictures.gauge, (lit, _GAUGE_WIDTH, ink))
        )
