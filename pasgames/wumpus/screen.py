"""The map of the cave, and the panel beside it."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pasgames.kit.ui import UI
from pasgames.wumpus import map_pictures
from pasgames.wumpus.cave_map import MAP, Pixel, lay_out, route
from pasgames.wumpus.chamber import draw_chamber
from pasgames.wumpus.notes import CARRIED, suspicions
from pasgames.wumpus.rules import EATEN, FALLEN, ROOMS, SLAIN, Hunt
from shared.screen import colours
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.sprites import Point, Sprite

_PANEL, _QUIVER, BUTTONS = Area(2, 58, 20, 23), Area(18, 67, 1, 12), Area(19, 60, 2, 20)
_WARNINGS = {
    "s": ("I smell a Wumpus", LIGHT_RED),
    "d": ("I feel a draft", colours.LIGHT_CYAN),
    "b": ("I hear bats", colours.PINK),
}
_STYLES = {
    "here": Style(BLACK, YELLOW),
    "seen": Style(WHITE, colours.BLUE),
    "safe": Style(BLACK, LIGHT_GREEN),
    "doubtful": Style(BLACK, LIGHT_RED),
    "unseen": Style(BLACK, GREY),
    "deadly": Style(WHITE, colours.RED),
    "aimed": Style(BLACK, WHITE),
}
_LEGEND = {"seen": " seen ", "safe": " no pit or bats ", "doubtful": " P? pit  B? bats "}
_WALK_SECONDS, _FLIGHT_SECONDS, _FLIGHT_PIXELS = 0.3, 0.04, 2
_TUNNEL_PIXELS = 6
_LIGHT_SECONDS = 0.02  # for each column

Way = tuple[Pixel, ...]


class _Room(NamedTuple):
    kind: str  # as in _STYLES
    note: str = ""


def _point(pixel: tuple[float, float]) -> Point:
    return MAP.top - 0.5 + pixel[1] / 2, MAP.left + pixel[0]


def _lengths(way: Way, longest: float) -> Iterator[tuple[float, float, float, float]]:
    """The way in short pieces: where each ends, and how far across and down it went."""
    for (x, y), (to_x, to_y) in pairwise(way):
        count = math.ceil(math.dist((x, y), (to_x, to_y)) / longest)
        across, down = (to_x - x) / count, (to_y - y) / count
        for piece in range(1, count + 1):
            yield x + piece * across, y + piece * down, across, down


@lru_cache(256)
def _tunnel(way: Way, colour: int) -> list[Sprite]:
    """In pieces, since one picture of a slanting tunnel is mostly empty, and slow to lay."""
    margins = 2 * map_pictures.TUNNEL_MARGIN
    return [
        Sprite(
            (way, x, y),
            map_pictures.tunnel,
            (across, down, colour),
            *_point((x - across / 2, y - down / 2)),
            (abs(down) + margins) / 2,
            abs(across) + margins,
        )
        for x, y, across, down in _lengths(way, _TUNNEL_PIXELS)
    ]


class CaveView:
    def __init__(self, ui: UI, hunt: Hunt) -> None:
        self._ui, self._hunt, self._places = ui, hunt, lay_out(hunt.cave)
        self.notes: dict[int, str] = {}
        self._walked: Way = ()
        self._was_carried = False

    def walk(self, start: int, room: int) -> None:
        self._walked, self._was_carried = self._way(start, room), room != self._hunt.you

    def rooms_shown(self) -> dict[int, Area]:
        return {room: self._area(room) for room in self._rooms(self._hunt)}

    def draw(self, offered: Collection[int] = ()) -> None:
        self._draw(self._hunt, offered)

    def draw_aim(self, path: Sequence[int]) -> None:
        self._draw(self._hunt, ROOMS, path)

    def fly(self, before: Hunt, flight: list[int]) -> None:
        """The arrow is seen to travel, while the cave is still as it was."""
        ways = [self._way(*ends) for ends in pairwise([before.you, *flight])]
        frames = [piece for way in ways for piece in _lengths(way, _FLIGHT_PIXELS)]
        self._walked, self._was_carried = (), False
        for x, y, across, down in self._ui.frames([*frames, frames[-1]], _FLIGHT_SECONDS):
            looks = (round(math.degrees(math.atan2(down, across))),)
            arrow = Sprite(
                "arrow", map_pictures.arrow, looks, *_point((x, y)), 3, 6, _FLIGHT_SECONDS
            )
            self._draw(before, arrow=arrow)

    def _way(self, start: int, end: int) -> Way:
        ends = self._places[start], self._places[end]
        way = route(min(ends), max(ends), tuple(self._places.values()))
        return way if way[0] == ends[0] else way[::-1]

    def _area(self, room: int) -> Area:
        x, y = self._places[room]
        return Area(MAP.top + y // 2, MAP.left + x, 1, 1).inset(-1, -3)

    def _rooms(self, hunt: Hunt) -> dict[int, _Room]:
        if hunt.ending:
            rooms = dict.fromkeys(ROOMS, _Room("unseen"))
        else:
            doubts = suspicions(hunt.cave, self.notes).items()
            rooms = {
                room: _Room("doubtful", f"{it}?") if it else _Room("safe") for room, it in doubts
            }
        rooms |= {room: _Room("seen", note) for room, note in self.notes.items()}
        rooms[hunt.you] = _Room("here", self.notes.get(hunt.you, ""))
        if hunt.ending:
            secrets = dict.fromkeys(hunt.pits, "PIT") | dict.fromkeys(hunt.bats, CARRIED)
            secrets[hunt.wumpus] = "W+" if hunt.ending == SLAIN else "W!"
            rooms |= {room: _Room("deadly", secret) for room, secret in secrets.items()}
        return rooms

    def _tunnels(self, hunt: Hunt, path: Sequence[int], is_lit: bool) -> dict[Way, int]:
        """The colour of each that is known, in the order of drawing."""
        explored = ROOMS if hunt.ending else [it for it in self.notes if self.notes[it] != CARRIED]
        known = {
            frozenset((room, it)): colours.BROWN for room in explored for it in hunt.cave[room]
        }
        known |= {ends: YELLOW for ends in known if hunt.you in ends and is_lit}
        known |= {it: WHITE for it in map(frozenset, pairwise([hunt.you, *path])) if it in known}
        ordered = sorted((colour, *sorted(ends)) for ends, colour in known.items())
        return {self._way(start, end): colour for colour, start, end in ordered}

    def _draw(
        self,
        hunt: Hunt,
        offered: Collection[int] = (),
        path: Sequence[int] = (),
        arrow: Sprite | None = None,
    ) -> None:
        ui, console, canvas = self._ui, self._ui.console, self._ui.canvas()
        tunnels, rooms = self._tunnels(hunt, path, is_lit=not (path or arrow)), self._rooms(hunt)
        for way, colour in tunnels.items():
            for start, end in pairwise(way):
                canvas.line(start, end, colour)
        ui.show(canvas)
        sprites = [piece for way, colour in tunnels.items() for piece in _tunnel(way, colour)]
        for room, look in sorted(rooms.items()):
            label = self._write_label(room, look, room == hunt.you, room in path)
            for area in (self._area(room), label) if room in offered else ():
                ui.offer(area, room)
            at = _point(self._places[room])
            sprites.append(Sprite(room, map_pictures.room, (room, *look), *at, 3, 7))
        sprites += [*self._hunter(hunt), *self._marks(path, rooms)]
        if hunt.ending:
            sprites = self._by_spreading_light(sprites, hunt.you)
        if arrow:
            sprites.append(arrow)
            console.write(round(arrow.row), round(arrow.column), "*", _STYLES["aimed"])
        console.scene(Art(MAP, map_pictures.rock), sprites)
        after = console.write(21, 2, f"{len(self.notes)} of {len(ROOMS)} rooms:", Style(GREY))
        for kind, words in _LEGEND.items():
            area = Area(21, after + 1, 1, len(words))
            after = console.write(area.top, area.left, words, _STYLES[kind])
            console.cover(Art(area, map_pictures.legend, (kind,)))
        self._draw_panel(hunt)
        row, column = _point(self._places[hunt.you])
        console.focus = round(row), round(column)

    def _write_label(self, room: int, look: _Room, is_yours: bool, is_aimed: bool) -> Area:
        label = (
            f"[{room}]{look.note}" if is_yours else f" {room}{' ' * bool(look.note)}{look.note} "
        )
        x, y = self._places[room]
        left = MAP.left + max(0, x - len(label) // 2)
        area = Area(MAP.top + y // 2, left, 1, len(label))
        self._ui.console.write(area.top, left, label, _STYLES["aimed" if is_aimed else look.kind])
        return area

    def _by_spreading_light(self, sprites: list[Sprite], room: int) -> list[Sprite]:
        """What was hidden comes into view, the nearest first."""
        row, column = _point(self._places[room])
        return [
            it
            if it.via
            else it._replace(
                delay=_LIGHT_SECONDS * math.hypot(2 * (it.row - row), it.column - column)
            )
            for it in sprites
        ]

    def _hunter(self, hunt: Hunt) -> Iterator[Sprite]:
        """He stands at the left of his room, so that its number shows."""
        *via, at = (_point((x - 2.5, y - 0.8)) for x, y in (*self._walked, self._places[hunt.you]))
        seconds = _WALK_SECONDS * (3 if self._was_carried else 1) if via else 0
        run = tuple((self._was_carried, stride) for stride in (1, 2, 1, 2))
        is_gone = hunt.ending in (EATEN, FALLEN)
        looks = map_pictures.hunter, ()
        yield Sprite(
            ("you", self._walked), *looks, *at, 2.4, 4.8, seconds, tuple(via), 0, run, is_gone
        )

    def _marks(self, path: Sequence[int], shown: Collection[int]) -> Iterator[Sprite]:
        for order, room in enumerate(path, 1):
            if room in shown:
                at = _point(self._places[room])
                yield Sprite(("aim", order), map_pictures.sights, (order,), *at, 3.6, 8)

    def _draw_panel(self, hunt: Hunt) -> None:
        console, senses = self._ui.console, "" if hunt.ending else hunt.senses()
        console.box(_PANEL, Style(colours.CYAN), SINGLE, f"Room {hunt.you}")
        draw_chamber(console, Area(3, 59, 9, 21), hunt.ending, senses, self._was_carried)
        for row, sense in enumerate(senses, 12):
            console.write(row, 60, f"{sense}  {_WARNINGS[sense][0]}", Style(_WARNINGS[sense][1]))
        near = [str(room) for room in sorted(hunt.cave[hunt.you])]
        lines = ["Tunnels lead to", " ".join(near[:6]), " ".join(near[6:12])]
        console.write_lines(15, 60, lines, Style(LIGHT_GREEN))
        console.write(_QUIVER.top, 60, "Arrows " + "↑" * hunt.arrows, Style(YELLOW))
        console.cover(Art(_QUIVER, map_pictures.quiver, (hunt.arrows,)))
