"""ARTILLRY: find the angle that drops a shell on the target."""

from pasgames.artillry.game import play
from pasgames.kit.program import program
from shared.saving.records import Measure, in_units

INSTRUCTIONS = """
A target stands from 100 to 999 feet away, and you have ten shells for it.

Type the gun's angle in degrees, from 0 (flat) to 90 (straight up). Decimals count: try 14.5. \
Or point in the sky to aim, nudge with the buttons or the wheel, and click Fire.

A shell that lands within one foot destroys the target. After a miss you are told how far over \
or under it fell.

45 degrees carries furthest, 1,242 feet. Every target can be hit with a low shot or a high one.

F2, before the first shell, starts a duel for two, who fire in turn over a hill. A shell within \
ten feet wrecks a gun. The wind helps one side and hinders the other, so it is no use copying \
an angle.
"""
RECORD = Measure(in_units("shell"), min)
PROGRAM = program("artillry", play, INSTRUCTIONS)
