"""DODGE: lure six attackers onto the mines, and mind the tank."""

from argparse import ArgumentParser
from copy import deepcopy
from itertools import product
from random import Random

from pasgames.kit.program import program
from pasgames.kit.stage import Stage, leave
from shared.art import tunes
from shared.saving.records import Measure
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, GREY, LIGHT_RED, WHITE, YELLOW, Style

INSTRUCTIONS = """
You are the *. Six attackers ($) and a tank (T) take one step straight at you after each of \
your moves. You have no weapon, but they are stupid: an attacker dies on a mine (X) or on the \
tank. You win when all six are gone.

Two attackers that collide are thrown to random cells. The tank moves last and crushes whatever \
it meets, mines too. Stepping onto anything kills you.

1 is north, and 2 to 8 go on clockwise. The arrows, Home, End, PgUp and PgDn move as well. 0 or \
Space stays put.

9 teleports you, twice a game, to any cell at all. It may not be empty.

Tab changes the digits to those of the numeric keypad: 8 is north, 5 stays and 0 teleports. \
After a win, L leads to the next level, which has two more attackers and one mine fewer.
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
    def __init__(self, chance: Random, level: int = 1) -> None:
        self._chance = chance
        self.teleports = TELEPORTS
        self.wrecks: list[Place] = []  # those of the last move
        self.death = ""
        attackers, mines = min(ATTACKERS + 2 * (level - 1), 40), max(MINES - (level - 1), 5)
        while True:
            self.you, self.tank, *others = chance.sample(INSIDE, 2 + attackers + mines)
            self.attackers, self.mines = others[:attackers], set(others[attackers:]) | BORDER
            if any(map(self._survives, range(TELEPORT))):
                break

    def _survives(self, command: int) -> bool:
        trial = deepcopy(self, {id(self._chance): Random(0)})  # the game's chance is left alone
        trial.move(command)
        return not trial.death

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
_KEYPAD = dict(zip("5896321470", range(10), strict=True))
_KEYPAD_COMPASS = ["7   8   9", "  \\ │ /", "4 ─ 5 ─ 6", "  / │ \\", "1   2   3"]
_FLOOR = colours.rgb(20, 25, 20)
_YOU, _ATTACKER = ("*", Style(BLACK, YELLOW)), ("$", Style(WHITE, colours.RED))
_TANK, _MINE = ("T", Style(BLACK, colours.LIGHT_CYAN)), ("X", Style(colours.LIGHT_GREEN, _FLOOR))


def _draw(stage: Stage, field: Field, level: int, has_keypad: bool) -> None:
    cells = dict.fromkeys(INSIDE, ("·", Style(colours.DARK_GREY, _FLOOR)))
    cells |= dict.fromkeys(field.mines, _MINE) | dict.fromkeys(
        BORDER, ("X", Style(BLACK, colours.GREEN))
    )
    cells |= dict.fromkeys(field.wrecks, ("X", Style(YELLOW, colours.BROWN)))
    cells |= dict.fromkeys(field.attackers, _ATTACKER) | {field.tank: _TANK}
    cells[field.you] = ("☼", Style(WHITE, LIGHT_RED)) if field.death else _YOU
    for (row, column), (glyph, style) in cells.items():
        stage.console.write(4 + row, 3 + 2 * column, f"{glyph} ", style)
    compass = _KEYPAD_COMPASS if has_keypad else _COMPASS
    stage.console.write_lines(4, 67, compass, Style(WHITE))
    for down, across in product((0, 2, 4), (0, 4, 8)):
        stage.console.button(Area(4 + down, 66 + across, 1, 3), compass[down][across])
    legend = ((_YOU, "you"), (_ATTACKER, "attacker"), (_TANK, "tank"), (_MINE, "mine"))
    for row, ((glyph, style), meaning) in zip(range(12, 20, 2), legend, strict=True):
        stage.console.write(
            row, stage.console.write(row, 66, f"{glyph} ", style) + 1, meaning, Style(GREY)
        )
    counts = f"Attackers {len(field.attackers)}  Teleports {field.teleports}"
    stage.status(f"Level {level}  " * (level > 1) + counts)


def _ask_move(stage: Stage, has_keypad: bool) -> int | None:
    """None asks for the other layout of the digits."""
    commands = _COMMANDS | (_KEYPAD if has_keypad else {})
    moves, stay, teleport = ("1-9", "5", "0") if has_keypad else ("1-8", "0", "9")
    hints = [(f"{moves}, arrows", "Move"), (stay, "Stay"), (teleport, "Teleport")]
    stage.prompt("Your move?", [*hints, ("Tab", "Clock" if has_keypad else "Keypad")])
    advice = f"Move with {moves.replace('-', ' to ')} or the arrows; {stay} stays."
    return commands.get(stage.key([*commands, keys.TAB], advice))


def _next_level(stage: Stage, level: int, is_won: bool) -> int:
    choices = {"Y": "Yes" if level == 1 else "From level 1", "N": "No"}
    if is_won:
        choices["L"] = f"On to level {level + 1}"
    choice = stage.choose("Play again?", choices, "L" if is_won and level > 1 else "Y")
    return leave() if choice == "N" else level + 1 if choice == "L" else 1


def play(stage: Stage) -> None:
    level, has_keypad = 1, getattr(stage.options, "keypad", False)
    while True:
        field = Field(stage.chance, level)
        stage.say("Put a mine between yourself and each attacker.")
        while field.attackers and not field.death:
            _draw(stage, field, level, has_keypad)
            command = _ask_move(stage, has_keypad)
            if command is None:
                has_keypad = not has_keypad
            elif command == TELEPORT and not field.teleports:
                stage.complain("You have used both teleports.")
            else:
                field.move(command)
                stage.say("Boom!" if field.wrecks else "")
                if field.wrecks:
                    stage.console.play(tunes.CRASH)
        _draw(stage, field, level, has_keypad)
        is_won, victory = (
            not field.death,
            f"{'All six' if level == 1 else 'All'} are gone. You win!",
        )
        stage.cheer(is_won)
        stage.finish(field.death or victory, is_won, level if is_won else None)
        level = _next_level(stage, level, is_won)


def _arguments(parser: ArgumentParser) -> None:
    described = "the digits point as on the numeric keypad: 8 is north, 5 stays, 0 teleports"
    parser.add_argument("--keypad", action="store_true", help=described)


RECORD = Measure("level {}".format)
PROGRAM = program("dodge", play, INSTRUCTIONS, _arguments)
