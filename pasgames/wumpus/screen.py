"""The map of the cave, and the panel beside it."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from pasgames.kit.puzzle import HINT_COLOUR
from pasgames.kit.ui import UI
from pasgames.wumpus import pictures
from pasgames.wumpus.cave import ROOMS, SPOTS, Pixel, is_next_door, route
from pasgames.wumpus.chamber import draw_chamber
from pasgames.wumpus.pictures import FLOORS, Sign
from pasgames.wumpus.rules import Ending, Hunt, Mark, Sense
from shared.art.pixels import Canvas, Picture, paint
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW, Style, is_light, rgb
from shared.screen.display import Display
from shared.screen.sprites import Point, Sprite

MAP, BUTTONS, AIDS = Area(2, 1, 19, 57), Area(19, 60, 2, 20), Area(21, 25, 1, 33)
_PANEL, _QUIVER = Area(2, 58, 20, 23), Area(18, 67, 1, 12)
_ROCK, _WALL, _STONES = rgb(27, 22, 34), rgb(78, 56, 42), (rgb(38, 31, 48), rgb(46, 38, 58))
_TUNNEL, _FAR_TUNNEL, _LIT = rgb(184, 124, 60), rgb(120, 104, 128), rgb(255, 244, 190)
_WARNING = rgb(255, 70, 200)  # round a room that a hint says to shoot into, or to keep out of
_GLYPHS = {Sense.SMELL: "§", Sense.DRAFT: "≈", Sense.BATS: "¥"}
_INKS = {Sense.SMELL: LIGHT_GREEN, Sense.DRAFT: colours.LIGHT_CYAN, Sense.BATS: colours.PINK}
_DOUBTS = {(): "", (Mark.PIT,): "pit?", (Mark.BATS,): "bats?", (Mark.PIT, Mark.BATS): "both?"}
_WALK_SECONDS, _FLIGHT_SECONDS, _FLIGHT_PIXELS = 0.3, 0.04, 2
_TUNNEL_PIXELS = 6
_LIGHT_SECONDS = 0.02  # for each column

Way = tuple[Pixel, ...]


class _Room(NamedTuple):
    kind: str  # as in FLOORS
    signs: tuple[Sign, ...] = ()
    dweller: str = ""


class _Tunnel(NamedTuple):
    way: Way
    colour: int

    @property
    def is_wide(self) -> bool:
        return self.colour != _FAR_TUNNEL


def _point(pixel: tuple[float, float]) -> Point:
    return MAP.top - 0.5 + pixel[1] / 2, MAP.left + pixel[0]


def _pieces(way: Way, longest: float) -> Iterator[tuple[float, float, float, float]]:
    """The way in short pieces: where each ends, and how far across and down it went."""
    for (x, y), (to_x, to_y) in pairwise(way):
        count = math.ceil(math.dist((x, y), (to_x, to_y)) / longest)
        across, down = (to_x - x) / count, (to_y - y) / count
        for piece in range(1, count + 1):
            yield x + piece * across, y + piece * down, across, down


@lru_cache(256)
def _tunnel_sprites(tunnel: _Tunnel) -> list[Sprite]:
    """In pieces, since one picture of a slanting tunnel is mostly empty, and slow to lay."""
    margins = 2 * pictures.TUNNEL_MARGIN
    return [
        Sprite(
            (tunnel.way, x, y),
            pictures.tunnel,
            (across, down, tunnel.colour, tunnel.is_wide),
            *_point((x - across / 2, y - down / 2)),
            (abs(down) + margins) / 2,
            abs(across) + margins,
        )
        for x, y, across, down in _pieces(tunnel.way, _TUNNEL_PIXELS)
    ]


@cache
def _stones() -> Picture:
    chance, canvas = Random(3), Canvas(MAP.width, 2 * MAP.height)
    for y, x in product(range(0, canvas.height, 4), range(-4, canvas.width, 8)):
        width, colour = chance.randint(5, 7), chance.choice(_STONES)
        canvas.rectangle(x + y % 8, y + 1, width, 2, colour)
        canvas.rectangle(x + y % 8 + 1, y, width - 2, 1, colour)
    return canvas.picture()


def _rounded(canvas: Canvas, middle: Pixel, width: int, height: int, colour: int) -> None:
    left, top = middle[0] - width // 2, middle[1] + 1 - height // 2
    canvas.rectangle(left + 1, top, width - 2, height, colour)
    canvas.rectangle(left, top + 1, width, height - 2, colour)


@lru_cache(16)
def _map_picture(
    tunnels: tuple[_Tunnel, ...], rooms: tuple[tuple[Pixel, int, int], ...], display: Display
) -> Picture:
    """What a terminal shows under the rooms' labels. Each room has its floor and its wall."""
    canvas = Canvas(MAP.width, 2 * MAP.height)
    is_rich = display.depth in ("true", "256") and display.has_half_blocks
    if is_rich:
        canvas.stamp(0, 0, _stones())
    for middle, _, wall in rooms:
        if is_rich or wall != _WALL:
            _rounded(canvas, middle, 9, 6, wall)
    for tunnel in tunnels:
        for (x, y), (to_x, to_y) in pairwise(tunnel.way):
            canvas.line((x, y), (to_x, to_y), tunnel.colour)
            if tunnel.is_wide and not display.monochrome:
                across, down = (0, 1) if abs(to_x - x) > abs(to_y - y) else (1, 0)
                canvas.line((x + across, y + down), (to_x + across, to_y + down), tunnel.colour)
    for middle, floor, _ in rooms:
        _rounded(canvas, middle, 7, 4, floor)
    return canvas.picture()


