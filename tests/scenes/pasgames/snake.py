from tests.golden import Scene
from tests.scenes.scripts import until


def next_to_the_snake(console):
    (row, column), (goal_row, goal_column) = (
        divmod("".join(map(console.line, range(3, 21))).index(glyph), 80) for glyph in "☺Ö"
    )
    return "un"[row < goal_row] if row != goal_row else "hj"[column < goal_column]


SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "hunt": Scene("nnnhhh"),
    "escaped": Scene("nnhhh" + "u" * 6 + "h" * 22),
    "eaten": Scene(until("Play again", next_to_the_snake), 2),
    "playing": Scene("nnhhh" + "u" * 3 + "h" * 6),
}
MOVES = ["uuu", "nnn", "hhh", "jjj", "<Left>", "<Up>", "jq<Enter>", "<Enter>"]
ROUND = ("escaped", (1, 1, 2500))
