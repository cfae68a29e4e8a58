"""GUESSIT: find a number from 1 to 100 in six tries."""

from pasgames.guessit.board import draw
from pasgames.guessit.rules import HIGHEST, TRIES, verdict
from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.saving.records import Measure, in_units

INSTRUCTIONS = """
The computer has picked a number from 1 to 100, and you have six tries at it.

After each one you are told whether it was too high or too low, and the numbers that are ruled \
out go dark. A guess outside 1 to 100 costs nothing.

Halving what is left each time wins 63 games in 100. Nothing does better.
"""


def play(stage: Stage) -> None:
    while True:
        secret = stage.chance.randint(1, HIGHEST)
        guesses: list[int] = []
        stage.say("I am thinking of a number.")
        while len(guesses) < TRIES and secret not in guesses:
            draw(stage, secret, guesses, is_over=False)
            guesses.append(stage.number("Your guess", 1, HIGHEST))
            stage.say(f"{guesses[-1]} is {verdict(secret, guesses[-1])}.")
        draw(stage, secret, guesses, is_over=True)
        stage.cheer(secret in guesses)
        if secret in guesses:
            stage.finish(f"{secret} is right, at try number {len(guesses)}!", True, len(guesses))
        else:
            stage.finish(f"Out of tries. It was {secret}.", False)
        stage.again()


RECORD = Measure(in_units("try", "tries"), min)
PROGRAM = program("guessit", play, INSTRUCTIONS)
