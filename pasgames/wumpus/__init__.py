"""WUMPUS: track the Wumpus through twenty dark rooms."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from pasgames.kit.program import program
from pasgames.kit.stage import Stage, leave
from pasgames.wumpus.cave_map import MAP, Pixel, lay_out, route, suspicions, tunnels
from shared.art import tunes
from shared.art.pixels import paint, picture
from shared.errors import Refused
from shared.parsing import whole_number, whole_numbers
from shared.saving.records import Measure, counted
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style

INSTRUCTIONS = """
The Wumpus lives in a cave of twenty rooms. Shoot him before he eats you.

Two rooms have bottomless pits, and you feel a draft next to one. Two have bats, which you hear \
from next door; they carry you off to a safe room. You smell the Wumpus up to two rooms away. \
He sometimes wanders when you move.

M moves you through a tunnel. S shoots one of your seven arrows through a list of up to five \
rooms, such as 4 9 10. Where no tunnel leads to the next room, the arrow bounces at random, and \
it can hit you. With no arrows left, you lose. Q quits.

The map shows the rooms that you have visited, their tunnels, and what you sensed in each: s \
for the smell, d for a draft, b for bats. A room that you have not entered is green if \
your notes prove it free of pits and bats, and otherwise says what it may hold: P? or B?. The \
Wumpus may be anywhere. A click on a room goes there, and Backspace takes back M or S.
"""
ROOMS, ARROWS, LONGEST_SHOT = range(1, 21), 7, 5
Cave = dict[int, set[int]]


def dig(chance: Random) -> Cave:
    cave: Cave = {room: set() for room in ROOMS}
    for room in ROOMS[1:]:
        for other in [room - 1] + [chance.randint(1, max(1, room - 2))] * (room >= 3):
            cave[room].add(other)
            cave[other].add(room)
    return cave


class Hunt:
    def __init__(self, chance: Random) -> None:
        self._chance, self.cave = chance, dig(chance)
        self.you, self.wumpus, *hazards = chance.sample(ROOMS, 6)
        self.pits, self.bats = set(hazards[:2]), set(hazards[2:])
        self.arrows = ARROWS
        self.ending, self.is_won = "", False

    def senses(self) -> str:
        """s for the smell, d for a draft, b for bats."""
        near = self.cave[self.you]
        smell = self.wumpus in near or bool(near & self.cave[self.wumpus])
        return "s" * smell + "d" * bool(near & self.pits) + "b" * bool(near & self.bats)

    def move(self, room: int) -> None:
        self.you = room
        if room in self.bats:
            unsafe = {self.wumpus, *self.pits, *self.bats}
            self.you = self._chance.choice([safe for safe in ROOMS if safe not in unsafe])
        if (fancy := self._chance.choice(ROOMS)) in self.cave[self.wumpus]:
            self.wumpus = fancy
        if self.you == self.wumpus:
            self.ending = "The Wumpus has eaten you."
        elif self.you in self.pits:
            self.ending = "You have fallen into a pit."

    def shoot(self, rooms: list[int]) -> list[int]:
        """Returns the rooms that the arrow went through."""
        self.arrows -= 1
        flight = [self.you]
        for room in rooms:
            exits = self.cave[flight[-1]]
            flight.append(room if room in exits else self._chance.choice(sorted(exits)))
            if flight[-1] in (self.wumpus, self.you):
                self.is_won = flight[-1] == self.wumpus
                self.ending = (
                    "You have slain the Wumpus!" if self.is_won else "Your own arrow has hit you."
                )
                break
        if not (self.arrows or self.ending):
            self.ending = "You are out of arrows, and the Wumpus knows it."
        return flight[1:]


_PANEL = Area(2, 58, 20, 23)
_WARNINGS = {
    "s": ("I smell a Wumpus", LIGHT_RED),
    "d": ("I feel a draft", colours.LIGHT_CYAN),
    "b": ("I hear bats", colours.PINK),
}
_WUMPUS = picture("""
    .W.........W. .WW.mmmmm.WW. ..mmmmmmmmm.. .mmYYmmmYYmm. mmmYkmmmkYmmm mmmmmmmmmmmmm
    mmkWkWkWkWkmm mmkkkkkkkkkmm .mmWkWkWkWmm. ..mmmmmmmmm.. .mmm.....mmm.
""")
_HUNTER = picture("""
    ..o.......... .oYo..ggg.n.. .oYo.ggggg.n. ..n...sss...n ..n...sss...n ..ssGGGGGGGsn
    .....GGGGG..n .....nnYnn..n .....GGGGG.n. .....gg.ggn.. ....nnn.nnn..
