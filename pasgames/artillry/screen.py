"""The range on the screen: guns, what they fire at, and where their shells have gone."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pasgames.artillry import pictures
from pasgames.artillry.rules import Spot, Valley, parse_angle
from pasgames.kit.figures import explosion
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.art.pixels import Canvas, paint, picture
from shared.screen import colours
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, GREY, WHITE, YELLOW, Style
from shared.screen.sprites import Point, Sprite
from shared.widgets.aim import Aim
from shared.widgets.push_button import draw_buttons
from shared.widgets.two_players import Side

_VIEW, _CONTROLS = Area(2, 1, 18, 80), Area(20, 1, 2, 80)
_SKY, _HILLS, _EARTH = colours.rgb(10, 20, 70), colours.rgb(30, 50, 100), colours.rgb(60, 40, 25)
_FEET_A_PIXEL, _HORIZON = 18, 33  # the last row of pixels that is above the ground
_GROUND_ROW, _AXLE = _VIEW.bottom - 0.5, 0.9  # and how many rows above it a barrel turns
_CARRIAGE = ".xxx. xxxxx nn.nn"
_FORT = picture("..WRR ..W.. s.s.s sssss ss.ss")
_BLAST = picture("R..Y..R .RYYYR. RoYWYoR .oYWYo. RoYYYoR")
_FRAME_SECONDS, _FIRST_ANGLE, _LOGGED_IN_A_DUEL = 0.025, 45.0, 4


class Gun(NamedTuple):
    place: int  # in feet. One that is not at 0 faces left.
    side: Side | None = None


class Shot(NamedTuple):
    gun: int
    angle: float
    path: list[Spot]
    miss: int | None  # None if a hill was in the way


class RangeView:
    def __init__(
        self, ui: UI, guns: list[Gun], target: int | None = None, valley: Valley | None = None
    ) -> None:
        self._ui, self._guns, self._target, self._valley = ui, guns, target, valley
        self._origin = 40 - round(valley.width / _FEET_A_PIXEL / 2) if valley else 5  # a pixel
        self._angles = [_FIRST_ANGLE] * len(guns)
        self.shots: list[Shot] = []
        self.wrecked: int | None = None  # the place of what has been hit

    def aim(self, gun: int) -> Aim:
        pivot = _GROUND_ROW - _AXLE, self._point((self._guns[gun].place, 0))[1]
        show = partial(self._draw_aim, gun)
        return Aim(_VIEW, pivot, not gun, self._angles[gun], parse_angle, show, _CONTROLS, _EARTH)

    def fire(self, shot: Shot, wrecks: int | None) -> None:
        self._angles[shot.gun] = shot.angle
        self._ui.console.play(tunes.SHOT)
        for points in self._ui.frames(range(1, len(shot.path) + 1), _FRAME_SECONDS):
            self._draw(shot.path[:points], is_flying=True)
        self.shots.append(shot)
        self.wrecked = wrecks
        if wrecks is not None:
            self._ui.console.play(tunes.CRASH)
        self._draw(shot.path)

    def offer_more(self, words: str) -> None:
        """The round is over, so the gun's buttons give way."""
        draw_buttons(self._ui.console, _CONTROLS, {"Y": words}, _EARTH, "Y")

    def _draw_aim(self, gun: int, angle: float) -> None:
        self._angles[gun] = angle
        self._ui.console.fill(_CONTROLS, Style(WHITE, _EARTH))
        self._draw(self.shots[-1].path if self.shots else [], aiming=gun)

    def _pixel(self, spot: Spot) -> tuple[int, int]:
        return self._origin + round(spot[0] / _FEET_A_PIXEL), _HORIZON - round(
            spot[1] / _FEET_A_PIXEL
        )

    def _point(self, spot: Spot) -> Point:
        return _GROUND_ROW - spot[1] / _FEET_A_PIXEL / 2, _VIEW.left + self._origin + spot[
            0
        ] / _FEET_A_PIXEL

    def _along_barrel(self, gun: int, feet: float) -> Spot:
        angle, facing = math.radians(self._angles[gun]), -1 if gun else 1
        above = 2 * _AXLE * _FEET_A_PIXEL
        return self._guns[gun].place + facing * feet * math.cos(angle), above + feet * math.sin(
            angle
        )

    def _sights(self, aiming: int | None) -> list[Spot]:
        return [] if aiming is None else [self._along_barrel(aiming, 45 * n) for n in range(3, 9)]

    def _draw(
        self, trail: Sequence[Spot], is_flying: bool = False, aiming: int | None = None
    ) -> None:
        console = self._ui.console
        canvas = self._landscape()
        self._plot_things(canvas, trail, is_flying, aiming)
        paint(console, _VIEW.top, _VIEW.left, canvas.picture(), _SKY)
        for feet in () if self._valley else range(0, 1300, 200):
            column = _VIEW.left + self._pixel((feet, 0))[0]
            console.write(_VIEW.bottom, column, f"'{feet}", Style(BLACK, colours.GREEN))
        sprites = [*self._scenery(), *self._gunnery(trail, is_flying, aiming)]
        for row, column, words, side in self._notices():
            console.write(row, column, words, side.style if side else Style(WHITE, _SKY))
            looks = words, side.colour if side else WHITE
            middle = column + (len(words) - 1) / 2
            sprites.append(
                Sprite((row, column), pictures.notice, looks, row, middle, 1, len(words))
            )
        scale = () if self._valley else (self._origin, _FEET_A_PIXEL)
        console.scene(Art(_VIEW, pictures.countryside, (scale,)), sprites)

    def _notices(self) -> Iterator[tuple[int, int, str, Side | None]]:
        """The log of each gun's shots, under its owner's name."""
        for number, (_, side) in enumerate(self._guns):
            lines = [
                f"{it.angle:6.2f}° " + ("    hill " if it.miss is None else f"{it.miss:+5} ft ")
                for it in self.shots
                if it.gun == number
            ]
            column = 2 if side and not number else 63
            if side:
                yield 3, column, f" {side.name:16.16}", side
            for row, words in enumerate(
                lines[-_LOGGED_IN_A_DUEL:] if side else lines, 3 + bool(side)
            ):
                yield row, column, words, None

    def _landscape(self) -> Canvas:
        canvas = Canvas(_VIEW.width, 2 * _VIEW.height)
        for x in range(canvas.width):
            hills = round(4 + 2.5 * math.sin(x / 7) + 1.5 * math.sin(x / 3.1))
            if not self._ui.console.display.monochrome:
                canvas.rectangle(x, _HORIZON + 1 - hills, 1, hills, _HILLS)
            ground = self._valley.ground((x - self._origin) * _FEET_A_PIXEL) if self._valley else 0
            canvas.rectangle(x, self._pixel((0, ground))[1] + 1, 1, canvas.height, colours.GREEN)
        return canvas

    def _plot_things(
        self, canvas: Canvas, trail: Sequence[Spot], is_flying: bool, aiming: int | None
    ) -> None:
        for shot in self.shots:
            canvas.plot(*self._pixel(shot.path[-1]), colours.BROWN)
        for spot in trail:
            canvas.plot(*self._pixel(spot), YELLOW if is_flying else colours.LIGHT_BLUE)
        for spot in self._sights(aiming):
            canvas.plot(*self._pixel(spot), colours.LIGHT_RED)
        if self._target is not None:
            canvas.stamp(self._pixel((self._target, 0))[0] - 2, _HORIZON - 4, _FORT)
        for number, (place, side) in enumerate(self._guns):
            breech, muzzle = (self._pixel(self._along_barrel(number, feet)) for feet in (0, 72))
            canvas.line(breech, muzzle, WHITE)
            carriage = picture(_CARRIAGE, {"x": side.colour if side else GREY})
            canvas.stamp(self._pixel((place, 0))[0] - 2, _HORIZON - 2, carriage)
        if self.wrecked is not None:
            canvas.stamp(self._pixel((self.wrecked, 0))[0] - 3, _HORIZON - 4, _BLAST)
        if is_flying:
            canvas.plot(*self._pixel(trail[-1]), WHITE)

    def _scenery(self) -> Iterator[Sprite]:
        if valley := self._valley:
            rows, columns = valley.hill / _FEET_A_PIXEL / 2, valley.width / _FEET_A_PIXEL / 2
            top, middle = self._point((valley.width / 2, valley.hill))
            yield Sprite("sock", pictures.wind_sock, (valley.wind,), top - 1.3, middle, 3, 10)
            yield Sprite("hill", pictures.hill, (), top + rows / 2, middle, rows, columns)
        if self._target is not None:
            is_ruined, column = self.wrecked is not None, self._point((self._target, 0))[1]
            yield Sprite("fort", pictures.fort, (is_ruined,), _GROUND_ROW - 1.8, column, 4, 8)
        for number, shot in enumerate(self.shots):
            yield Sprite(
                ("crater", number), pictures.crater, (), *self._point(shot.path[-1]), 0.9, 3
            )

    def _gunnery(
        self, trail: Sequence[Spot], is_flying: bool, aiming: int | None
    ) -> Iterator[Sprite]:
        # A shell leaves from the axle, and comes down on the ground.
        points = [
            (row - _AXLE * (1 - step / 30), column)
            for step, (row, column) in enumerate(map(self._point, trail))
        ]
        for at in points[1:-1]:
            yield Sprite(("puff", at), pictures.dot, ("#fff",), *at, 0.42, 0.84)
        for number, spot in enumerate(self._sights(aiming)):
            yield Sprite(("sight", number), pictures.dot, ("#e33",), *self._point(spot), 0.35, 0.7)
        if is_flying:
            yield Sprite(
                ("shell", len(self.shots)),
                pictures.shell,
                (),
                *points[-1],
                0.7,
                1.4,
                _FRAME_SECONDS,
            )
        for number, (place, side) in enumerate(self._guns):
            is_firing = is_flying and 1 < len(trail) < 6 and round(trail[0][0]) == place
            angle = -15 if place == self.wrecked else round(self._angles[number])
            looks = angle, not number, side.colour if side else pictures.RED_PAINT, is_firing
            at = _GROUND_ROW - _AXLE, self._point((place, 0))[1]
            yield Sprite(("gun", number), pictures.cannon, looks, *at, 6.4, 12.8)
            if place == self.wrecked:
                yield Sprite("fire", pictures.blaze, (), at[0] - 0.8, at[1], 3.6, 7.2)
        if self.shots and not is_flying:
            row, column = self._point(self.shots[-1].path[-1])
            yield explosion(
                ("burst", len(self.shots)), (row - 0.5, column), 2.5 if self.wrecked is None else 7
            )
