"""The range on the screen: guns, what they fire at, and where their shells have gone."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pasgames.artillry import landscape, pictures
from pasgames.artillry.aim import Aim
from pasgames.artillry.landscape import FEET_A_PIXEL, GROUND_ROW, VIEW
from pasgames.artillry.rules import Battle, Practice, Shot, Spot, parse_angle
from pasgames.kit.backdrop import has_shades, mark
from pasgames.kit.figures import explosion
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.art.pixels import Canvas, paint, picture
from shared.screen.cells import Area, Art
from shared.screen.colours import BLACK, LIGHT_RED, WHITE, YELLOW, Style, rgb
from shared.screen.sprites import Point, Sprite
from shared.widgets.push_button import IVORY, draw_buttons
from shared.widgets.two_players import Side

_CONTROLS = Area(20, 1, 2, 80)
_EARTH, _CRATER, _IRON = rgb(60, 40, 25), rgb(90, 56, 30), rgb(44, 44, 60)
_BARREL = 100  # its length, in feet
_AXLE = 0.9  # how many rows above the ground a barrel turns
_WHEEL = ".xxx. xkxkx xxYxx xkxkx .xxx."
_BULLSEYE = "..xxxxxxx.. .xWWWWWWWx. xWWWxxxWWWx .xWWWWWWWx. ..xxxxxxx.."
_BLAST = "R...Y...R .R.YYY.R. ..oYWYo.. RoYWWWYoR .ooYWYoo. ..RoooR.."
_FRAME_SECONDS, _FIRST_ANGLE = 0.025, 45.0


class _Gun(NamedTuple):
    place: int  # in feet. One that is not at 0 faces left.
    side: Side | None = None

    @property
    def colour(self) -> int:
        return self.side.colour if self.side else pictures.RED_PAINT


class RangeView:
    """Shows target practice, or with two sides a duel."""

    def __init__(self, ui: UI, position: Practice | Battle, sides: Sequence[Side] = ()) -> None:
        self._ui, self._position, self._shots = ui, position, position.shots
        self._valley = position.valley if isinstance(position, Battle) else None
        self._target = position.target if isinstance(position, Practice) else None
        width = self._valley.width if self._valley else 0
        self._guns = [_Gun(side.number * width, side) for side in sides] or [_Gun(0)]
        self._angles = dict.fromkeys((0, 1), _FIRST_ANGLE)
        self._angles |= {shot.gun: shot.angle for shot in self._shots}
        self._pixel = partial(landscape.pixel, self._valley)
        self._point = partial(landscape.point, self._valley)
        self._wrecked: int | None = None  # the place of what has been hit

    def aim(self, gun: int) -> Aim:
        pivot = GROUND_ROW - _AXLE, self._point((self._guns[gun].place, 0))[1]
        show = partial(self._draw_aim, gun)
        return Aim(VIEW, pivot, not gun, self._angles[gun], parse_angle, show, _CONTROLS, _EARTH)

    def show_flight(self, shot: Shot, wrecks: int | None) -> None:
        """Animates the position's latest shot, which wrecks what stands at this place, if any."""
        self._angles[shot.gun] = shot.angle
        self._ui.console.play(tunes.SHOT)
        for points in self._ui.frames(range(1, len(shot.path) + 1), _FRAME_SECONDS):
            self._draw(shot.path[:points], is_flying=True)
        self._shots, self._wrecked = self._position.shots, wrecks
        if wrecks is not None:
            self._ui.console.play(tunes.CRASH)
        self._draw(shot.path)

    def offer_more(self, words: str) -> None:
        """Puts one button in place of the gun's, when the round is over."""
        draw_buttons(self._ui.console, _CONTROLS, {"Y": words}, _EARTH, "Y")

    def _draw_aim(self, gun: int, angle: float) -> None:
        self._angles[gun] = angle
        self._ui.console.fill(_CONTROLS, Style(WHITE, _EARTH))
        sights = [self._along_barrel(gun, 45 * step) for step in range(3, 9)]
        self._draw(self._shots[-1].path if self._shots else [], sights)

    def _along_barrel(self, gun: int, feet: float) -> Spot:
        angle, facing = math.radians(self._angles[gun]), -1 if gun else 1
        along, up = facing * feet * math.cos(angle), feet * math.sin(angle)
        return self._guns[gun].place + along, 2 * _AXLE * FEET_A_PIXEL + up

    def _draw(
        self, trail: Sequence[Spot], sights: Sequence[Spot] = (), is_flying: bool = False
    ) -> None:
        console = self._ui.console
        self._draw_cells(trail, sights, is_flying)
        sprites = [*self._scenery(), *self._gunnery(trail, sights, is_flying)]
        for row, column, words, side in self._notices():
            console.write(row, column, words, side.style if side else Style(BLACK, IVORY))
            looks, middle = (words, side.colour if side else WHITE), column + (len(words) - 1) / 2
            sprites += [Sprite((row, column), pictures.notice, looks, row, middle, 1, len(words))]
        scale = () if self._valley else (landscape.origin(None), FEET_A_PIXEL)
        console.scene(Art(VIEW, pictures.countryside, (scale,)), sprites)

    def _notices(self) -> Iterator[tuple[int, int, str, Side | None]]:
        """The log of each gun's shots, under its owner's name."""
        for number, (_, side) in enumerate(self._guns):
            column = 2 if side and not number else 63
            if side:
                yield 3, column, f" {side.name:16.16}", side
            shots = (shot for shot in self._shots if shot.gun == number)
            for row, shot in enumerate(shots, 4 if side else 3):
                result = "    hill" if shot.miss is None else f"{shot.miss:+5} ft"
                yield row, column, f"{shot.angle:6.2f}° {result} ", None

    def _draw_cells(self, trail: Sequence[Spot], sights: Sequence[Spot], is_flying: bool) -> None:
        console, canvas = self._ui.console, Canvas(VIEW.width, 2 * VIEW.height)
        iron = _IRON if has_shades(console) else WHITE
        canvas.rows = list(map(list, landscape.backdrop(self._valley, has_shades(console))))
        self._plot_things(canvas, iron)
        paint(console, VIEW.top, VIEW.left, canvas.picture())
        for feet in () if self._valley else range(0, 1300, 200):
            column = VIEW.left + self._pixel((feet, 0))[0] - len(str(feet)) // 2
            mark(console, VIEW.bottom, column, str(feet), WHITE)
        points = self._points_of(trail)
        marks = [
            (at, "•", WHITE)
            for at, spot in zip(points[:-1], trail, strict=False)
            if math.dist(spot, trail[0]) > _BARREL + 2 * FEET_A_PIXEL  # clear of the gun
        ]
        marks += [(self._point(it), "+", LIGHT_RED) for it in sights]
        marks += [(points[-1], "☻", iron)] if is_flying else []
        for at, glyph, ink in marks:
            if VIEW.contains(*(cell := (math.ceil(at[0] - 0.5), round(at[1])))):
                mark(console, *cell, glyph, ink)

    def _points_of(self, trail: Sequence[Spot]) -> list[Point]:
        """The trail on the screen, where it leaves from the axle and comes down on the ground."""
        points = enumerate(map(self._point, trail))
        return [(row - _AXLE * (1 - step / 30), column) for step, (row, column) in points]

    def _plot_things(self, canvas: Canvas, iron: int) -> None:
        def stamp(feet: int, above: int, grid: str, **inks: int | None) -> None:
            art, (x, y) = picture(grid, inks), self._pixel((feet, 0))
            canvas.stamp(x - len(art[0]) // 2, y - above, art)

        if self._target is not None:
            rings = None if self._ui.console.display.monochrome else WHITE
            stamp(self._target, 2, _BULLSEYE, x=pictures.RED_PAINT, W=rings)
        for shot in self._shots:
            x, y = self._pixel(shot.path[-1])
            canvas.rectangle(x - 1, y, 3, 1, _CRATER)
        for number, gun in enumerate(self._guns):
            breech, muzzle = (self._pixel(self._along_barrel(number, it)) for it in (0, _BARREL))
            across, down = (0, -1) if self._angles[number] < 45 else (1 if number else -1, 0)
            beside_breech, beside_muzzle = ((x + across, y + down) for x, y in (breech, muzzle))
            canvas.line(breech, muzzle, iron)
            canvas.line(beside_breech, beside_muzzle, iron)
            canvas.plot(*muzzle, YELLOW)
            stamp(gun.place, 3, _WHEEL, x=gun.colour)
        if self._wrecked is not None:
            stamp(self._wrecked, 4, _BLAST)

    def _scenery(self) -> Iterator[Sprite]:
        if valley := self._valley:
            rows, columns = valley.hill / FEET_A_PIXEL / 2, valley.width / FEET_A_PIXEL / 2
            top, middle = self._point((valley.width / 2, valley.hill))
            yield Sprite("sock", pictures.wind_sock, (valley.wind,), top - 1.3, middle, 3, 10)
            yield Sprite("hill", pictures.hill, (), top + rows / 2, middle, rows, columns)
        if self._target is not None:
            yield Sprite("target", pictures.bullseye, (), *self._point((self._target, 0)), 1.9, 10)
        for number, shot in enumerate(self._shots):
            yield Sprite(
                ("crater", number), pictures.crater, (), *self._point(shot.path[-1]), 0.9, 3
            )

    def _gunnery(
        self, trail: Sequence[Spot], sights: Sequence[Spot], is_flying: bool
    ) -> Iterator[Sprite]:
        points = self._points_of(trail)
        for at in points[1:-1]:
            yield Sprite(("puff", at), pictures.dot, ("#fff",), *at, 0.42, 0.84)
        for number, spot in enumerate(sights):
            yield Sprite(("sight", number), pictures.dot, ("#e33",), *self._point(spot), 0.35, 0.7)
        if is_flying:
            name = "shell", trail[0], len(self._shots)
            yield Sprite(name, pictures.shell, (), *points[-1], 0.7, 1.4, _FRAME_SECONDS)
        for number, gun in enumerate(self._guns):
            is_firing = is_flying and 1 < len(trail) < 6 and round(trail[0][0]) == gun.place
            angle = -15 if gun.place == self._wrecked else round(self._angles[number])
            looks = angle, not number, gun.colour, is_firing
            at = GROUND_ROW - _AXLE, self._point((gun.place, 0))[1]
            yield Sprite(("gun", number), pictures.cannon, looks, *at, 6.4, 12.8)
        if self._wrecked is not None:
            column = self._point((self._wrecked, 0))[1]
            yield Sprite("fire", pictures.blaze, (), GROUND_ROW - 1.5, column, 3.6, 7.2)
        if self._shots and not is_flying:
            row, column = self._point(self._shots[-1].path[-1])
            name = "burst", (row, column), len(self._shots)
            yield explosion(name, (row - 0.5, column), 2.5 if self._wrecked is None else 7)
