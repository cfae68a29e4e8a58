"""Each program played through its keys, to a win and to a loss where it has them."""

import math
import re
from functools import partial
from random import Random

import pytest

from pasgames import blackbox, dodge, lander, snake, wumpus
from pasgames.kit import word_file
from shared.runner.catalogue import PASGAMES


class Loaded(Random):
    """Dice that roll what they are told."""

    def __init__(self, rolls):
        super().__init__(1)
        self.rolls = iter(rolls)

    def randint(self, *_):
        return next(self.rolls)


def said(screen):
    return screen.line(22).strip()


@pytest.mark.parametrize("name", PASGAMES)
@pytest.mark.parametrize("key", ["<F1>", "?"])
def test_instructions_come_and_go_and_escape_leaves(play, name, key):
    play = partial(play, patience=0)
    before = play(name, "")
    assert "Esc Leave" in before.line(24)
    assert f"How {name.upper()} works" in play(name, key).text
    assert "Page 1, the last" in play(name, key).text
    assert play(name, f"{key}<Space>").text == before.text
    assert play(name, "<Escape>").ended


def test_artillry(play):
    angle = math.degrees(math.asin(500 * 32.2 / 200**2)) / 2
    won = play("artillry", f"x<Enter> 45<Enter> {angle:.2f}<Enter>", chance=Loaded([500]))
    assert (
        won.showed("Over by 742 feet")
        and "shell number 2" in said(won)
        and "Kills 1" in won.line(1)
    )
    assert "Out of shells" in said(play("artillry", "1<Enter>" * 10))


@pytest.mark.parametrize(
    ("name", "start", "answers"), [("baccarat", 10_000, "p"), ("bjgame", 100, "")]
)
def test_card_games_win_and_lose_to_the_cent(play, name, start, answers):
    def keys(console):
        for _ in range(12):
            yield f"{answers} 2.01<Enter>"
            if re.search("Draw a card|Hit or stay", console.line(23)):
                yield "s" if name == "bjgame" else "<Enter>"
            outcomes.append(("You win" in console.line(22)) - ("You lose" in console.line(22)))

    outcomes = []
    screen = play(name, keys)
    assert {1, -1} <= set(outcomes)
    assert f"${start + 2.01 * sum(outcomes):,.2f}" in screen.line(1)


def test_baccarat_ends_when_one_side_is_broke(play):
    def keys(console):
        while "broke" not in console.line(23):
            yield "b" if "Banker or" in console.line(23) else "<Enter>"

    assert re.search(r"Purse \$(0|20,000)\.00", play("baccarat", keys).line(1))


def test_chucklck(play):
    won = play("chucklck", "1000.01<Enter> 0.35<Enter> 4<Enter>", chance=Loaded([4, 1, 4]))
    assert won.showed("Bet from $0.01 to $1,000.00") and "$1,000.70" in won.line(1)
    lost = play("chucklck", "1000<Enter> 4<Enter>", chance=Loaded([1, 2, 3]))
    assert "You are broke" in lost.line(23)


def test_overundr(play):
    assert "$540.00" in play("overundr", "9<Enter>10<Enter>", chance=Loaded([4, 5])).line(1)
    assert "You lose $10.00" in said(play("overundr", "7<Enter>10<Enter>", chance=Loaded([4, 5])))


def test_blackbox(play):
    ((row, column),) = Random(1).sample(blackbox.CELLS, 1)
    walk = "<Down>" * ((row - 3) % 8) + "<Right>" * ((column - 3) % 8)
    won = play(
        "blackbox", f"1<Enter> {row + 1}<Enter> {row + 1}<Enter> 0<Enter> {walk}<Space><Enter>"
    )
    assert (
        won.showed("was absorbed")
        and won.showed("costs nothing")
        and "1 of 1. Score: 1" in said(won)
    )
    assert "0 of 4. Score: 20" in said(play("blackbox", "<Enter> 0<Enter><Enter>"))


def test_block(play):
    assert "HHHHHH   II" in play("block", "hi<Enter>").text
    assert play("block", "<Enter>").ended


def test_boggle(play):
    secret = f"{Random(1).randrange(10_000):04}"
    won = play("boggle", f"12<Enter> 9999<Enter> {secret}<Enter>")
    assert won.showed("four digits, such as") and "at guess 2" in said(won)


def test_dodge(play, monkeypatch):
    def staying(console):
        while "Play again" not in console.line(23):
            yield "0"

    assert re.search("caught you|ran you down", said(play("dodge", staying)))

    class Walled(dodge.Field):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.tank, self.attackers = (
                (7, 2),
                (1, 28),
                [(n, 12) for n in range(2, 13, 2)],
            )
            self.mines = dodge.BORDER | {(row, 11) for row in range(15)}

    monkeypatch.setattr(dodge, "Field", Walled)
    assert "You win" in said(play("dodge", "<Left>"))


def test_guessit(play):
    won = play("guessit", "0<Enter> 50<Enter> 42<Enter>", chance=Loaded([42]))
    assert won.showed("50 is too high") and "try number 2" in said(won)
    assert "It was 42" in said(play("guessit", "1<Enter>" * 6, chance=Loaded([42])))


