"""BLACKBOX: fire rays into a box to find the balls hidden in it."""

from pasgames.blackbox.game import play
from pasgames.kit.program import program
from shared.saving.records import Measure

INSTRUCTIONS = """
Balls are hidden in a box of 8 by 8 cells. Fire rays in at the 32 numbered ports, and work out \
where the balls are from what happens.

H  Hit: a ray that runs straight into a ball is absorbed.
a  Detour: a ball diagonally ahead turns the ray away by a right angle.
   Both ends of a ray that comes out elsewhere get the same letter.
R  Reflection: the ray comes back out of its own port. A ball beside
   the entry cell does that, and so do two balls diagonally ahead.

Port 0 ends the firing. Mark your guesses with the arrows and Space, then press Enter to open \
the box. Or click ports to fire, and cells to mark.

A low score is good: 1 for a hit or reflection, 2 for a detour, and 5 for each ball that you \
did not find. A guess that no ray could tell from the truth counts as right.

F2, at the first question, is for two: each in turn hides the balls, and scores what the other \
spends on finding them.
"""
RECORD = Measure("score {}".format, min)
PROGRAM = program("blackbox", play, INSTRUCTIONS)
