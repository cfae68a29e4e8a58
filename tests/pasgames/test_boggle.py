from random import Random

import pytest

from pasgames import boggle
from tests.pasgames.playing import said


@pytest.mark.parametrize(
    ("secret", "guess", "clues"),
    [("1234", "1243", (2, 2)), ("1123", "1111", (2, 0)), ("1223", "2112", (0, 3))],
)
def test_boggle_does_not_overcount_repeats(secret, guess, clues):
    assert boggle.clues(secret, guess) == clues


def test_each_digit_of_boggle_has_its_own_colour(play):
    played = play("boggle", "0123<Enter>4567<Enter>8900<Enter>")
    assert len({played.style(3 + 2 * (n // 4), 12 + 4 * (n % 4)).bg for n in range(10)}) == 10


def test_boggle(play):
    secret = f"{Random(1).randrange(10_000):04}"
    won = play("boggle", f"12<Enter> 9999<Enter> {secret}<Enter>")
    assert won.showed("four digits, such as") and "at guess 2" in said(won)
