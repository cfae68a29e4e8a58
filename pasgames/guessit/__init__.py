"""GUESSIT: find a number from 1 to 100 in six tries."""

from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.saving.records import Measure, counted
from shared.screen import colours
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, DARK_GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style

INSTRUCTIONS = """
The computer has picked a number from 1 to 100, and you have six tries at it.

After each one you are told whether it was too high or too low, and the numbers that are ruled \
out go dark. A guess outside 1 to 100 costs nothing.

Halving what is left each time wins 63 games in 100. Nothing does better.
"""
HIGHEST, TRIES = 100, 6


def still_possible(secret: int, guesses: list[int]) -> range:
    lowest = max((guess + (guess < secret) for guess in guesses if guess <= secret), default=1)
    highest = min(
        (guess - (guess > secret) for guess in guesses if guess >= secret), default=HIGHEST
    )
    return range(lowest, highest + 1)


def _verdict(secret: int, guess: int) -> str:
    return "too high" if guess > secret else "too low" if guess < secret else "right"


def _draw(stage: Stage, secret: int, guesses: list[int], is_over: bool) -> None:
    console, possible = stage.console, still_possible(secret, guesses)
    stage.clear()
    for number in range(1, HIGHEST + 1):
        style = Style(WHITE, colours.BLUE) if number in possible else Style(DARK_GREY)
        if number in guesses or (is_over and number == secret):
            style = Style(BLACK, LIGHT_GREEN if number == secret else LIGHT_RED)
        label = f"{number:3} " if number in possible or number in guesses else "  · "
        place = Area(2 + (number - 1) // 10 * 2, 3 + (number - 1) % 10 * 5, 1, 4)
        console.write(place.top, place.left, label, style)
        if not is_over:
            stage.offer(place, number)
    panel = Area(2, 55, 9, 24)
    console.box(panel, Style(YELLOW), SINGLE, "My number")
    stage.large(panel.inset(2, 0), str(secret) if is_over else "?", Style(YELLOW), 2)
    for turn in range(TRIES):
        result = (
            f"{guesses[turn]:3}  {_verdict(secret, guesses[turn])}"
            if turn < len(guesses)
            else "  ·"
        )
        console.write(
            13 + turn,
            57,
            f"Try {turn + 1} {result}",
            Style(WHITE if turn < len(guesses) else DARK_GREY),
        )
    stage.status(f"Tries left {TRIES - len(guesses)}")


def play(stage: Stage) -> None:
    while True:
        secret = stage.chance.randint(1, HIGHEST)
        guesses: list[int] = []
        stage.say("I am thinking of a number.")
        while len(guesses) < TRIES and secret not in guesses:
            _draw(stage, secret, guesses, is_over=False)
            guesses.append(stage.number("Your guess", 1, HIGHEST))
            stage.say(f"{guesses[-1]} is {_verdict(secret, guesses[-1])}.")
        _draw(stage, secret, guesses, is_over=True)
        stage.cheer(secret in guesses)
        if secret in guesses:
            stage.finish(f"{secret} is right, at try number {len(guesses)}!", True, len(guesses))
        else:
            stage.finish(f"Out of tries. It was {secret}.", False)
        stage.again()


RECORD = Measure(counted("try", "tries"), min)
PROGRAM = program("guessit", play, INSTRUCTIONS)