def _known_rooms(hunt: Hunt) -> dict[int, _Room]:
    if hunt.is_over:
        rooms = dict.fromkeys(ROOMS, _Room("unseen"))
    else:
        doubts = hunt.doubts().items()
        rooms = {room: _Room("doubtful" if it else "safe", tuple(it)) for room, it in doubts}
    rooms |= {room: _Room("seen", tuple(hunt.sensed_in(room))) for room in hunt.visited}
    rooms |= dict.fromkeys(hunt.bats_met, _Room("deadly", (), "BATS"))
    rooms[hunt.you] = rooms[hunt.you]._replace(kind="here")
    if hunt.is_over:
        secrets = dict.fromkeys(hunt.pits, "PIT") | dict.fromkeys(hunt.bats, "BATS")
        secrets[hunt.wumpus] = "SLAIN" if hunt.is_won else "WUMPUS"
        rooms |= {room: _Room("deadly", (), secret) for room, secret in secrets.items()}
    return rooms


def _caption(look: _Room) -> str:
    """The second line of a room in a terminal."""
    if look.kind in ("safe", "doubtful"):
        return _DOUBTS[tuple(it for it in look.signs if isinstance(it, Mark))]
    return look.dweller or " ".join(_GLYPHS[it] for it in look.signs if isinstance(it, Sense))


