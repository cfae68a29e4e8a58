"""WUMPUS: track the Wumpus through twenty dark rooms."""

from argparse import ArgumentParser

from pasgames.kit.program import program
from pasgames.wumpus.game import play
from shared.saving.records import Measure, in_units

INSTRUCTIONS = """
The Wumpus lives in a cave of twenty rooms. Shoot him before he eats you.

Two rooms have bottomless pits, and you feel a draft next to one. Two have bats, which you hear \
from next door; they carry you off to a safe room. You smell the Wumpus up to two rooms away. \
He sometimes wanders when you move.

M moves you through a tunnel. S shoots one of your seven arrows through a list of up to five \
rooms, such as 4 9 10. Where no tunnel leads to the next room, the arrow bounces at random, and \
it can hit you. With no arrows left, you lose. Q quits, and Backspace takes back M or S.

The map notes what you sensed in each room: s the smell, d a draft, b bats. A room is green if \
your notes prove it free of pits and bats, and otherwise says what it may hold: P? or B?. The \
Wumpus may be anywhere. Click a room to go there, or after S to aim through it.

F digs only fair caves, in which green rooms lead you to the Wumpus.
"""


def _arguments(parser: ArgumentParser) -> None:
    described = "dig only caves in which the Wumpus can be reached without risking a pit"
    parser.add_argument("--fair", action="store_true", help=described)


RECORD = Measure(in_units("turn"), min)
PROGRAM = program("wumpus", play, INSTRUCTIONS, _arguments)
