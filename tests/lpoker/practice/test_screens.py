import pytest

from lpoker.bidding import Bid
from lpoker.screens.practice import play as screen_module
from tests.driver import clicking
from tests.golden import buttons_of
from tests.lpoker.fixtures import contents
from tests.lpoker.screens.tables import words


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


@pytest.fixture
def hand(monkeypatch):
    """Everyone holds two sevens, and the hard liars make these calls and then say liar."""

    def hand(*calls, rebid=None):
        calls = iter(calls)
        monkeypatch.setattr(screen_module, "fresh_number", lambda _: "77123456")
        monkeypatch.setattr(screen_module, "liar_call", lambda *_: next(calls, None))
        monkeypatch.setattr(screen_module, "easy_call", lambda *_: Bid(9, 9))
        monkeypatch.setattr(screen_module, "rebid", lambda _, it: rebid if it.may_rebid else None)

    return hand


def test_a_bid_of_exactly_what_there_is_wins_and_the_total_stands_in_the_next_title(play, hand):
    hand()
    assert "You win 1." in play("lpoker", "t1<Enter>47<Enter>").text
    assert "you stand at +1 stake " in play("lpoker", "t1<Enter>47<Enter>x").line(1)


def test_e_seats_the_easy_liars(play, hand):
    hand()
    assert "9 x 9's" in play("lpoker", "te1<Enter>12<Enter>").line(5)


def test_five_liars_are_the_most(play):
    assert "Honest Al" in play("lpoker", "t5<Enter>").text
    assert "from 1 to 5" in play("lpoker", "t0<Enter>").line(24)


def test_the_tables_rules_are_the_first_offered(play, saved):
    assert " on│" in play("lpoker", "r h6<Escape> t").line(17)


def test_under_the_rebid_rule_you_may_stand_and_a_liar_may_raise(play, hand):
    hand()
    assert "Bid once more, or press Enter" in play("lpoker", "tr1<Enter>47<Enter>").line(24)
    assert "You win 1." in play("lpoker", "tr1<Enter>47<Enter><Enter>").text
    hand(Bid(2, 7), rebid=Bid(3, 7))
    assert "3 x 7's" in play("lpoker", "tr1<Enter>12<Enter>l<Enter>").line(5)


def test_nothing_can_be_clicked_while_a_liar_thinks(play):
    screen = play("lpoker", "t1<Enter>12<Enter>", patience=0)
    assert "How many" in screen.line(17)
    assert all(area.top > 23 for area, _ in buttons_of(screen.screen))


def test_a_long_hand_shows_its_last_ten_calls_and_its_review_scrolls(play, hand):
    def keys(console):
        yield "t1<Enter>" + "".join(f"{count}2<Enter>" for count in range(1, 7))
        assert [words(console, row, 3, 30) for row in (13, 22, 23)] == [
            "You        2 x 2's",
            "Fibber     6 x 3's",
            "",
        ]
        yield "l<Enter>"
        for step in ("<Up>", "<Down>", "<Down>", "<Up>", "<Down>" * 9, "<Up>"):
            yield step
            pages.append([words(console, row) for row in range(12, 24)])
        yield "x"

    hand(*(Bid(count, 3) for count in range(1, 8)))
    pages = []
    assert "Your number" in play("lpoker", keys).text
    top, second, third, back, bottom, above = pages
    assert top[0].startswith("You       1 x 2") and bottom[10].startswith("You       liar!")
    assert (second[:-1], third[:-1], back, above[1:]) == (top[1:], second[1:], second, bottom[:-1])


def test_a_short_review_is_left_by_an_arrow_and_escape_ends_the_practice(play, hand):
    hand()
    assert "Your number" in play("lpoker", "t1<Enter>47<Enter><Down>").text
    assert "RESTORE" in play("lpoker", "t1<Enter>47<Enter><Escape>").text


def test_the_question_stays_when_a_rule_is_changed(play):
    assert "Computer liars, 1 to 5 [3]" in play("lpoker", "te").line(12)
