from tests.golden import Scene

DUEL = "<F2><Enter><Enter>"
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "flight": Scene("30<Enter><Wait*18>"),
    "miss": Scene("30<Enter>75<Enter>"),
    "hit": Scene("10.15<Enter>"),
    "out-of-shells": Scene("45<Enter>" * 10),
    "refused": Scene("91<Enter>", inert=("<Enter>",)),  # an empty answer is refused alike
    "playing": Scene("20<Enter>70<Enter><Wait*21>"),
    "duel": Scene(f"{DUEL}70<Enter>20<Enter>65<Enter>"),
    "duel-won": Scene(f"{DUEL}70<Enter>20<Enter>66<Enter>"),
}
MOVES = [*(f"{angle}<Enter>" for angle in (0, 7.5, 12, 30, 64, 71)), "<Up><Enter>", "<Enter>"]
ROUND = ("hit", (1, 1, 1))
