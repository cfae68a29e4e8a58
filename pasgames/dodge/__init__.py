"""DODGE: lure six attackers onto the mines, and mind the tank."""

from argparse import ArgumentParser

from pasgames.dodge.game import play
from pasgames.kit.program import program
from shared.saving.records import Measure

INSTRUCTIONS = """
You are the *. Six attackers ($) and a tank (T) take one step straight at you after each of \
your moves. You have no weapon, but they are stupid: an attacker dies on a mine (X) or on the \
tank. You win when all six are gone.

Two attackers that collide are thrown to random cells. The tank moves last and crushes whatever \
it meets, mines too. Stepping onto anything kills you.

1 is north, and 2 to 8 go on clockwise. The arrows, Home, End, PgUp and PgDn move as well. 0 or \
Space stays put. With the mouse, click the way that you want to go, or yourself to stay.

9 teleports you, twice a game, to any cell at all. It may not be empty.

Tab changes the digits to those of the numeric keypad: 8 is north, 5 stays and 0 teleports. \
After a win, L leads to the next level, which has two more attackers and one mine fewer.
"""


def _arguments(parser: ArgumentParser) -> None:
    described = "the digits point as on the numeric keypad: 8 is north, 5 stays, 0 teleports"
    parser.add_argument("--keypad", action="store_true", help=described)


RECORD = Measure("level {}".format)
PROGRAM = program("dodge", play, INSTRUCTIONS, _arguments)
