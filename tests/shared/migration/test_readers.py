"""What the samples of version 1 do not show."""

import pytest

from shared.migration import read
from shared.saving.saved_file import Unreadable


def log(*lines, setup="{}"):
    return "\n".join([f'{{"version": 1, "seed": 7, "setup": {setup}}}', *lines, ""]).encode()


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (log('"5"', setup='{"keypad": true}'), {"keypad": True}),
        (log('"<Tab>"'), {"keypad": True}),
        (log('"<Tab>"', setup='{"keypad": true}'), {}),
    ],
)
def test_dodges_keypad_becomes_an_option(data, options):
    assert read("dodge", data, "old").options == options


@pytest.mark.parametrize(
    "ending", [['{"event": "won 2"}'], ['"y"'], ['{"event": "won 1"}', '"n"', '"5"']]
)
def test_a_round_that_does_not_end_as_it_was_logged_is_refused(ending):
    with pytest.raises(Unreadable):
        read("guessit", log('"<Answer:42>"', *ending), "old")
