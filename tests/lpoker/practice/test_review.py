import re
from random import Random

import pytest

from lpoker.bidding import Bid, Bidding
from lpoker.game import fresh_number
from lpoker.practice import review
from lpoker.practice.liars import hard_call
from lpoker.practice.review import Turn, Verdict, percent
from tests.lpoker.fixtures import after

from bench_review import careless_call

NUMBER = "77750134"
STANDING, SEVENS, MORE_SEVENS, NINES = Bid(4, 2), Bid(4, 7), Bid(6, 7), Bid(4, 9)


@pytest.fixture
def remark(monkeypatch):
    """On a call, given the calls that a hard liar makes and the chances. The rest have 5%."""

    def remark(call, usual, chances, bidding=None):
        monkeypatch.setattr(review, "liking", lambda *_: dict.fromkeys(usual, 1))
        monkeypatch.setattr(review.ImpliedChances, "of", lambda _, bid: chances.get(bid, 0.05))
        return Turn(NUMBER, bidding or after(4, (4, 2))).remark(call)

    return remark


@pytest.mark.parametrize(
    ("bid", "chance", "standing", "words"),
    [
        (SEVENS, 0.97, 0.5, "Safe: it was 97% likely. Such a bid is usually raised."),
        (SEVENS, 0.92, 0.5, "Strong: you held 3, and it was 92% likely."),
        (SEVENS, 0.5, 0.5, "Even: you held 3, and it was 50% likely."),
        (SEVENS, 0.44, 0.9, "Forced: it was only 44% likely, but liar would win only 10%."),
        (SEVENS, 0.19, 0.5, "Gamble: you held 3, and it was only 19% likely. It needs a raise."),
        (NINES, 0.19, 0.5, "Bluff: you held none, and it was only 19% likely. It needs a raise."),
    ],
)
def test_a_sound_bid_is_described_by_its_chance(remark, bid, chance, standing, words):
    said = remark(bid, [bid], {bid: chance, STANDING: standing})
    assert (str(said), said.chance, said.better) == (words, chance, ())


@pytest.mark.parametrize(
    ("standing", "best", "doubts", "words"),
    [
        (0.2, 0.9, 0, "Good call: 4 x 2's was only 20% likely."),
        (0.7, 0.3, 0, "Cornered: 4 x 2's was 70% likely, but your best raise only 30%."),
        (0.7, 0.6, 0, "Patient: 4 x 2's was 70% likely, but another may yet overbid."),
        (0.7, 0.6, 2, "Fair: 4 x 2's was 70% likely, and your best raise 60%."),
    ],
)
def test_a_sound_liar_is_described_by_its_chance(remark, standing, best, doubts, words):
    bidding = after(4, (4, 2), *[None] * doubts)
    said = remark(None, [None, SEVENS], {STANDING: standing, SEVENS: best}, bidding)
    assert (str(said), said.chance, said.better) == (words, standing, ())


@pytest.mark.parametrize(
    ("call", "chance", "best", "words"),
    [
        (None, 0, SEVENS, "Too quiet: 4 x 7's was 80% likely, and liar would win 60%."),
        (NINES, 0.1, None, "Rash: it was 10% likely, and risked 3 stakes. Liar risks one."),
        (MORE_SEVENS, 0.3, SEVENS, "Too high: it was 30% likely, and 4 x 7's 80%."),
        (NINES, 0.3, SEVENS, "Wrong digit: it was 30% likely, and 4 x 7's 80%: you held 3."),
        (
            Bid(5, 9),
            0.3,
            Bid(5, 2),
            "Wrong digit: it was 30% likely, and 5 x 2's 80%: others bid those.",
        ),
        (
            SEVENS,
            0.99,
            MORE_SEVENS,
            "Timid: so safe a bid gets raised, and 6 x 7's was 80% likely.",
        ),
    ],
)
def test_a_mistake_has_its_reason_and_a_better_call(remark, call, chance, best, words):
    said = remark(call, [best], {STANDING: 0.4, call: chance, best: 0.8})
    assert (str(said), said.better) == (words, (best,))


@pytest.mark.parametrize("call", [None, NINES])
def test_no_call_is_faulted_for_one_whose_chance_is_no_better(remark, call):
    assert remark(call, [SEVENS], {STANDING: 0.5, SEVENS: 0.04, NINES: 0.1}).better == ()


def test_a_safe_bid_that_stood_is_not_said_to_get_raised(remark):
    timid = remark(SEVENS, [MORE_SEVENS], {SEVENS: 0.99, MORE_SEVENS: 0.8}).once_it_stood()
    assert (str(timid), timid.better) == (
        "Safe: it was 99% likely, and still nobody raised it.",
        (),
    )
    rash = remark(NINES, [None], {})
    assert rash.once_it_stood() == rash


def test_a_rebid_is_held_to_the_chances_of_standing_and_of_every_raise(remark):
    called = after(2, (4, 2), None)
    assert remark(NINES, [], {STANDING: 0.6}, called).better == (STANDING,)
    assert remark(NINES, [], {SEVENS: 0.6}, called).better == (SEVENS,)
    assert remark(SEVENS, [], {SEVENS: 0.6, STANDING: 0.65}, called).better == ()


def test_only_what_is_certain_is_rounded_to_nothing_or_all():
    assert [*map(percent, (0, 0.001, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("players", [2, 4, 9])
def test_real_advice_is_legal_is_itself_sound_and_quotes_chances_that_back_it(players):
    chance, verdicts = Random(players), set()
    for _ in range(12):
        numbers, bidding = [fresh_number(chance) for _ in range(players)], Bidding(players, 0)
        while not bidding.is_called:
            turn = Turn(numbers[bidding.turn], bidding)
            said = turn.remark(careless_call(bidding, chance))
            verdicts.add(said.verdict)
            assert len(str(said)) <= 73
            for call in said.better:
                assert not call or not bidding.standing or call.beats(bidding.standing)
                assert turn.remark(call).better == ()
            if said.verdict == Verdict.TOO_QUIET:
                assert int(re.search("([0-9]+)%", said.reason)[1]) >= 45
            bidding.call(hard_call(numbers[bidding.turn], bidding, chance))
    assert len(verdicts) > 4
