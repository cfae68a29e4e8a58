from tests.golden import Scene

SPLIT = 0  # a seed that deals a pair
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene("35<Enter>h"),
    "hole-card": Scene("10<Enter>"),
    "hit": Scene("10<Enter>h"),
    "soft": Scene("10<Enter>", 1),
    "settled": Scene("10<Enter>s"),
    "may-split": Scene("10<Enter>", SPLIT, "--double-split"),
    "may-double": Scene("<F3><Right><Enter>10<Enter>"),
    "split": Scene("<F3><Right><Enter>10<Enter>phs", SPLIT),
    "mono": Scene("10", flags="--colors mono"),
    "ascii": Scene("10<Enter>", flags="--charset ascii"),
}
OPENING = "<F3><Right><Enter>"
MOVES = ["10<Enter>", "25<Enter>", "<Enter>", "<Enter>", "h", "s", "s", "d", "p"]
ROUND = ("split", (1, 0, None))
