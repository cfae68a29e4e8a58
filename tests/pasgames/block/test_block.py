import pytest

from pasgames.block.rules import banner
from shared.errors import Refused
from tests.driver import clicking
from tests.golden import pictures_of


def test_block_letters_are_distinct_and_drawn_with_themselves():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    drawn = {letter: "\n".join(banner(letter.lower())) for letter in letters}
    assert all(set(text) <= {letter, " ", "\n"} for letter, text in drawn.items())
    assert len({text.replace(letter, "#") for letter, text in drawn.items()}) == 36
    assert max(map(len, banner("W" * 40))) <= 80


def test_a_banner_of_a_thousand_letters_is_the_longest():
    assert banner("a" * 1000)
    with pytest.raises(Refused):
        banner("a" * 1001)


def test_words_are_drawn_and_an_empty_line_ends(play):
    assert "HHHHHH   II" in play("block", "hi<Space>there<Enter>").text
    assert play("block", "<Enter>").ended


def test_a_banner_by_clicks_alone(play):
    played = play("block", clicking("<Click:18,23>", ["SPACE"], "<Click:20,5>", ["OK    "]))
    assert played.text == play("block", "h<Space>1<Enter>").text and played.terminal.wants_clicks


@pytest.mark.parametrize("text", ["i", "W" * 5, "W" * 11, "W" * 22, "=+"])
def test_the_bricks_fit_the_page_and_are_square(play, text):
    screen = play("block", f"{text}<Enter>").screen
    letters = [art for art in pictures_of(screen) if art.area.top < 18 and art.arguments]
    assert "".join(art.arguments[0] for art in letters) == text.upper()
    assert all(it.area.left >= 1 and it.area.right <= 80 and it.area.bottom < 18 for it in letters)
    assert all(it.area.height == round(4 * it.arguments[1] * it.area.width) for it in letters)


def test_a_banner_of_blanks_is_refused():
    with pytest.raises(Refused, match="Give from 1 to 1,000 characters"):
        banner("  ")


@pytest.mark.parametrize(("keys", "is_ours"), [("", True), ("hi<Enter>", False)])
def test_the_mouse_is_the_terminals_once_there_is_a_banner_to_copy(play, keys, is_ours):
    wanted = []

    def script(console):
        yield keys
        wanted.append(console.terminal.wants_clicks)

    play("block", script)
    assert wanted == [is_ours]
