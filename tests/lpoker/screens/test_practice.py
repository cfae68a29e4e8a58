import pytest

from tests.driver import clicking
from tests.lpoker.fixtures import contents


def test_easy_liars_never_bluff(play):
    screen = play("lpoker", "te1<Enter>4x2<Enter>")
    assert "liar!" in screen.text and screen.showed("The liars are easy")


def test_practice_touches_no_file(play, tmp_path):
    screen = play("lpoker", "t 1<Enter> o<Enter> 1x2<Enter> o<Enter> 16x1<Enter>")
    assert screen.showed("no bid yet") and screen.showed("% of the time")
    assert "You lose 1." in screen.text and contents(tmp_path) == {}


@pytest.mark.parametrize("key", ["?", "<F1>"])
def test_help_in_a_hand_and_after_it(play, key):
    assert "Digits rank" in play("lpoker", f"t1<Enter>9x{key}").text
    assert "Digits rank" in play("lpoker", f"t1<Enter>9x{key}<Space>1<Enter>{key}").text
    assert "Bid 9 x aces" in play("lpoker", f"t1<Enter>9x{key}<Space>1<Enter>{key}<Space>").text


def test_the_review_does_not_praise_a_timid_bid(play):
    screen = play("lpoker", "t<Enter>2x4<Enter>l<Enter>")
    assert (
        "2 x 4's" in screen.line(12) and "Timid" in screen.line(13) and "+3.00" not in screen.text
    )


def test_a_hand_by_clicks(play):
    screen = play(
        "lpoker", clicking(["Practice"], "<Click:6,44>", "<Click:18,76>", "<Click:21,72>")
    )
    assert "Bid 9 x aces" in screen.text and "You lose 1." in screen.text
