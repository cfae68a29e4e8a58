from tests.golden import Scene


def walk(*rooms):
    return "".join(f"m{room}<Enter>" for room in rooms)


ANY, NEAR_HIM = "--no-fair", walk(14, 15, 13, 3, 1, 2, 1, 4, 5)
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene(NEAR_HIM),
    "hint": Scene(f"{walk(14, 17)}h", inert=("H",)),
    "notes": Scene(f"{NEAR_HIM}n7<Enter>12<Enter>12<Enter>"),
    "moving": Scene("m"),
    "path": Scene(f"{NEAR_HIM}s6<Space>7<Space>9"),
    "flight": Scene(f"{NEAR_HIM}s6<Space>7<Enter><Wait*6>"),
    "slain": Scene(f"{NEAR_HIM}s7<Enter>"),
    "unarmed": Scene("s17<Enter>" * 7),
    "own-arrow": Scene("s17,16<Enter>"),
    "every-warning": Scene("", 3, ANY),
    "bats": Scene(walk(11), 3, ANY),
    "pit": Scene(walk(4), 1, ANY),
    "eaten": Scene(walk(18), 6, ANY),
}
MOVES = [
    *(f"m{room}<Enter><Enter>" for room in range(1, 21)),
    *("s3,4<Enter>", "s12<Enter>", "h", "h", "n10<Enter>", "<Enter>", "gy"),
]
ROUND = ("slain", (1, 1, 10))
