from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "flight": Scene("30<Enter><Wait*18>"),
    "miss": Scene("30<Enter>75<Enter>"),
    "hit": Scene("10.15<Enter>"),
    "out-of-shells": Scene("45<Enter>" * 10),
    "refused": Scene("91<Enter>"),
}
ROUND = ("hit", (1, 1, 1))
