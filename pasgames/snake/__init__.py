"""SNAKE: grab the treasure and reach the door uneaten."""

from pasgames.kit.program import program
from pasgames.snake.game import play
from shared.money import dollars
from shared.saving.records import Measure

INSTRUCTIONS = """
Walk to the treasure ($). Each one is worth $25, and another appears at once. You keep the \
money only if you leave by the door (∩).

The snake takes a step for each of yours, and it can move diagonally. If any part of it is on \
you, you are eaten. It ignores a pauper, but the richer you get, the more it heads your way.

U, N, H and J go up, down, left and right. So do the arrows. With the mouse, click the way \
that you want to go: each click is one step.
"""
RECORD = Measure(lambda cents: f"loot {dollars(cents)}")
PROGRAM = program("snake", play, INSTRUCTIONS)
