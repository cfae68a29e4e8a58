"""GUESSIT in version 1, where a number that was ruled out cost a try."""

from pasgames.guessit.rules import Round
from shared.migration.log import Log


def replay(log: Log) -> None:
    while True:
        secret, guesses = log.chance.randint(1, 100), list[int]()
        log.position = Round(secret, guesses)
        while len(guesses) < 6 and secret not in guesses:
            guesses.append(log.number("guess", 1, 100))
        log.finish(secret in guesses, len(guesses) if secret in guesses else None)
        log.again()
