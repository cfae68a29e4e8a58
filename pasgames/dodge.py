"""DODGE: lure six attackers onto the mines, and mind the tank."""

from itertools import product
from random import Random

from pasgames.kit.stage import BAD, GOOD, Stage, program
from shared import colours, keys
from shared.colours import BLACK, GREY, LIGHT_RED, WHITE, YELLOW, Style

INSTRUCTIONS = """
You are the *. Six attackers ($) and a tank (T) take one step straight at you after each of \
your moves. You have no weapon, but they are stupid: an attacker dies on a mine (X) or on the \
tank. You win when all six are gone.

Two attackers that collide are thrown to random cells. The tank moves last and crushes whatever \
it meets, mines too. Stepping onto anything kills you.

1 is north, and 2 to 8 go on clockwise. The arrows, Home, End, PgUp and PgDn move as well. 0 or \
Space stays put.

9 teleports you, twice a game, to any cell at all. It may not be empty.
"""
WIDTH, HEIGHT, MINES, ATTACKERS, TELEPORTS = 30, 15, 15, 6, 2
Place = tuple[int, int]
INSIDE: list[Place] = list(product(range(1, HEIGHT - 1), range(1, WIDTH - 1)))
BORDER = set(product(range(HEIGHT), range(WIDTH))) - set(INSIDE)
STEPS = ((0, 0), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
TELEPORT = 9


def toward(start: Place, goal: Place) -> Place:
    row, column = (at + (to > at) - (to < at) for at, to in zip(start, goal, strict=True))
    return row, column


class Field:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.you, self.tank, *others = chance.sample(INSIDE, 2 + ATTACKERS + MINES)
        self.attackers, self.mines = others[:ATTACKERS], set(others[ATTACKERS:]) | BORDER
        self.teleports = TELEPORTS
        self.wrecks: list[Place] = []  # those of the last move
        self.death = ""

    def move(self, command: int) -> None:
        self.wrecks = []
        if command == TELEPORT:
            self.teleports -= 1
            self.you = self._chance.choice(INSIDE)
        else:
            self.you = (self.you[0] + STEPS[command][0], self.you[1] + STEPS[command][1])
        if self.you in self.mines:
            self.death = "You stepped on a mine."
        elif self.you in (self.tank, *self.attackers):
            self.death = "You walked straight into the enemy."
        else:
            self._attackers_step()
        if self.attackers and not self.death:
            self._tank_steps()

    def _attackers_step(self) -> None:
        waiting, self.attackers = self.attackers, []
        for place in (toward(attacker, self.you) for attacker in waiting):
            if place in self.mines or place == self.tank:
                self.wrecks.append(place)
            else:
                self.attackers.append(place)
        if self.you in self.attackers:
            self.death = "An attacker caught you."
            return
        collided = [n for n, place in enumerate(self.attackers) if self.attackers.count(place) > 1]
        taken = {self.you, self.tank, *self.mines, *self.attackers}
        free = [place for place in INSIDE if place not in taken]
        for number, place in zip(collided, self._chance.sample(free, len(collided)), strict=True):
            self.attackers[number] = place

    def _tank_steps(self) -> None:
        self.tank = toward(self.tank, self.you)
        self.mines.discard(self.tank)
        if self.tank in self.attackers:
            self.attackers.remove(self.tank)
        if self.tank == self.you:
            self.death = "The tank ran you down."


_COMMANDS = {str(number): number for number in range(10)} | {keys.SPACE: 0}
_COMMANDS |= {
    key: number
    for number, key in enumerate(
        (
            keys.UP,
            keys.PAGE_UP,
            keys.RIGHT,
            keys.PAGE_DOWN,
            keys.DOWN,
            keys.END,
            keys.LEFT,
            keys.HOME,
        ),
        1,
    )
}
_COMPASS = ["8   1   2", "  \\ │ /", "7 ─ 0 ─ 3", "  / │ \\", "6   5   4"]
_FLOOR = colours.rgb(20, 25, 20)
_YOU, _ATTACKER = ("*", Style(BLACK, YELLOW)), ("$", Style(WHITE, colours.RED))
_TANK, _MINE = ("T", Style(BLACK, colours.LIGHT_CYAN)), ("X", Style(colours.LIGHT_GREEN, _FLOOR))


def _draw(stage: Stage, field: Field) -> None:
    cells = dict.fromkeys(INSIDE, ("·", Style(colours.DARK_GREY, _FLOOR)))
    cells |= dict.fromkeys(field.mines, _MINE) | dict.fromkeys(
        BORDER, ("X", Style(BLACK, colours.GREEN))
    )
    cells |= dict.fromkeys(field.wrecks, ("X", Style(YELLOW, colours.BROWN)))
    cells |= dict.fromkeys(field.attackers, _ATTACKER) | {field.tank: _TANK}
    cells[field.you] = ("☼", Style(WHITE, LIGHT_RED)) if field.death else _YOU
    for (row, column), (glyph, style) in cells.items():
        stage.console.write(4 + row, 3 + 2 * column, f"{glyph} ", style)
    stage.console.write_lines(4, 67, _COMPASS, Style(WHITE))
    legend = ((_YOU, "you"), (_ATTACKER, "attacker"), (_TANK, "tank"), (_MINE, "mine"))
    for row, ((glyph, style), meaning) in zip(range(12, 20, 2), legend, strict=True):
        stage.console.write(
            row, stage.console.write(row, 66, f"{glyph} ", style) + 1, meaning, Style(GREY)
        )
    stage.status(f"Attackers {len(field.attackers)}  Teleports {field.teleports}")


def play(stage: Stage) -> None:
    while True:
        field = Field(stage.chance)
        stage.say("Put a mine between yourself and each attacker.")
        _draw(stage, field)
        while field.attackers and not field.death:
            stage.prompt("Your move?", [("1-8, arrows", "Move"), ("0", "Stay"), ("9", "Teleport")])
            command = _COMMANDS[stage.key(_COMMANDS, "Move with 1 to 8 or the arrows; 0 stays.")]
            if command == TELEPORT and not field.teleports:
                stage.complain("You have used both teleports.")
                continue
            field.move(command)
            stage.say("Boom!" if field.wrecks else "")
            _draw(stage, field)
        stage.say(field.death or "All six are gone. You win!", BAD if field.death else GOOD)
        stage.again()


PROGRAM = program("dodge", play, INSTRUCTIONS)
