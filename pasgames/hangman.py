"""HANGMAN: spell the word before the seventh miss."""

from string import ascii_uppercase

from pasgames.kit import word_file
from pasgames.kit.everyday_words import WORDS
from pasgames.kit.stage import BAD, GOOD, Stage, program
from shared import colours, files, keys
from shared.colours import BLACK, BROWN, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.errors import FileProblem
from shared.pixels import picture
from shared.screen import Area
from shared.widgets import popup

INSTRUCTIONS = """
Guess the hidden word a letter at a time, by pressing the letter.

Each miss adds to the figure: head, shoulders, two arms, body, two legs. The seventh hangs him. \
A letter that you have tried already costs nothing.

The words come from WORDS.DAT in this folder, which MAKEFILE writes. Without that file, a \
built-in list of everyday words is used.
"""
MISSES = 7


def misses(word: str, tried: set[str]) -> int:
    return len(tried - set(word))


def masked(word: str, tried: set[str]) -> str:
    return "".join("_" if letter.isalpha() and letter not in tried else letter for letter in word)


def is_solved(word: str, tried: set[str]) -> bool:
    return set(filter(str.isalpha, word)) <= tried


_NIGHT = colours.rgb(15, 15, 50)
_HEAD = ".nnnnn. nsssssn sksssks sssssss ss{}ss .sssss."
_PARTS = (
    (14, 14, picture("....s.... RRRRRRRRR RRRRRRRRR")),
    (12, 16, picture(".RR .RR RR. RR. RR. RR. ss.")),
    (22, 16, picture("RR. RR. .RR .RR .RR .RR .ss")),
    (16, 17, picture("RRRRR RRWRR RRRRR RRWRR RRRRR nnYnn")),
    (15, 23, picture(".BBB .BB. .BB. .BB. .BB. .BB. .BB. www.")),
    (18, 23, picture("BBB. .BB. .BB. .BB. .BB. .BB. .BB. .www")),
)


def _draw(stage: Stage, word: str, tried: set[str], is_over: bool) -> None:
    console, canvas, missed = stage.console, stage.canvas(), misses(word, tried)
    canvas.rectangle(0, 38, 80, 2, colours.GREEN)
    for beam in ((1, 36, 24, 2), (4, 2, 2, 34), (4, 2, 17, 2)):
        canvas.rectangle(*beam, BROWN)
    canvas.line((6, 9), (11, 4), BROWN)
    canvas.rectangle(18, 4, 1, 4, YELLOW)
    if missed:
        canvas.stamp(15, 8, picture(_HEAD.format("kkk" if missed == MISSES else "sks")))
    for x, y, part in _PARTS[: max(0, missed - 1)]:
        canvas.stamp(x, y, part)
    stage.show(canvas, _NIGHT)
    shown, left = word if is_over else masked(word, tried), 54 - 5 * len(word) // 2
    for place, letter in enumerate(shown):
        area = Area(5, left + 5 * place, 3, 5)
        style = Style(WHITE if letter in tried else LIGHT_RED, _NIGHT)
        if letter.isalpha():
            stage.large(area, letter, style)
        console.write(
            8, area.left, "────" if word[place].isalpha() else f" {letter}", Style(GREY, _NIGHT)
        )
    console.centre(10, " ".join(shown), Style(YELLOW, _NIGHT), Area(10, 28, 1, 52))
    for number, letter in enumerate(ascii_uppercase):
        label, style = f" {letter} ", Style(GREY, _NIGHT)
        if letter in tried:
            label, style = (
                (label, Style(BLACK, LIGHT_GREEN))
                if letter in word
                else (f"-{letter}-", Style(WHITE, colours.RED))
            )
        console.write(14 + number // 13 * 2, 28 + number % 13 * 4, label, style)
    stage.status(f"Misses {missed} of {MISSES}")


def _words(stage: Stage) -> list[str]:
    try:
        return word_file.read(files.find(stage.folder, word_file.NAME)) or WORDS
    except FileProblem as problem:
        popup.message(
            stage.console, f"{problem}.\nIt is left as it is, and the built-in words are used."
        )
        return WORDS


def play(stage: Stage) -> None:
    words = _words(stage)
    unused: list[str] = []
    while True:
        unused = unused or words.copy()
        word = unused.pop(stage.chance.randrange(len(unused)))
        tried: set[str] = set()
        stage.say(f"The word has {len(word)} letters.")
        while not is_solved(word, tried) and misses(word, tried) < MISSES:
            _draw(stage, word, tried, is_over=False)
            stage.prompt("Your letter?", [("A-Z", "Guess")])
            letter = stage.key([*ascii_uppercase, keys.ENTER], "Press a letter from A to Z.")
            if letter in tried:
                stage.say(f"You have tried {letter} already. That costs nothing.")
            elif letter != keys.ENTER:
                tried.add(letter)
                stage.say(f"Yes, there is {letter}." if letter in word else f"No {letter}.")
        _draw(stage, word, tried, is_over=True)
        if is_solved(word, tried):
            stage.say(f"{word} it is. He goes free!", GOOD)
        else:
            stage.say(f"Hanged! The word was {word}.", BAD)
        stage.again("Another word?")


PROGRAM = program("hangman", play, INSTRUCTIONS)
