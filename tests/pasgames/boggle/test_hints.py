import re
from random import Random

import pytest

from pasgames.boggle.hints import next_hint
from pasgames.boggle.rules import Round, clues, new_round


@pytest.mark.parametrize(
    ("length", "seeds"), [(3, 25), (4, 2), pytest.param(5, 2, marks=pytest.mark.slow)]
)
def test_a_hint_holds_for_every_code_that_fits_the_guesses_it_names(length, seeds):
    codes = {f"{it:0{length}}" for it in range(10**length)}
    for seed in range(seeds):
        now, fitting = new_round(length, chance := Random(seed)), []
        for guess in chance.sample(sorted(codes - {now.secret}), 2 + seed % 6):
            now.guess(guess)
            fitting.append({it for it in codes if clues(it, guess) == clues(now.secret, guess)})
        while (hint := next_hint(now)).notes:
            assert len(hint.reason) < 80
            left = set.intersection(*(fitting[number - 1] for number in hint.numbers))
            assert not any(it[place] == str(digit) for it in left for place, digit in hint.notes)
            now.take_hint(hint.notes)
        left = set.intersection(*fitting)
        possible = {note for code in left for note in enumerate(map(int, code))}
        assert len(possible | now.crosses) == 10 * length  # nothing that can be proved is missed
        assert re.findall("[0-9]+", hint.reason)[-1] in left
        assert hint.reason.startswith(f"{len(left):,} codes" if len(left) > 1 else "Only")


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("1246", "Guess 1 got no peg, so none of its digits is in the code."),
        ("3146", "Guess 1 got no white, so no digit of it is in its place."),
        ("5350", "No code with 1, 2, 4 or 6 in it fits guess 1."),
    ],
)
def test_a_hint_gives_its_reason(guess, reason):
    assert next_hint(Round("5305", [guess])).reason == reason


def test_a_hint_takes_off_a_note_that_it_proves_wrong():
    now = Round("530", ["511", "222", "111"], crosses={(0, 5)})
    while (hint := next_hint(now)).notes:
        now.take_hint(hint.notes)
    assert {digit for place, digit in now.crosses if place == 0} == set(range(10)) - {5}
