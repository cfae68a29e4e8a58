"""What GUESSIT's guesses tell."""

HIGHEST, TRIES = 100, 6


def still_possible(secret: int, guesses: list[int]) -> range:
    lowest = max((guess + (guess < secret) for guess in guesses if guess <= secret), default=1)
    highest = min(
        (guess - (guess > secret) for guess in guesses if guess >= secret), default=HIGHEST
    )
    return range(lowest, highest + 1)


def verdict(secret: int, guess: int) -> str:
    return "too high" if guess > secret else "too low" if guess < secret else "right"