class CaveView:
    """Draws one hunt."""

    def __init__(self, ui: UI, hunt: Hunt) -> None:
        self._ui, self._console, self._hunt = ui, ui.console, hunt
        self._places = {room: SPOTS[spot] for room, spot in enumerate(hunt.spots, 1)}
        self._walked: Way = ()
        self._was_carried = False
        self._hinted: Sequence[int] = ()
        self._hint_colour = HINT_COLOUR

    def walk(self, start: int, room: int) -> None:
        """The next drawing shows the hunter going this way."""
        self._walked, self._was_carried = self._way(start, room), room != self._hunt.you
        self._hinted = ()

    def point_out(self, path: Sequence[int], is_for_walking: bool = True) -> None:
        """Lights the way to a room, until the next move or shot."""
        self._hinted, self._hint_colour = path, HINT_COLOUR if is_for_walking else _WARNING

    def rooms_shown(self) -> dict[int, Area]:
        return {room: self._area(room) for room in _known_rooms(self._hunt)}

    def draw(self, offered: Collection[int] = ()) -> None:
        """A click on an offered room answers with its number."""
        self._draw(self._hunt, offered)

    def draw_aim(self, path: Sequence[int]) -> None:
        self._draw(self._hunt, (), path)

    def fly(self, flight: list[int]) -> None:
        """Shows the arrow on its way, in the cave as it was before the arrow landed."""
        before = replace(self._hunt, ending=None)
        ways = [self._way(*ends) for ends in pairwise([before.you, *flight])]
        frames = [piece for way in ways for piece in _pieces(way, _FLIGHT_PIXELS)]
        self._walked, self._was_carried, self._hinted = (), False, ()
        for x, y, across, down in self._ui.frames([*frames, frames[-1]], _FLIGHT_SECONDS):
            looks = (round(math.degrees(math.atan2(down, across))),)
            arrow = Sprite("arrow", pictures.arrow, looks, *_point((x, y)), 3, 6, _FLIGHT_SECONDS)
            self._draw(before, arrow=arrow)

    def _way(self, start: int, end: int) -> Way:
        ends = self._places[start], self._places[end]
        way = route(min(ends), max(ends), tuple(self._places.values()))
        return way if way[0] == ends[0] else way[::-1]

    def _area(self, room: int) -> Area:
        x, y = self._places[room]
        return Area(MAP.top + y // 2 - 1, MAP.left + x - 3, 4, 7)

    def _tunnels(self, hunt: Hunt, path: Sequence[int], is_lit: bool) -> tuple[_Tunnel, ...]:
        """Those that are known, in the order of drawing. A long one is faint until it matters."""
        known: dict[tuple[int, ...], int] = {}
        for room in ROOMS if hunt.is_over else hunt.visited:
            for other in hunt.cave[room]:
                is_short = is_next_door(self._places[room], self._places[other])
                colour = _TUNNEL if is_short else _FAR_TUNNEL
                is_yours = is_lit and hunt.you in (room, other)
                known[min(room, other), max(room, other)] = _LIT if is_yours else colour
        for rooms, colour in ((self._hinted, self._hint_colour), (path, WHITE)):
            steps = (tuple(sorted(step)) for step in pairwise([hunt.you, *rooms]))
            known |= {step: colour for step in steps if step in known}
        order = [_FAR_TUNNEL, _TUNNEL, _LIT, self._hint_colour, WHITE]
        ends = sorted(known, key=lambda it: (order.index(known[it]), it))
        return tuple(_Tunnel(self._way(*it), known[it]) for it in ends)

    def _draw(
        self,
        hunt: Hunt,
        offered: Collection[int] = (),
        path: Sequence[int] = (),
        arrow: Sprite | None = None,
    ) -> None:
        console, rooms = self._console, dict(sorted(_known_rooms(hunt).items()))
        tunnels = self._tunnels(hunt, path, is_lit=not (path or arrow or hunt.is_over))
        floors = {room: WHITE if room in path else FLOORS[it.kind] for room, it in rooms.items()}
        if is_plain := console.display.monochrome:
            floors = dict.fromkeys(rooms, WHITE)
        walls = dict.fromkeys(self._hinted[-1:], self._hint_colour)
        shapes = tuple((self._places[it], floors[it], walls.get(it, _WALL)) for it in rooms)
        self._ui.clear()
        art = _map_picture(tunnels, shapes, console.display)
        paint(console, MAP.top, MAP.left, art, _ROCK)
        sprites = [piece for tunnel in tunnels for piece in _tunnel_sprites(tunnel)]
        for room, look in rooms.items():
            self._write_label(hunt, room, look, floors[room])
            if room in offered:
                self._ui.offer(self._area(room), room)
            at = _point(self._places[room])
            sprites.append(Sprite(room, pictures.room, (room, *look), *at, 3, 7))
        sprites += [*self._hunter(hunt), *self._marks(hunt, path, rooms)]
        if hunt.is_over:
            sprites = self._by_spreading_light(sprites, hunt.you)
        if arrow:
            sprites.append(arrow)
            console.write(round(arrow.row), round(arrow.column), "*", Style(BLACK, WHITE))
        console.scene(Art(MAP, pictures.rock), sprites)
        after = console.write(
            AIDS.top, 2, " blank " if is_plain else " green ", Style(BLACK, FLOORS["safe"])
        )
        console.cover(Art(Area(AIDS.top, 2, 1, 7), pictures.floor, ("safe",)))
        console.write(AIDS.top, after + 1, "no pit or bats", Style(GREY))
        self._draw_panel(hunt)
        yours = self._area(hunt.you)
        console.focus = yours.top + 1, yours.left + 3

    def _write_label(self, hunt: Hunt, room: int, look: _Room, floor: int) -> None:
        area, style = self._area(room), Style(BLACK if is_light(floor) else WHITE, floor)
        row, mark = area.top + 1, hunt.marks[room - 1]
        number = f"[{room}]" if room == hunt.you else str(room)
        self._console.write(row, area.left + 1, f"{number:^5}", style)
        caption = _caption(look)
        if self._console.display.monochrome and look.kind == "seen":
            caption = caption or "seen"
        self._console.centre(
            row + 1, f"{caption:^5}" if len(caption) <= 5 else f"{caption:7}", style, area
        )
        if mark is not Mark.NONE and not hunt.is_over:
            self._console.write(row, area.right, mark.name[0], Style(colours.RED, WHITE))

    def _by_spreading_light(self, sprites: list[Sprite], room: int) -> list[Sprite]:
        """The same sprites, delayed so that those nearest to the room come into view first."""
        row, column = _point(self._places[room])
        delays = (
            _LIGHT_SECONDS * math.hypot(2 * (it.row - row), it.column - column) for it in sprites
        )
        return [
            it if it.via else it._replace(delay=delay)
            for it, delay in zip(sprites, delays, strict=True)
        ]

    def _hunter(self, hunt: Hunt) -> Iterator[Sprite]:
        """He stands at the left of his room, so that its number shows."""
        *via, at = (_point((x - 2.5, y - 0.8)) for x, y in (*self._walked, self._places[hunt.you]))
        seconds = _WALK_SECONDS * (3 if self._was_carried else 1) if via else 0
        run = tuple((self._was_carried, stride) for stride in (1, 2, 1, 2))
        is_gone = hunt.ending in (Ending.EATEN, Ending.FALLEN)
        hunter = Sprite(("you", self._walked), pictures.hunter, (), *at, 2.4, 4.8, seconds)
        yield hunter._replace(via=tuple(via), poses=run, fleeting=is_gone)

    def _marks(self, hunt: Hunt, path: Sequence[int], shown: Collection[int]) -> Iterator[Sprite]:
        """A hint's halo, the player's notes, and the sights on the rooms of an arrow's path."""
        for room in self._hinted[-1:]:
            yield Sprite(
                "halo", pictures.halo, (self._hint_colour,), *_point(self._places[room]), 3.6, 8
            )
        for room in () if hunt.is_over else shown:
            if (mark := hunt.marks[room - 1]) is not Mark.NONE:
                row, column = _point(self._places[room])
                yield Sprite(("tag", room), pictures.tag, (mark,), row - 0.9, column + 2.8, 1.5, 3)
        for order, room in enumerate(path, 1):
            if room in shown:
                at = _point(self._places[room])
                yield Sprite(("aim", order), pictures.sights, (order,), *at, 3.6, 8)

    def _draw_panel(self, hunt: Hunt) -> None:
        console, senses = self._console, [] if hunt.is_over else hunt.sensed_in(hunt.you)
        console.box(_PANEL, Style(colours.CYAN), SINGLE, f"Room {hunt.you}")
        draw_chamber(console, Area(3, 59, 9, 21), hunt.ending, senses, self._was_carried)
        for row, sense in enumerate(senses, 12):
            console.write(row, 60, f"{_GLYPHS[sense]}  {sense.value}", Style(_INKS[sense]))
            console.cover(Art(Area(row, 60, 1, 2), pictures.sign, (sense,)))
        near = [str(room) for room in sorted(hunt.cave[hunt.you])]
        lines = ["Tunnels lead to", " ".join(near[:7]), " ".join(near[7:14])]
        console.write_lines(15, 60, lines, Style(WHITE))
        console.write(_QUIVER.top, 60, "Arrows " + "↑" * hunt.arrows, Style(YELLOW))
        console.cover(Art(_QUIVER, pictures.quiver, (hunt.arrows,)))
