import pytest

from lpoker.bidding import Bid
from lpoker.practice import judgement
from tests.lpoker.fixtures import after


@pytest.mark.parametrize("name", ["two", "many"])
def test_the_shipped_weights_are_hundredths_and_score_the_calls_that_the_fitter_does(name):
    last = judgement.table(name)[-1]
    assert len(last) == judgement.STEPS + 1  # the counts, and liar
    assert all(weight == round(weight, 2) for row in last for weight in row)


def test_every_jump_of_three_or_more_reads_alike():
    two, three, four = (judgement.signs("77550134", after(4, (it, 2), (7, 5))) for it in (5, 4, 3))
    assert two != three == four


def test_every_table_of_six_or_more_reads_as_the_same_size():
    five, six, seven = (judgement.signs("77550134", after(it))[0][1][-1] for it in (5, 6, 7))
    assert five != six == seven


def test_every_raise_that_could_hold_is_weighed_and_no_other(monkeypatch):
    monkeypatch.setattr(judgement, "RAREST", 0)
    assert judgement.liking("11111111", after(2, (16, 0))).keys() == {None, Bid(16, 1)}
