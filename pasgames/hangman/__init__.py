"""HANGMAN: spell the word before the seventh miss."""

from string import ascii_uppercase

from pasgames.kit import _dictionary, word_file
from pasgames.kit.everyday_words import WORDS
from pasgames.kit.program import program
from pasgames.kit.stage import Stage, leave
from shared.art import tunes
from shared.art.pixels import picture
from shared.errors import FileProblem, Refused
from shared.saving import files
from shared.saving.records import Measure, counted
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BROWN, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.screen.glyphs import without_accents
from shared.widgets import popup

INSTRUCTIONS = """
Guess the hidden word a letter at a time, by pressing the letter.

Each miss adds to the figure: head, shoulders, two arms, body, two legs. The seventh hangs him. \
A letter that you have tried already costs nothing.

Space lets you guess the whole word. A wrong word is one miss.

1, 2 and 3 choose easy, middling or hard words, and 0 any word. Hard words have few letters, or \
rare ones.

The words come from WORDS.DAT in this folder, which MAKEFILE writes. Without that file, a \
built-in list of everyday words is used.
"""
MISSES = 7
_LEVELS = {"0": "Any word", "1": "Easy", "2": "Middling", "3": "Hard"}
_COMMONEST_FIRST = "EARTOINLSCDUPMHGBYFWKVZXJQ"
_SHORTEST = 4


def misses(word: str, tried: set[str]) -> int:
    return len(tried - set(word))


def masked(word: str, tried: set[str]) -> str:
    return "".join("_" if letter.isalpha() and letter not in tried else letter for letter in word)


def is_solved(word: str, tried: set[str]) -> bool:
    return set(filter(str.isalpha, word)) <= tried


def _hardness(word: str) -> int:
    """The misses of someone who tries the commonest letters first."""
    letters = set(word) & set(_COMMONEST_FIRST)
    return max(map(_COMMONEST_FIRST.index, letters)) + 1 - len(letters)


def of_level(words: list[str], level: str) -> list[str]:
    if level == "0" or len(words) < 3:
        return words.copy()
    ranked, third = sorted(words, key=_hardness), int(level)
    return ranked[len(words) * (third - 1) // 3 : len(words) * third // 3]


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


def _draw(stage: Stage, word: str, tried: set[str], level: str, is_over: bool) -> None:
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
        spot = Area(14 + number // 13 * 2, 28 + number % 13 * 4, 1, 3)
        console.write(spot.top, spot.left, label, style)
        if not is_over:
            console.button(spot, letter)
    wrong_words = " ".join(sorted(guess for guess in tried if len(guess) > 1))
    console.write(18, 28, wrong_words[:52], Style(LIGHT_RED, _NIGHT))
    stage.status(f"{_LEVELS[level]}  " * (level != "0") + f"Misses {missed} of {MISSES}")


def _own_words(stage: Stage) -> list[str] | None:
    try:
        return word_file.read(files.find(stage.folder, word_file.NAME))
    except FileProblem as problem:
        popup.message(
            stage.console, f"{problem}.\nIt is left as it is, and the built-in words are used."
        )
        return None


def _built_in(stage: Stage, level: str) -> list[str]:
    if level == "0" and stage.options.seed is not None:
        return WORDS  # a seed has to pick the word that it always has
    return [it for it in _dictionary.plain_words() if _SHORTEST <= len(it) <= word_file.LONGEST]


class _Round:
    def __init__(self, stage: Stage, word: str) -> None:
        self._stage, self.word = stage, word
        self.tried: set[str] = set()  # letters, and wrong words
        self.typed: list[str] = []

    @property
    def is_over(self) -> bool:
        return is_solved(self.word, self.tried) or misses(self.word, self.tried) >= MISSES

    def guess(self, guess: str) -> None:
        if guess in self.tried:
            self._stage.say(f"You have tried {guess} already. That costs nothing.")
            return
        is_right = guess in (self.word, *self.word)
        self.tried |= set(filter(str.isalpha, guess)) if is_right else {guess}
        self._stage.console.play(tunes.MATCH if is_right else tunes.MISS)
        no = f"No {guess}." if len(guess) == 1 else f"It is not {guess}."
        self._stage.say(f"Yes, there is {guess}." if is_right else no)

    def parse_word(self, text: str) -> str:
        if len(text) != len(self.word):
            raise Refused(f"The word has {len(self.word)} letters, and that has {len(text)}.")
        return without_accents(text).upper()

    def spare_keys(self) -> list[str]:
        """What is still to come from someone who spells the word out, or enters each letter."""
        letters = "".join(key for key in self.typed if key != keys.ENTER)
        begun = max(n for n in range(len(self.word) + 1) if letters.endswith(self.word[:n]))
        rest = list(self.word[begun:]) if begun > 1 else []
        if self.typed[-2:-1] == [keys.ENTER]:
            return [keys.ENTER, *(key for letter in rest for key in (letter, keys.ENTER))]
        return [*rest, keys.ENTER] if rest else []


def _another(stage: Stage, level: str, spare: list[str]) -> str:
    """Returns the level, or leaves."""
    while True:
        stage.prompt("Another word?", [("Y/Enter", "Yes"), ("N", "No"), ("0-3", "Level")])
        key = stage.key([*"YN", keys.ENTER, *_LEVELS, *spare[:1]], "Press Y or N.")
        if key not in spare[:1]:
            return leave() if key == "N" else key if key in _LEVELS else level
        del spare[0]


def play(stage: Stage) -> None:
    own, level, streak = _own_words(stage), "0", 0
    unused: dict[str, list[str]] = {}
    while True:
        pile = unused[level] = unused.get(level) or of_level(own or _built_in(stage, level), level)
        now = _Round(stage, word := pile.pop(stage.chance.randrange(len(pile))))
        stage.say(f"The word has {len(word)} letters.")
        while not now.is_over:
            _draw(stage, word, now.tried, level, is_over=False)
            hints = [("A-Z", "Guess"), ("Space", "The whole word"), ("0-3", "Level")]
            stage.prompt("Your letter?", hints)
            wanted = [*ascii_uppercase, keys.ENTER, keys.SPACE, *_LEVELS]
            now.typed.append(key := stage.key(wanted, "Press a letter from A to Z."))
            if key in _LEVELS:
                level = key
                if not now.tried:
                    break
                stage.say(f"From the next word on: {_LEVELS[level].lower()}.")
            elif key == keys.SPACE:
                if guess := stage.ask_or_back("The word?", now.parse_word, 12, "Guess"):
                    now.guess(guess)
                now.typed.clear()
            elif key != keys.ENTER:
                now.guess(key)
        else:
            _draw(stage, word, now.tried, level, is_over=True)
            is_won = is_solved(word, now.tried)
            streak = (streak + 1) * is_won
            words = f"{word} it is. He goes free!" if is_won else f"Hanged! The word was {word}."
            stage.cheer(is_won)
            stage.finish(words, is_won, streak or None)
            level = _another(stage, level, now.spare_keys())


RECORD = Measure(counted("word in a row", "words in a row"))
PROGRAM = program("hangman", play, INSTRUCTIONS)
