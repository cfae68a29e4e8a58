import pytest

from shared.screen import keys
from tests.driver import clicking
from tests.lpoker.screens.club.test_final_bids import click, clicks_for, results
from tests.lpoker.screens.tables import NAMES, notice, seat, words

BIDDING = "c<Enter>"


def last_calls(screen):
    return [words(screen, row, 30, 41) for row in (4, 5, 6)]


def test_no_number_is_shown_until_the_host_agrees(play, saved, tmp_path):
    bidding = "c<Right><Enter> 2x7<Enter> 2x6<Enter> 9x7<Enter> l<Enter> liar<Enter>"
    screen = play("lpoker", bidding)
    assert screen.showed("does not beat") and not screen.showed("17171717")
    screen = play("lpoker", f"{bidding} n u<Enter> l<Enter> l<Enter> y")
    assert "17171717" in screen.text and not screen.showed("98765432")
    assert "THE BID FAILS" in screen.text and results(tmp_path) == [(2, "  Ann Lee", 9, 7)]


@pytest.mark.parametrize(
    ("typed", "calls"),
    [
        ("27<Enter>37<Enter>u<Enter>", ["2 x 7's", "", ""]),
        ("27<Enter>=n", ["2 x 7's", "liar!", ""]),
        ("lee27<Enter>", ["", "2 x 7's", ""]),
        ("27<Enter>007<Space>37<Enter>", ["2 x 7's", "liar!", "3 x 7's"]),
        ("27<Enter>007<Space>17<Enter>", ["2 x 7's", "", ""]),
    ],
)
def test_calls_are_taken_back_and_anyone_may_speak_out_of_turn(play, saved, typed, calls):
    assert last_calls(play("lpoker", BIDDING + typed)) == calls


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("=", "Nobody has bid yet."),
        ("u<Enter>", "There is no call to take back."),
        ("27<Enter>l<Enter>ann<Space>37<Enter>", "Everyone would have said liar before"),
        ("27<Enter>jo<Space>37<Enter>", "Nobody may raise their own bid at this table."),
        ("zed57<Enter>", "Nobody is called zed"),
    ],
)
def test_what_the_rules_forbid_is_explained(play, saved, typed, complaint):
    assert notice(play("lpoker", BIDDING + typed)).startswith(complaint)


def test_a_mistyped_leader_is_nobody(play, saved):
    assert "Nobody is called sy" in notice(play("lpoker", "c sy<Enter>"))


def test_a_clicked_bid_goes_to_the_name_that_was_typed_or_clicked(play, tmp_path):
    def inputs(console):
        yield f"{BIDDING} cc"
        yield from clicks_for(console, 10, 7)
        yield click(console, keys.answer(4))
        yield from clicks_for(console, 11, 0)
        yield click(console, keys.answer("liar"))
        assert last_calls(console)[2] == "10 x 7's"
        yield "=y"

    seat(tmp_path, NAMES[:8])
    play("lpoker", inputs)
    assert results(tmp_path) == [(1, "Ee", 11, 0)]


def test_the_rebid_is_offered_only_under_the_rule(play, saved, tmp_path):
    called = f"{BIDDING}2x7<Enter>="
    assert "once more" not in play("lpoker", called).text
    assert "Reveal the numbers" in play("lpoker", f"h5<Escape> {called} +=").text
    play("lpoker", clicking(called, ["once more"], "9x1<Enter>= y"))
    assert results(tmp_path) == [(1, "José", 9, 1)]


def test_escape_asks_before_dropping_calls(play, saved):
    assert "RESTORE" in play("lpoker", f"{BIDDING}<Escape>").text
    assert "2 x 7's" in play("lpoker", f"{BIDDING}2x7<Enter><Escape>n").text
    assert "RESTORE" in play("lpoker", f"{BIDDING}2x7<Enter><Escape>y").text
