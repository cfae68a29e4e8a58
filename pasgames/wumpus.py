"""WUMPUS: track the Wumpus through twenty dark rooms."""

import math
from random import Random

from pasgames.kit.stage import BAD, GOOD, Stage, leave, program
from shared import colours
from shared.colours import BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.errors import Refused
from shared.parsing import whole_number, whole_numbers
from shared.pixels import paint, picture
from shared.screen import SINGLE, Area

INSTRUCTIONS = """
The Wumpus lives in a cave of twenty rooms. Shoot him before he eats you.

Two rooms have bottomless pits, and you feel a draft next to one. Two have bats, which you hear \
from next door; they carry you off to a safe room. You smell the Wumpus up to two rooms away. \
He sometimes wanders when you move.

M moves you through a tunnel. S shoots one of your seven arrows through a list of up to five \
rooms, such as 4 9 10. Where no tunnel leads to the next room, the arrow bounces at random, and \
it can hit you. With no arrows left, you lose. Q quits.

The map shows the rooms that you have visited, their tunnels, and what you sensed in each: s \
for the smell, d for a draft, b for bats.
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
_CHAMBER = "..xxxxx.. .xxxxxxx. xxxxxxxxx xxxxxxxxx .xxxxxxxx ..xxxxx.."
_DARK_CHAMBER = picture(_CHAMBER, {"x": colours.rgb(34, 30, 42)})
_LIT_CHAMBER = picture(_CHAMBER, {"x": colours.rgb(110, 80, 50)})
_EYES = picture("............. ............. ............. ...YY...YY... ....Y...Y....")


def _pixel_of(room: int) -> tuple[int, int]:
    angle = math.tau * (room - 1) / len(ROOMS)
    return round(27 + 23 * math.sin(angle)), round(19.5 - 17 * math.cos(angle))


def _draw(stage: Stage, hunt: Hunt, notes: dict[int, str]) -> None:
    console, canvas, exits = stage.console, stage.canvas(), hunt.cave[hunt.you]
    explored = list(ROOMS) if hunt.ending else list(notes)
    for room in ROOMS if console.display.depth in ("true", "256") else ():
        x, y = _pixel_of(room)
        canvas.stamp(x - 4, y - y % 2 - 2, _LIT_CHAMBER if room in explored else _DARK_CHAMBER)
    for room in sorted(explored, key=lambda room: room == hunt.you):
        for other in hunt.cave[room]:
            canvas.line(
                _pixel_of(room),
                _pixel_of(other),
                colours.GREEN if room == hunt.you else colours.BROWN,
            )
    stage.show(canvas)
    secrets = (
        dict.fromkeys(hunt.pits, "PIT") | dict.fromkeys(hunt.bats, "BATS") | {hunt.wumpus: "W!"}
    )
    for room in ROOMS:
        note, style = (
            notes.get(room, ""),
            Style(WHITE, colours.BLUE) if room in notes else Style(GREY),
        )
        if room == hunt.you or room in exits:
            style = Style(BLACK, YELLOW if room == hunt.you else LIGHT_GREEN)
        if hunt.ending and room in secrets:
            note, style = secrets[room], Style(WHITE, colours.RED)
        label = f"[{room}]{note}" if room == hunt.you else f" {room}{' ' * bool(note)}{note} "
        x, y = _pixel_of(room)
        console.write(2 + y // 2, max(1, x + 1 - len(label) // 2), label, style)
    console.box(_PANEL, Style(colours.CYAN), SINGLE, f"Room {hunt.you}")
    tunnels = [str(room) for room in sorted(exits)]
    console.write_lines(
        4,
        60,
        ["Tunnels lead to", " ".join(tunnels[:6]), " ".join(tunnels[6:12])],
        Style(LIGHT_GREEN),
    )
    for row, sense in enumerate(hunt.senses(), 8):
        console.write(row, 60, f"{sense}  {_WARNINGS[sense][0]}", Style(_WARNINGS[sense][1]))
    if hunt.ending or "s" in hunt.senses():
        paint(console, 12, 63, _WUMPUS if hunt.ending else _EYES)
    else:
        paint(console, 12, 63, _HUNTER)
    console.write(19, 60, "Arrows " + "↑" * hunt.arrows, Style(YELLOW))


def _take_turn(stage: Stage, hunt: Hunt, notes: dict[int, str]) -> None:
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

    command = stage.choose("Move or shoot?", {"M": "Move", "S": "Shoot", "Q": "Quit"})
    if command == "Q":
        leave()
    if command == "S":
        flight = hunt.shoot(stage.ask("Through which rooms?", parse_shot, 20))
        stage.say(f"The arrow flies through {', '.join(map(str, flight))}, and misses.")
        return
    room = stage.ask("To which room?", parse_tunnel)
    hunt.move(room)
    if hunt.you != room:
        notes[room] = "BATS"
    stage.say(f"{'Bats carry you off! ' * (hunt.you != room)}You are in room {hunt.you}.")


def play(stage: Stage) -> None:
    while True:
        hunt = Hunt(stage.chance)
        notes: dict[int, str] = {}
        stage.say(f"You are in room {hunt.you}. Somewhere, the Wumpus stirs.")
        while not hunt.ending:
            notes[hunt.you] = hunt.senses()
            _draw(stage, hunt, notes)
            _take_turn(stage, hunt, notes)
        _draw(stage, hunt, notes)
        stage.say(hunt.ending, GOOD if hunt.is_won else BAD)
        stage.again("Another cave?")


PROGRAM = program("wumpus", play, INSTRUCTIONS)
