"""BOGGLE: Mastermind, on four digits."""

import re
from collections import Counter

from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.errors import Refused
from shared.parsing import bare_digits
from shared.saving.records import Measure, counted
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, BROWN, GREY, WHITE, YELLOW, Style
from shared.widgets.line_editor import LineEditor

INSTRUCTIONS = """
The computer has chosen four digits, each from 0 to 9. A digit may come more than once. Guess \
them, in as many tries as you need.

After each guess you get two counts:

White   digits that are right, and in the right place
Black   digits that are right, but in the wrong place

That is the other way round from the board game. Four whites win. The \
up and down arrows scroll a long list of guesses.
"""


def clues(secret: str, guess: str) -> tuple[int, int]:
    """White and black."""
    white = sum(wanted == given for wanted, given in zip(secret, guess, strict=True))
    return white, (Counter(secret) & Counter(guess)).total() - white


def parse_guess(text: str) -> str:
    digits = bare_digits(text)
    if not re.fullmatch("[0-9]{4}", digits):
        raise Refused("A guess is four digits, such as 0427.")
    return digits


_BOARD, _WOOD = Area(2, 3, 20, 46), Style(WHITE, BROWN)
_DIGIT_COLOURS = (
    GREY,
    WHITE,
    YELLOW,
    *range(colours.LIGHT_GREEN, YELLOW),
    colours.CYAN,
    colours.LIGHT_BLUE,
    colours.GREEN,
)
_ROWS = 18
_WHITE_PEG, _BLACK_PEG = (" W ", Style(BLACK, WHITE)), (" b ", Style(WHITE, BLACK))


def _draw(stage: Stage, secret: str, guesses: list[str], back: int = 0) -> None:
    console, is_open = stage.console, secret in guesses
    stage.clear()
    console.box(_BOARD, _WOOD, title="Your guesses")
    end, spacing = len(guesses) - back, 2 if 2 * len(guesses) <= _ROWS else 1
    shown = list(enumerate(guesses, 1))[max(0, end - _ROWS) : end]
    for row in range(3, 3 + _ROWS, spacing):
        console.write(row, 11, " ·  " * 4, _WOOD)
    for row, key, words, is_more in (
        (_BOARD.top, keys.UP, " ▲ earlier ", end > _ROWS),
        (_BOARD.bottom, keys.DOWN, " ▼ later ", back),
    ):
        if is_more:
            console.write(row, 36, words, _WOOD)
            console.button(Area(row, 36, 1, len(words)), key)
    for line, (number, guess) in enumerate(shown):
        row, (white, black) = 3 + spacing * line, clues(secret, guess)
        console.write(row, 4, f"{number:4}", _WOOD)
        for place, digit in enumerate(guess):
            paper = _DIGIT_COLOURS[int(digit)]
            console.write(row, 11 + 4 * place, f" {digit} ", Style(BLACK, paper))
        for place, peg in enumerate([_WHITE_PEG] * white + [_BLACK_PEG] * black):
            console.write(row, 31 + 4 * place, *peg)
    safe = Area(3, 52, 9, 27)
    console.box(safe, Style(YELLOW), SINGLE, "The secret")
    stage.large(
        safe.inset(3, 1),
        " ".join(secret if is_open else "????"),
        Style(colours.LIGHT_GREEN if is_open else YELLOW),
    )
    for row, peg, meaning in (
        (14, _WHITE_PEG, "White: in its place"),
        (17, _BLACK_PEG, "Black: elsewhere"),
    ):
        console.fill(Area(row, 52, 2, 27), _WOOD)
        console.write(row, 53, *peg)
        console.write_lines(row, 57, [meaning, "(a right digit)"], _WOOD)


def _ask(stage: Stage, secret: str, guesses: list[str]) -> str:
    back, steps = 0, {keys.UP: 1, keys.DOWN: -1, keys.PAGE_UP: _ROWS, keys.PAGE_DOWN: -_ROWS}

    def scroll(key: str, _: LineEditor) -> None:
        nonlocal back
        if key in steps:
            back = max(0, min(back + steps[key], len(guesses) - _ROWS))
            _draw(stage, secret, guesses, back)

    return stage.ask("Your guess?", parse_guess, 10, intercept=scroll)


def play(stage: Stage) -> None:
    while True:
        secret = f"{stage.chance.randrange(10_000):04}"
        guesses: list[str] = []
        stage.say("I have four digits. Repeats are allowed.")
        _draw(stage, secret, guesses)
        while secret not in guesses:
            guesses.append(_ask(stage, secret, guesses))
            _draw(stage, secret, guesses)
            stage.status(f"Guesses {len(guesses)}")
            stage.say("{}: {} white, {} black.".format(guesses[-1], *clues(secret, guesses[-1])))
        stage.cheer(True)
        words = f"Cracked! It was {secret}, and you found it at guess {len(guesses)}."
        stage.finish(words, True, len(guesses))
        stage.again()
        stage.status("")


RECORD = Measure(counted("guess", "guesses"), min)
PROGRAM = program("boggle", play, INSTRUCTIONS)
