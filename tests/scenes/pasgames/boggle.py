from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "guesses": Scene("1234<Enter>5678<Enter>9035<Enter>5530<Enter>"),
    "playing": Scene("1234<Enter>5678<Enter>9035<Enter>7503<Enter>5530<Enter>53"),
    "two-setting": Scene("<F2>Ann<Enter>Bob<Enter><Enter>42"),
    "two-cracked": Scene("<F2>Ann<Enter>Bob<Enter><Enter>4270<Enter><Enter>1234<Enter>4270<Enter>"),
    "many-guesses": Scene("".join(f"{n}{n}12<Enter>" for n in "012345678901")),
    "scrolled": Scene("".join(f"{n:04}<Enter>" for n in range(1, 2300, 101)) + "<Up*2>"),
    "cracked": Scene("1234<Enter>5305<Enter>"),
}
ROUND = ("cracked", (1, 1, 2))
