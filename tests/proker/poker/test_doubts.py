import pytest

from proker.glass import glass_text, parse_glass
from proker.poker.casino import CasinoMachine, pays_for_coins
from proker.poker.doubts import slips
from proker.poker.variants import GAMES, JACKS

QUARTERS = CasinoMachine("", JACKS, (4000, 250, 125, 45, 30, 20, 15, 10, 5))


def first(machine):
    (phrase, *values), meant = slips(machine)[0]
    return phrase.said(False, *values), meant


def paying(*glass, coins=1, game="jacks"):
    return CasinoMachine("", GAMES[game], glass, coins)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_published_table_passes_and_is_recognised_in_the_wrong_order(game):
    for pays in game.tables.values():
        machine = CasinoMachine("", game, pays_for_coins(game, pays, 5))
        assert slips(machine) == []
        own, glass, _ = parse_glass(glass_text(machine.table))
        assert slips(CasinoMachine("", own, pays_for_coins(own, glass, 5))) == []
        assert first(machine._replace(glass=machine.glass[::-1]))[1] == machine
        assert first(machine._replace(coins=1))[1] == machine
        assert first(machine._replace(glass=pays))[1].coins == 1
    usual = CasinoMachine("", game, pays_for_coins(game, game.usual_pays, 5))
    downwards = tuple(sorted(usual.glass, reverse=True))
    if downwards != usual.glass and game.name != "double-bonus-deuces":  # 25 and 20 may be so
        assert first(usual._replace(glass=downwards))[1] == usual


@pytest.mark.parametrize(
    ("glass", "said"),
    [
        ((4000, 250, 125, 30, 45, 20, 15, 10, 5), "Full house pays less than Flush."),
        (
            (4000, 250, 125, 45, 32, 20, 15, 10, 5),
            "Flush pays 32, which is no multiple of 5 coins.",
        ),
        ((20000, 250, 125, 45, 30, 20, 15, 10, 5), "Royal flush pays 4000 a coin, where 800 is"),
        ((1170, 250, 125, 45, 30, 20, 15, 10, 5), "Royal flush pays 234 a coin, where 800 is"),
    ],
)
def test_a_slip_with_no_likely_reading_is_named(glass, said):
    reason, meant = first(paying(*glass, coins=5))
    assert reason.startswith(said) and meant is None


def test_below_five_coins_the_royal_pays_250():
    assert first(paying(*JACKS.usual_pays))[1].glass == (250, 50, 25, 9, 6, 4, 3, 2, 1)
    assert pays_for_coins(JACKS, JACKS.usual_pays, 4)[:2] == (1000, 200)
    game = GAMES["royal-aces"]
    machine = CasinoMachine("", game, pays_for_coins(game, game.usual_pays, 1), 1)
    assert first(machine) == ("Below five coins, Four aces usually pays less.", None)


@pytest.mark.parametrize(("coin", "cents"), [(25, 117_075), (5, 23_415), (500, 2_341_500)])
def test_a_meter_in_coins_typed_as_dollars(coin, cents):
    machine = QUARTERS._replace(denomination=coin)
    assert first(machine.with_meter(0, 468_300))[1] == machine.with_meter(0, cents)


def test_a_meter_far_from_the_glass():
    assert "below the $1,000" in first(QUARTERS.with_meter(0, 99_999))[0]
    assert "far above the $1,000" in first(QUARTERS.with_meter(0, 11_707_500))[0]


@pytest.mark.parametrize(
    "machine",
    [
        QUARTERS.with_meter(0, 100_000),
        QUARTERS.with_meter(0, 400_025),
        QUARTERS._replace(denomination=100).with_meter(0, 468_300),
        QUARTERS.with_meter(2, 7_810),
        paying(4683, 250, 312, 45, 30, 20, 15, 10, 5, coins=5),
        paying(5000, 500, 250, 250, 100, 50, 30, 25, 10, 5, 0, coins=5, game="joker-kings"),
        paying(4000, 250, 125, 45, 30, 20, 15, 10, 10, coins=5),
    ],
)
def test_real_machines_raise_no_doubt(machine):
    assert slips(machine) == []
