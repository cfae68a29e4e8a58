from tests.golden import Scene

GUESSES = "1234<Enter>5678<Enter>9035<Enter>"
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "playing": Scene(f"{GUESSES}7503<Enter>h5530<Enter>53"),
    "notes": Scene(f"{GUESSES}n46<Down><Right><Space><Right>"),
    "hint": Scene(f"{GUESSES}hh"),
    "easier": Scene("<F3><Right><Enter>123<Enter>456<Enter>gy"),
    "harder": Scene("<F3><Left><Enter>12345<Enter>67890<Enter>4"),
    "two-setting": Scene("<F2>Ann<Enter>Bob<Enter><Enter>42"),
    "two-cracked": Scene("<F2>Ann<Enter>Bob<Enter><Enter>4270<Enter><Enter>1234<Enter>4270<Enter>"),
    "scrolled": Scene("".join(f"{n:04}<Enter>" for n in range(1, 2300, 101)) + "<Up*2>"),
    "cracked": Scene("1234<Enter>5305<Enter>"),
}
MOVES = [
    *(f"{n:04}<Enter>" for n in range(7, 9999, 1234)),
    "h",
    "h",
    "gy<Enter>",
    "n5<Up><Space><Enter>",
]
MOVES_FOR_TWO = ["1234<Enter>", "1234<Enter>", "5678<Enter>", "<Enter>", "<Enter>", "gy"]
OPENING_FOR_TWO = "<Enter>1234<Enter><Enter>"
ROUND = ("cracked", (1, 1, 2))
