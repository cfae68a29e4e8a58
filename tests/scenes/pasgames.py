from pasgames.kit import word_file
from tests.golden import Scene


def until(words, keys, first=""):
    def script(console):
        yield first
        for _ in range(300):
            if words in console.text():
                return
            yield keys(console) if callable(keys) else keys
        raise AssertionError(f"{words!r} never showed")

    return script


def next_to_the_snake(console):
    (row, column), (goal_row, goal_column) = (
        divmod("".join(map(console.line, range(3, 21))).index(glyph), 80) for glyph in "☺°"
    )
    return "un"[row < goal_row] if row != goal_row else "hj"[column < goal_column]


def word_list(folder):
    word_file.write(folder, ["OTTER"])


SPLIT = 0  # a seed that deals a pair
RAYS = "<Enter>1<Enter>4<Enter>11<Enter>13<Enter>29<Enter>"
SCENES = {
    "artillry": {
        "flight": Scene("30<Enter><Wait*18>"),
        "miss": Scene("30<Enter>75<Enter>"),
        "hit": Scene("10.15<Enter>"),
        "out-of-shells": Scene("45<Enter>" * 10),
        "refused": Scene("91<Enter>"),
    },
    "baccarat": {
        "draw-or-stand": Scene("p100<Enter>"),
        "settled": Scene("p100<Enter><Enter>"),
        "broke": Scene("p10000<Enter><Enter>"),
    },
    "bjgame": {
        "hole-card": Scene("10<Enter>"),
        "hit": Scene("10<Enter>h"),
        "settled": Scene("10<Enter>s"),
        "may-split": Scene("<Tab>10<Enter>", SPLIT),
        "split": Scene("<Tab>10<Enter>phs", SPLIT),
        "ascii": Scene("10<Enter>", flags="--charset ascii"),
    },
    "blackbox": {
        "rays": Scene(RAYS),
        "marking": Scene(f"{RAYS}0<Enter><Up><Space><Left>"),
        "opened": Scene(f"{RAYS}0<Enter><Up><Space><Enter>"),
    },
    "block": {
        "punctuation": Scene("It's<Space>5:30?<Enter>"),
        "word": Scene("Hi,<Space>42!<Enter>"),
        "paged": Scene("alphabetic<Space>beautiful<Space>daydreams<Enter>"),
    },
    "boggle": {
        "guesses": Scene("1234<Enter>5678<Enter>9035<Enter>5530<Enter>"),
        "many-guesses": Scene("".join(f"{n}{n}12<Enter>" for n in "012345678901")),
        "scrolled": Scene("".join(f"{n:04}<Enter>" for n in range(1, 2300, 101)) + "<Up*2>"),
        "cracked": Scene("1234<Enter>5305<Enter>"),
    },
    "chucklck": {
        "rolled": Scene("100<Enter>3<Enter>"),
        "broke": Scene("1000<Enter>6<Enter>"),
        "ascii": Scene(flags="--charset ascii"),
    },
    "dodge": {
        "chase": Scene("00"),
        "caught": Scene(until("Play again", "0")),
        "won": Scene("5007867402", 6),
        "level-2": Scene("5007867402l<Tab>", 6),
    },
    "guessit": {
        "guesses": Scene("75<Enter>20<Enter>"),
        "right": Scene("42<Enter>"),
        "out-of-tries": Scene("1<Enter>" * 6),
    },
    "hangman": {
        "guessing": Scene("eatsiorn"),
        "whole-word": Scene("3e<Space>aaaaaaaaaaaa<Enter>"),
        "wrong-word": Scene("t<Space>utter<Enter>", prepare=word_list),
        "freed": Scene("zoter", prepare=word_list),
        "hanged": Scene("oabcdfgh", prepare=word_list),
        "bad-file": Scene(prepare=lambda folder: (folder / "WORDS.DAT").write_text("junk")),
    },
    "horserac": {
        "seats": Scene("<Enter>"),
        "race": Scene("<Enter><Enter><Enter>dtdd"),
        "gallop": Scene("1<Enter><Enter><Wait*9>d<Wait>"),
        "finish": Scene(until("Another race", "d", "<Enter>" * 3)),
    },
    "keno": {
        "marking": Scene("3<Space>14<Space>59<Enter>"),
        "drawing": Scene("<Enter><Wait*6>"),
        "drawn": Scene("<Enter>"),
    },
    "kismet": {
        "roll": Scene("2<Enter>12<Enter><Enter>14<Enter>"),
        "category": Scene("<Enter><Enter>"),
        "marked": Scene("r<Enter><Enter>14<Enter>1351"),
        "zero": Scene("<Enter><Enter>15<Enter>"),
        "finish": Scene("<Enter>" + "<Enter>15<Enter>y" * 5 + "<Enter>14<Enter>"),
    },
    "lander": {
        "burn": Scene("b<Enter>20<Enter><Wait*8>"),
        "meteors": Scene(until("meteors!", "10<Enter>", "a"), seed=3),
        "struck": Scene(until("Another planet", "<Enter>", "b")),
        "crash": Scene(until("Another planet", "<Enter>", "b"), seed=1),
        "landed": Scene("b<Enter><Enter>51<Enter>28<Enter>4<Enter>"),
    },
    "makefile": {
        "words": Scene("otter<Enter>badger<Enter>r2d2<Enter>"),
        "saved": Scene("otter<Enter><Enter><Wait*0>"),
        "existing": Scene(prepare=word_list),
    },
    "numcnvrt": {"quiz": Scene("1 20<Enter>8<Enter>"), "score": Scene("5" + "1<Enter>" * 5)},
    "overundr": {"bet": Scene("5<Enter>"), "rolled": Scene("5<Enter>20<Enter>")},
    "pascal": {
        "numbers": Scene("0<Enter>20<Enter>"),
        "huge-numbers": Scene("0<Enter>500<Enter><PgDn*14><End>"),
        "small-pattern": Scene("3<Enter>18<Enter>"),
        "picture": Scene("2<Enter>32<Enter>"),
        "huge-picture": Scene("3<Enter>243<Enter>"),
        "pattern": Scene("2<Enter>100<Enter><Space>"),
    },
    "plife": {
        "planting": Scene("g<Down*5><Space>3<Space>4"),
        "running": Scene("r<Enter><Wait*70>"),
        "stable": Scene("<Space><Right><Space><Down><Space><Enter>"),
        "library": Scene("l<Down*6>"),
        "gun": Scene("l<Down*6><Enter><Enter><Wait*120>"),
        "zoomed-out": Scene("l<Down*7><Enter>>>>><Enter><Wait*60>f<Space>e"),
        "open": Scene("gsglider<Enter>o"),
        "save": Scene("gs"),
        "ascii": Scene("g", flags="--charset ascii"),
    },
    "snake": {
        "hunt": Scene("nnnhhh"),
        "escaped": Scene("nnhhh" + "u" * 6 + "h" * 22),
        "eaten": Scene(until("Play again", next_to_the_snake), 2),
    },
    "telephon": {"spellings": Scene("356-9377<Enter>"), "none": Scene("7777<Enter>")},
    "twinkle": {
        "filling": Scene("5<Wait*30>"),
        "erasing": Scene("5<Wait*115>"),
        "by-itself": Scene("<Wait*270>"),
    },
    "wumpus": {
        "exploring": Scene("m17<Enter>m16<Enter>m15<Enter>"),
        "aiming": Scene("s"),
        "slain": Scene("s1<Enter>", 14),
        "ending": Scene(until("Another cave", "s1<Enter>")),
    },
}
for scenes in SCENES.values():
    scenes |= {"start": Scene(), "help": Scene("?")}
SCENES["twinkle"] |= {"start": Scene("<Wait*0>"), "help": Scene("?<Wait*0>")}
