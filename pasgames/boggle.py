"""BOGGLE: Mastermind, on four digits."""

import re
from collections import Counter

from pasgames.kit.stage import GOOD, Stage, program
from shared import colours
from shared.colours import BLACK, BROWN, GREY, WHITE, YELLOW, Style
from shared.errors import Refused
from shared.screen import SINGLE, Area

INSTRUCTIONS = """
The computer has chosen four digits, each from 0 to 9. A digit may come more than once. Guess \
them, in as many tries as you need.

After each guess you get two counts:

White   digits that are right, and in the right place
Black   digits that are right, but in the wrong place

That is the other way round from the board game. Four whites win.
"""


def clues(secret: str, guess: str) -> tuple[int, int]:
    """White and black."""
    white = sum(wanted == given for wanted, given in zip(secret, guess, strict=True))
    return white, (Counter(secret) & Counter(guess)).total() - white


def parse_guess(text: str) -> str:
    digits = text.replace(" ", "")
    if not re.fullmatch("[0-9]{4}", digits):
        raise Refused("A guess is four digits, such as 0427.")
    return digits


_BOARD, _WOOD = Area(2, 3, 20, 46), Style(WHITE, BROWN)
_DIGIT_COLOURS = (GREY, WHITE, YELLOW, *range(colours.LIGHT_GREEN, YELLOW), colours.CYAN)
_WHITE_PEG, _BLACK_PEG = (" W ", Style(BLACK, WHITE)), (" b ", Style(WHITE, BLACK))


def _draw(stage: Stage, secret: str, guesses: list[str]) -> None:
    console, is_open = stage.console, secret in guesses
    stage.clear()
    console.box(_BOARD, _WOOD, title="Your guesses")
    shown = list(enumerate(guesses, 1))[-9:]
    for line in range(9):
        console.write(3 + 2 * line, 11, " ·  " * 4, _WOOD)
    for line, (number, guess) in enumerate(shown):
        row, (white, black) = 3 + 2 * line, clues(secret, guess)
        console.write(row, 4, f"{number:4}", _WOOD)
        for place, digit in enumerate(guess):
            paper = _DIGIT_COLOURS[int(digit) % len(_DIGIT_COLOURS)]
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


def play(stage: Stage) -> None:
    while True:
        secret = f"{stage.chance.randrange(10_000):04}"
        guesses: list[str] = []
        stage.say("I have four digits. Repeats are allowed.")
        _draw(stage, secret, guesses)
        while secret not in guesses:
            guesses.append(stage.ask("Your guess?", parse_guess, 7))
            _draw(stage, secret, guesses)
            stage.status(f"Guesses {len(guesses)}")
            stage.say("{}: {} white, {} black.".format(guesses[-1], *clues(secret, guesses[-1])))
        stage.say(f"Cracked! It was {secret}, and you found it at guess {len(guesses)}.", GOOD)
        stage.again()
        stage.status("")


PROGRAM = program("boggle", play, INSTRUCTIONS)
