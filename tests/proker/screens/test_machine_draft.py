import pytest

from proker.poker.casino import CasinoMachine
from proker.poker.variants import GAMES, JACKS
from proker.screens.casino.machine_draft import Draft, WrongField
from proker.words.casino import COINS, DENOMINATION, GAME, PACE

ROYAL, PAIR = 0, 8


@pytest.fixture
def draft():
    return Draft(CasinoMachine("Bar", JACKS, (4000, 250, 125, 45, 30, 20, 15, 10, 5)), False)


def stepped(draft, field, by, times):
    for _ in range(times):
        draft.step(field, by)
        yield draft.text(field)


def test_the_coin_steps_through_those_that_casinos_have(draft):
    coins = "0.01 0.02 0.05 0.10 0.25 0.50 1.00 2.00 5.00 10.00 25.00 100.00"
    assert " ".join(stepped(draft, DENOMINATION, -1, 5)) == "0.10 0.05 0.02 0.01 0.01"
    assert " ".join(["0.01", *stepped(draft, DENOMINATION, 1, 12)]) == f"{coins} 100.00"


def test_the_games_go_round_in_the_order_of_their_list(draft):
    titles = [it.title for it in GAMES.values()]
    assert list(stepped(draft, GAME, 1, len(titles))) == [*titles[1:], titles[0]]


def test_a_pay_steps_down_to_nothing_and_the_coins_to_one(draft):
    assert list(stepped(draft, PAIR, -1, 2)) == ["0", "0"]
    assert list(stepped(draft, COINS, -1, 5)) == ["4", "3", "2", "1", "1"]
    draft.set_text(PACE, "1")
    machine = draft.machine()
    assert (machine.glass[PAIR], machine.coins, machine.pace) == (0, 1, 1)


@pytest.mark.parametrize(
    ("place", "typed", "is_sent"), [(ROYAL, "$9", True), (ROYAL, "x", False), (PAIR, "$9", False)]
)
def test_only_dollars_for_the_top_pay_are_sent_to_the_meter(draft, place, typed, is_sent):
    draft.set_text(place, typed)
    with pytest.raises(WrongField) as wrong:
        draft.machine()
    assert wrong.value.field == place and ("Meter" in wrong.value.phrase.english) == is_sent
