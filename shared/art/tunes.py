"""The PC speaker's repertoire."""

Notes = tuple[tuple[int, int], ...]  # hertz, or 0 for a rest, and milliseconds

BEEP: Notes = ((880, 120),)
TURN: Notes = ((660, 25),)
MATCH: Notes = ((784, 60), (1047, 110))
MISS: Notes = ((247, 70), (196, 120))
WIN: Notes = ((523, 90), (659, 90), (784, 90), (1047, 160), (784, 80), (1047, 260))
LOSE: Notes = ((392, 130), (330, 130), (262, 280))
DEAL: Notes = ((1400, 8), (0, 52)) * 5
PAY: Notes = ((1319, 45), (1760, 45)) * 3
ROLL: Notes = (
    (500, 8),
    (0, 50),
    (700, 8),
    (0, 60),
    (420, 8),
    (0, 75),
    (620, 8),
    (0, 90),
    (380, 10),
)
SHOT: Notes = tuple((hertz, 14) for hertz in range(1200, 200, -100))
CRASH: Notes = tuple((55 + step * 97 % 190, 14) for step in range(30))
