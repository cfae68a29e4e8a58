"""GUESSIT: find a number from 1 to 100 in six tries."""

from pasgames.guessit.board import draw
from pasgames.guessit.rules import HIGHEST, TRIES, verdict
from pasgames.kit.program import program
from pasgames.kit.ui import UI
from shared.saving.records import Measure, in_units

INSTRUCTIONS = """
The computer has picked a number from 1 to 100, and you have six tries at it.

After each one you are told whether it was too high or too low, and the numbers that are ruled \
out go dark. A guess outside 1 to 100 costs nothing.

Halving what is left each time wins 63 games in 100. Nothing does better.
"""


def play(ui: UI) -> None:
    while True:
        secret = ui.chance.randint(1, HIGHEST)
        guesses: list[int] = []
        ui.say("I am thinking of a number.")
        while len(guesses) < TRIES and secret not in guesses:
            draw(ui, secret, guesses, is_over=False)
            guesses.append(ui.ask.number("Your guess", 1, HIGHEST))
            ui.say(f"{guesses[-1]} is {verdict(secret, guesses[-1])}.")
        draw(ui, secret, guesses, is_over=True)
        ui.cheer(secret in guesses)
        if secret in guesses:
            ui.finish(f"{secret} is right, at try number {len(guesses)}!", True, len(guesses))
        else:
            ui.finish(f"Out of tries. It was {secret}.", False)
        ui.ask.again()


RECORD = Measure(in_units("try", "tries"), min)
PROGRAM = program("guessit", play, INSTRUCTIONS)
