from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("75<Enter>20<Enter>48<Enter>"),
    "guesses": Scene("75<Enter>20<Enter>"),
    "right": Scene("42<Enter>"),
    "out-of-tries": Scene("".join(f"{guess}<Enter>" for guess in range(1, 7))),
}
MOVES = [*(f"{guess}<Enter>" for guess in range(2, 100, 3)), "<Enter>", "<Enter>"]
ROUND = ("right", (1, 1, 1))