""")
_LEGEND = (
    (" seen ", Style(WHITE, colours.BLUE)),
    (" no pit or bats ", Style(BLACK, LIGHT_GREEN)),
    (" P? pit  B? bats ", Style(BLACK, LIGHT_RED)),
)
_EYES = picture("............. ............. ............. ...YY...YY... ....Y...Y....")


def _draw_map(stage: Stage, hunt: Hunt, notes: dict[int, str], places: dict[int, Pixel]) -> None:
    console, canvas = stage.console, stage.canvas()
    explored = list(ROOMS) if hunt.ending else [it for it in notes if notes[it] != "BATS"]
    ways = tuple(
        (
            route(min(ends), max(ends), tuple(places.values())),
            YELLOW if room == hunt.you else colours.BROWN,
        )
        for room in sorted(explored, key=lambda room: room == hunt.you)
        for ends in ((places[room], places[other]) for other in hunt.cave[room])
    )
    for way, colour in ways:
        for start, end in pairwise(way):
            canvas.line(start, end, colour)
    stage.show(canvas)
    console.cover(Art(MAP, tunnels, (ways,)))
    labels = {
        room: (f"{doubt}?", Style(BLACK, LIGHT_RED)) if doubt else ("", Style(BLACK, LIGHT_GREEN))
        for room, doubt in suspicions(hunt.cave, notes).items()
    }
    labels |= {room: (note, Style(WHITE, colours.BLUE)) for room, note in notes.items()}
    labels[hunt.you] = (notes.get(hunt.you, ""), Style(BLACK, YELLOW))
    if hunt.ending:
        secrets = dict.fromkeys(hunt.pits, "PIT") | dict.fromkeys(hunt.bats, "BATS")
        labels = {
            room: labels[room] if room in notes else ("", Style(BLACK, GREY)) for room in ROOMS
        }
        for room, secret in (secrets | {hunt.wumpus: "W!"}).items():
            labels[room] = (secret, Style(WHITE, colours.RED))
    for room, (note, style) in labels.items():
        label = f"[{room}]{note}" if room == hunt.you else f" {room}{' ' * bool(note)}{note} "
        x, y = places[room]
        area = Area(
            2 + y // 2, min(max(1, x + 1 - len(label) // 2), 58 - len(label)), 1, len(label)
        )
        console.write(area.top, area.left, label, style)
        if not hunt.ending:
            stage.offer(area, room)
    after = console.write(21, 2, f"{len(notes)} of {len(ROOMS)} rooms:", Style(GREY))
    for words, style in _LEGEND:
        after = console.write(21, after + 1, words, style)


def _draw(stage: Stage, hunt: Hunt, notes: dict[int, str], places: dict[int, Pixel]) -> None:
    console, exits = stage.console, hunt.cave[hunt.you]
    _draw_map(stage, hunt, notes, places)
    console.box(_PANEL, Style(colours.CYAN), SINGLE, f"Room {hunt.you}")
    near = [str(room) for room in sorted(exits)]
    console.write_lines(
        4,
        60,
        ["Tunnels lead to", " ".join(near[:6]), " ".join(near[6:12])],
        Style(LIGHT_GREEN),
    )
    for row, sense in enumerate(hunt.senses(), 8):
        console.write(row, 60, f"{sense}  {_WARNINGS[sense][0]}", Style(_WARNINGS[sense][1]))
    if hunt.ending or "s" in hunt.senses():
        paint(console, 12, 63, _WUMPUS if hunt.ending else _EYES)
    else:
        paint(console, 12, 63, _HUNTER)
    console.write(19, 60, "Arrows " + "↑" * hunt.arrows, Style(YELLOW))


def _take_turn(
    stage: Stage, hunt: Hunt, notes: dict[int, str], redraw: Callable[[], object]
) -> bool:
    """False if the player took it back."""

    def parse_tunnel(text: str) -> int:
        room = whole_number(ROOMS[0], ROOMS[-1], "The room")(text)
        if room not in hunt.cave[hunt.you]:
            raise Refused(f"No tunnel leads from here to room {room}.")
        return room

    def parse_shot(text: str) -> list[int]:
        rooms = whole_numbers(text, ROOMS[0], ROOMS[-1], "Each room")
        if not 1 <= len(rooms) <= LONGEST_SHOT:
            raise Refused(f"Name from 1 to {LONGEST_SHOT} rooms, with spaces between.")
        return rooms

    stage.prompt("Move or shoot?", [("M", "Move"), ("S", "Shoot"), ("Q", "Quit")])
    clicks = {keys.answer(room): room for room in hunt.cave[hunt.you]}
    command = stage.key([*"MSQ", *clicks], "Press M or S or Q, or click a room next to yours.")
    if command == "Q":
        leave()
    redraw()
    if command == "S":
        if rooms := stage.ask_or_back("Through which rooms?", parse_shot, 20, "Shoot"):
            stage.console.play(tunes.SHOT)
            flight = ", ".join(map(str, hunt.shoot(rooms)))
            stage.say(f"The arrow flies through {flight}, and misses.")
        return bool(rooms)
    room = clicks.get(command) or stage.ask_or_back("To which room?", parse_tunnel, 10, "Move")
    if room:
        hunt.move(room)
        if hunt.you != room:
            notes[room] = "BATS"
        stage.say(f"{'Bats carry you off! ' * (hunt.you != room)}You are in room {hunt.you}.")
    return bool(room)


def play(stage: Stage) -> None:
    while True:
        hunt, turns = Hunt(stage.chance), 0
        notes: dict[int, str] = {}
        redraw = partial(_draw, stage, hunt, notes, lay_out(hunt.cave))
        stage.say(f"You are in room {hunt.you}. Somewhere, the Wumpus stirs.")
        while not hunt.ending:
            notes[hunt.you] = hunt.senses()
            redraw()
            turns += _take_turn(stage, hunt, notes, redraw)
        redraw()
        stage.cheer(hunt.is_won)
        stage.finish(hunt.ending, hunt.is_won, turns if hunt.is_won else None)
        stage.again("Another cave?")


RECORD = Measure(counted("turn"), min)
PROGRAM = program("wumpus", play, INSTRUCTIONS)
