import pytest

from pasgames import block
from shared.errors import Refused


def test_block_letters_are_distinct_and_drawn_with_themselves():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    drawn = {letter: "\n".join(block.banner(letter.lower())) for letter in letters}
    assert all(set(text) <= {letter, " ", "\n"} for letter, text in drawn.items())
    assert len({text.replace(letter, "#") for letter, text in drawn.items()}) == 36
    assert max(map(len, block.banner("W" * 40))) <= 80


def test_a_banner_of_a_thousand_letters_is_the_longest():
    assert block.banner("a" * 1000)
    with pytest.raises(Refused):
        block.banner("a" * 1001)


def test_block(play):
    assert "HHHHHH   II" in play("block", "hi<Enter>").text
    assert play("block", "<Enter>").ended