def test_makefile_then_hangman(play, tmp_path):
    assert "Saved 1 word " in play("makefile", "r2d2<Enter> llama<Enter><Enter>").farewell
    won = play("hangman", "l z z 5 <Up> a m")
    assert "goes free" in said(won) and "Misses 1 of 7" in won.line(1)
    assert "The word was LLAMA" in said(play("hangman", "bcdefgh"))


def test_escape_in_makefile_keeps_the_words(play, tmp_path):
    assert play("makefile", "cat<Enter><Escape>").ended
    assert word_file.read(tmp_path / "WORDS.DAT") == ["CAT"]


def test_hangman_with_a_damaged_word_file(play, tmp_path):
    (tmp_path / "words.dat").write_bytes(b"junk")
    screen = play("hangman", "<Space>")
    assert screen.showed("words.dat does not start") and "The word has" in said(screen)


def test_horserac(play):
    seats = "2<Enter> h c"
    assert "Player 1 wins with horse 12" in said(
        play("horserac", f"{seats} tt", chance=Loaded([6, 6, 1, 2, 6, 6]))
    )
    assert "Computer 2 wins with horse 11" in said(
        play("horserac", f"{seats} dd", chance=Loaded([1, 2, 5, 6] * 2))
    )


def test_keno(play):
    balls = Random(1).sample(range(1, 81), 20)
    won = play("keno", ",".join(map(str, balls[:8])) + "<Enter>")
    assert "$24,998.80" in won.line(1)
    misses = [number for number in range(1, 81) if number not in balls][:8]
    assert "-$1.20" in play("keno", "<Enter>".join(map(str, misses)) + "<Enter>").line(1)


def test_kismet(play):
    turns = "".join(
        f"<Enter>{first} <Enter>9<Enter>y" for first in ["15<Enter>"] + ["9<Enter>y"] * 5
    )
    screen = play("kismet", f"2<Enter> {turns}", chance=Loaded([6] * 60))
    assert screen.showed("stays open") and "Player 1 wins with 80" in said(screen)
    assert "which category" in play("kismet", "<Enter> 1<Enter> 2<Enter> 3<Enter>").line(23)


def test_lander(play, tmp_path):
    plan = lander.landing_plan(lander.deal_planet(Random(1), 0.1), 5)
    assert "A safe landing" in said(
        play("lander", "b" + "".join(f"{burn}<Enter>" for burn in plan))
    )

    def falling(console):
        yield "a"
        while "Fuel to burn" in console.line(23):
            yield "<Enter>"

    assert "You crash" in said(play("lander", falling))
    (tmp_path / "landinst.dat").write_bytes(b"\xef\xbb\xbfMy own\x1b notes\r\n\x1ajunk")
    assert "My own? notes" in play("lander", "?").text


@pytest.mark.parametrize(("error", "score"), [(0, 5), (1, 0)])
def test_numcnvrt(play, error, score):
    def keys(console):
        yield "2 9<Enter>"
        for _ in range(5):
            yield f"{int(re.search('[01]{5}', console.line(23))[0], 2) + error:o}<Enter>"

    assert f"{score} out of 5" in said(play("numcnvrt", keys))


def test_pascal_pages(play):
    assert "Page 2, the last" in play("pascal", "2<Enter>40<Enter><Space><Space>").line(23)
    assert "1 3 6" in play("pascal", "0<Enter>5<Enter>").text


def test_plife(play):
    square = "1,1<Enter> 1<Space>2<Enter> 2<Enter>1<Enter> <Right><Space> 5,5<Enter>5,5<Enter>"
    stable = play("plife", f"{square} 0,0<Enter>")
    assert "stable at generation 1" in said(stable) and "Population 4" in stable.text
    assert "died out" in said(play("plife", "<Space><Enter>"))
    assert "Stopped at generation 4" in said(play("plife", "g<Enter><Wait*3>x", patience=0))


@pytest.mark.parametrize(
    ("keys", "ending"), [("jj", "escape with $25.00"), ("ju", "eaten you, and your $25.00")]
)
def test_snake(play, monkeypatch, keys, ending):
    class Arranged(snake.Pit):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.you, self.treasure, self.door = (5, 5), (5, 6), (5, 7)
            self.snake = [(4 - n // 5, 10 - n) for n in range(6)]

    monkeypatch.setattr(snake, "Pit", Arranged)
    assert ending in said(play("snake", keys))


def test_telephon(play):
    assert "CAT" in play("telephon", "2-28<Enter>").text
    assert "Another number?" in play("telephon", "356-9377<Enter><Space>x").line(23)


def test_twinkle(play):
    stars = [
        screen.count("*") for screen in play("twinkle", "4<Wait*160>", patience=0).history[1:-1]
    ]
    assert max(stars) >= 80 * 23 and stars[0] < 100 > stars[-1]


def test_wumpus(play):
    hunt = wumpus.Hunt(Random(1))
    paths = [[hunt.you]]
    while paths[0][-1] != hunt.wumpus:
        path = paths.pop(0)
        paths += [[*path, room] for room in hunt.cave[path[-1]] if room not in path]
    assert "slain" in said(play("wumpus", f"s{','.join(map(str, paths[0][1:]))}<Enter>"))
    empty = min(hunt.cave[hunt.you] - {hunt.wumpus})
    assert "out of arrows" in said(play("wumpus", f"s{empty}<Enter>" * 7))
