import pytest

from lpoker.bidding import Bid
from lpoker.practice.review import Turn, remarks
from tests.lpoker.fixtures import after


def remark(number, bidding, call):
    return Turn(number, bidding).remark(call)


@pytest.mark.parametrize("players", [4, 6])
def test_opening_with_two_fours_in_hand_is_timid(players):
    why, better = remark("44012356", after(players), Bid(2, 4))
    assert why.startswith("Timid") and better and all(bid.count > 2 for bid in better)


@pytest.mark.parametrize(
    ("calls", "call", "why", "first"),
    [
        ([(9, 2)], (10, 3), "Rash: it holds 0%", None),
        ([(9, 2)], None, "Sound: any raise is a risk", "sound"),
        ([(3, 2)], None, "Sound: waiting", "sound"),
        ([(3, 2)], (5, 7), "Sound: you hold 4, and it holds 92%", "sound"),
        ([(3, 2)], (3, 7), "Very safe", "sound"),
        ([(3, 2), None, None], None, "Too quiet", 7),
        ([(3, 2), None, None], (5, 9), "The wrong digit: you hold 0 towards it, but 4", 7),
        ([(3, 2), None, None], (12, 7), "Too high", 7),
    ],
)
def test_each_kind_of_call_has_its_reason(calls, call, why, first):
    said, better = remark("77770134", after(4, *calls), call and Bid(*call))
    assert said.startswith(why)
    assert ((better[0] and better[0].digit) if better else "sound") == first


def test_a_better_call_is_legal_and_is_itself_never_faulted():
    for count in range(1, 8):
        bidding = after(4, (count, 5), None)
        for better in remark("77550134", bidding, Bid(20, 2)).better:
            assert better is None or better.beats(bidding.standing)
            assert remark("77550134", bidding, better).better == ()


def test_only_your_calls_have_remarks_and_a_second_bid_is_held_to_the_odds():
    mine = list(remarks("77770134", 0, after(2, (4, 2), None, (5, 3), None)))
    assert mine[1::2] == [None, None] and mine[2].better == (Bid(4, 7),)
    assert remark("77770134", after(2, (4, 2), None), Bid(4, 7)) == (
        "Sound: it holds 100%, and no way out is likelier.",
        (),
    )


@pytest.mark.parametrize(
    ("number", "calls", "call", "why"),
    [
        ("77550134", [], (3, 3), "Sound: you hold 1, and it holds 71%"),
        ("77550134", [], (3, 9), "Close: it holds 44%"),
        ("77550134", [(2, 9)], (3, 9), "Close: it holds 44%"),
        ("01234567", [(3, 5), (3, 6), (4, 5)], (4, 0), "Alone: others have bid the digit of 4 x 6"),
    ],
)
def test_a_bid_as_low_as_the_best_is_judged_by_its_digit(number, calls, call, why):
    assert remark(number, after(4, *calls), Bid(*call)).why.startswith(why)


def test_a_safe_bid_is_timid_only_beside_a_sound_one_of_a_higher_count():
    assert remark("77777555", after(4), Bid(3, 5)).better == (Bid(4, 7),)
    why, better = remark("77777555", after(4, (3, 4)), Bid(3, 5))
    assert why.startswith("Very safe") and better == ()
