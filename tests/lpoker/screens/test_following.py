import pytest

from tests.lpoker.screens.tables import notice, words

BIDDING = "r c<Enter><Enter>b<Enter>"


def last_calls(screen):
    return [words(screen, row, 30, 41) for row in (4, 5, 6)]


@pytest.mark.parametrize(
    ("keys", "calls"),
    [
        ("27<Enter>37<Enter>u<Enter>", ["2 x 7's", "", ""]),
        ("27<Enter>37<Enter>UNDO<Enter>", ["2 x 7's", "", ""]),
        ("27<Enter><Tab>n", ["2 x 7's", "liar!", ""]),
        ("ann<Space>27<Enter>", ["", "2 x 7's", ""]),
    ],
)
def test_calls_are_taken_back_and_anyone_may_open(play, saved, keys, calls):
    assert last_calls(play("lpoker", BIDDING + keys)) == calls


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("<Tab>", "Nobody has bid yet."),
        ("u<Enter>", "There is no call to take back."),
        (
            "27<Enter>l<Enter>ann<Space>37<Enter>",
            "Everyone would have said liar before that player's turn.",
        ),
        ("27<Enter>jo<Space>37<Enter>", "Nobody may raise their own bid at this table."),
    ],
)
def test_what_the_rules_forbid_is_explained(play, saved, keys, complaint):
    assert notice(play("lpoker", BIDDING + keys)) == complaint


def test_typing_is_not_complained_of_and_a_fourth_seat_of_three_is(play, saved):
    assert notice(play("lpoker", f"{BIDDING}2")).startswith("Enter after each call")
    assert notice(play("lpoker", f"{BIDDING}@3<Enter>")).startswith("Type the count")


def test_a_final_bid_that_is_taken_back_may_be_lower(play, saved):
    screen = play("lpoker", "r c<Enter><Enter>f<Enter>97<Enter>n27<Enter>")
    assert last_calls(screen) == ["2 x 7's", "liar!", "liar!"]
