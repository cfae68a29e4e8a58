"""GUESSIT's rounds."""

from pasgames.guessit.rules import HIGHEST, Round, new_round, verdict
from pasgames.guessit.screen import draw
from pasgames.kit.program import game
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD
from shared.runner.help import Help
from shared.saving.records import Measure, in_units

HELP = Help(
    (
        "I am thinking of a number from 1 to 100.",
        "Type or click a guess, and I say high or low.",
        "Find it in six tries.",
    ),
    """
The numbers that are ruled out go dark, and guessing one of them costs no try.

Halving what is left each time wins 63 games in 100. Nothing does better.
""",
)


def play(ui: UI, save: Save[Round]) -> None:
    hunt = save.waiting or new_round(ui.chance)
    while True:
        while not hunt.is_over:
            draw(ui, hunt)
            ui.say(_last_verdict(hunt))
            hunt.guesses.append(_ask_guess(ui, hunt))
            score = len(hunt.guesses) if hunt.is_won else None
            save.keep(hunt, Result(hunt.is_won, score) if hunt.is_over else None)
        draw(ui, hunt)
        ui.cheer(hunt.is_won)
        if hunt.is_won:
            ui.finish(f"{hunt.secret} is right, at try number {len(hunt.guesses)}!", True)
        else:
            ui.finish(f"Out of tries. It was {hunt.secret}.", False)
        ui.ask.again()
        hunt = new_round(ui.chance)


def _last_verdict(hunt: Round) -> str:
    if not hunt.guesses:
        return "I am thinking of a number."
    return f"{hunt.guesses[-1]} is {verdict(hunt.secret, hunt.guesses[-1])}."


def _ask_guess(ui: UI, hunt: Round) -> int:
    """A number that is still possible."""
    while (guess := ui.ask.number("Your guess", 1, HIGHEST)) not in hunt.possible:
        draw(ui, hunt)
        ui.say(f"{guess} is {verdict(hunt.secret, guess)}, as you know. That costs no try.", BAD)
    return guess


RECORD = Measure(in_units("try", "tries"), min)
PROGRAM = game("guessit", Round, play, HELP)
