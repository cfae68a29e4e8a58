import pytest

from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.screens.casino.machine_draft import Draft, Meter, WrongField
from proker.words.casino import COINS, DENOMINATION, SUPER_TIMES

BAR = CasinoMachine("Bar", JACKS, (4000, 250, 125, 40, 25, 20, 15, 10, 5))


@pytest.fixture
def draft():
    return Draft(BAR, False)


def stepped(draft, field, by, times):
    for _ in range(times):
        draft.step(field, by)
        yield draft.text(field)


def test_the_coin_steps_through_those_that_casinos_have(draft):
    coins = "0.01 0.02 0.05 0.10 0.25 0.50 1.00 2.00 5.00 10.00 25.00 100.00"
    assert " ".join(stepped(draft, DENOMINATION, -1, 5)) == "0.10 0.05 0.02 0.01 0.01"
    assert " ".join(["0.01", *stepped(draft, DENOMINATION, 1, 12)]) == f"{coins} 100.00"


def test_the_pays_follow_the_coins_both_ways_with_the_royals_bonus_at_five(draft):
    assert list(stepped(draft, COINS, -1, 5)) == ["4", "3", "2", "1", "1"]
    assert draft.machine().glass == (250, 50, 25, 8, 5, 4, 3, 2, 1)
    again = Draft(draft.machine(), False)
    again.set_text(COINS, "5")
    assert again.machine() == BAR


@pytest.mark.parametrize(
    "machine",
    [
        BAR._replace(glass=(4683, 250, 126, 40, 25, 20, 15, 10, 5)),
        BAR._replace(glass=(800, 50, 25, 9, 6, 4, 3, 2, 1), coins=1),
        BAR._replace(super_times_pay=True, lines=3),
        BAR.with_meter(0, 117_075).with_meter(2, 4_050),
    ],
)
def test_a_machine_that_is_not_touched_stays_as_it_was(machine):
    assert Draft(machine, True).machine() == machine


def test_a_meter_stays_on_its_hand_in_another_game(draft):
    draft.set_text(Meter(2), "40")
    draft.take(PayTable(GAMES["deuces"]))
    machine = draft.machine()
    assert [machine.variant.categories[it].line for it in machine.metered] == ["four of a kind"]


@pytest.mark.parametrize(("typed", "is_sent"), [("$9", True), ("x", False)])
def test_dollars_for_a_pay_are_sent_to_the_meter(draft, typed, is_sent):
    draft.set_text(2, typed)
    with pytest.raises(WrongField) as wrong:
        draft.machine()
    assert wrong.value.field == 2 and ("Meter" in wrong.value.phrase.english) == is_sent


def test_super_times_pay_is_refused_with_a_meter(draft):
    draft.step(SUPER_TIMES, 1)
    draft.set_text(Meter(0), "1200")
    with pytest.raises(WrongField, match="without a meter"):
        draft.machine()
