"""The flags that describe a machine."""

import json

import pytest

QUARTERS = "--coins 5 --denomination 0.25"
FIVE_COINS = "4000,250,125,45,30,20,15,10,5"


@pytest.fixture
def percent(command):
    def percent(flags):
        status, answer, said = command("proker", "return", "--json", *flags.split())
        assert (status, said) == (0, "")
        return round(json.loads(answer)["percent"], 2)

    return percent


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--game double-bonus --pays 8/5", 94.19),
        ("--game deuces --pays 20/12/10", 97.58),
        ("--game deuces --pays 16/10", 99.73),
        ("--game royal-aces --pays 9/6", 99.58),
        ("--game all-american --pays 35", 99.60),
        ("--game Bonus,Poker", 99.17),
        ("--game nsu", 99.73),
        ("--game deuces-nsu --pays 25/15/9/4/4/3", 98.91),
        ("--coins 1", 98.37),
        ("--coins 1 --denomination 0.25 --pays 9/6", 98.37),
        ("--denomination 0.25", 99.54),
        ("--denomination 0.25 --pays 800,50,25,9,6,4,3,2,1", 99.54),
        ("--coins 1 --pays 800,50,25,9,6,4,3,2,1", 99.54),
        (f"--coins 5 --pays {FIVE_COINS}", 99.54),
        (f"--as-typed --pays {FIVE_COINS}", 497.72),
        ("--denomination 0.25 --pays 8/5 --meter 1170.75", 97.64),
        ("--game joker-kings --pays 1000,100,50,50,20,10,6,5,2,1,0", 99.92),
        ("--super-times-pay", 99.82),
        ("--super-times-pay --game double-double-bonus", 99.26),
        ("--super-times-pay --game bonus", 99.44),
    ],
)
def test_the_return_that_was_meant(percent, flags, expected):
    assert percent(flags) == expected


@pytest.mark.parametrize("name", ["return", "bankroll", "chart", "analyze AsKsQsJs9d"])
def test_every_command_refuses_a_slip_and_names_the_way_out(command, name):
    status, answer, said = command("proker", *name.split(), "--pays", FIVE_COINS)
    assert (status, answer) == (2, "") and "--coins 5" in said and "--as-typed" in said


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game deuces --pays 25/15/9", "several tables: 25/15/9/5/3/2, 25/15/9/4/4/3."),
        ("--game deuces --pays 9/4/4", "several tables: 25/15/9/4/4/3, 20/12/9/4/4/3."),
        ("--game double-bonus --pays 9/6", "several tables: 9/6/5, 9/6/4."),
        ("--game double-bonus --pays 6/5", "no table called 6/5. Its tables are 10/7, 9/7,"),
        ("--pays 1,2,3,4,6,9,25,50,800", "lowest up. If so, give --pays 800,50,25,9,6,4,3,2,1."),
        (
            "--game bonus --denomination 1 --pays 800,80,50,40,25,8,5,4,3,2,1",
            "give --pays 800,50,80,40,25,8,5,4,3,2,1.",
        ),
        ("--coins 5 --pays 800,50,25,9,6,4,3,2,1", f"one coin. If so, give --pays {FIVE_COINS}."),
        (f"--denomination 1 --pays {FIVE_COINS}", "for 5 coins. If so, give --coins 5."),
        (f"{QUARTERS} --meter 4683", "worth $1,170.75. If so, give --meter in dollars."),
        ("--coins 1 --denomination 1 --pays 800,50,25,9,6,4,3,2,1", "usually pays 250 a coin"),
        ("--coins 1 --game triple-double-bonus", "usually pays less"),
        (f"{QUARTERS} --meter 1100 --meter royal=1200", "given twice for royal flush"),
        (f"{QUARTERS} --meter five=100", "has no 'five'. Its hands are royal flush,"),
        ("--game aces", "fits several games: aces-and-faces, super-aces,"),
        ("--game joker-poker", "fits several games: joker-kings, joker-aces,"),
        ("--coins 4 --denomination 0.25 --meter 300", "A meter usually needs five coins."),
        ("--super-times-pay --coins 3", "Super Times Pay is for five coins"),
        ("--super-times-pay --variance", "odds of each Super Times Pay multiplier"),
    ],
)
def test_two_readings_or_none_are_refused(command, flags, cause):
    status, answer, said = command("proker", "return", *flags.split())
    assert (status, answer) == (2, "") and cause in said


def test_a_meter_may_be_on_any_hand(command, percent):
    meters = "--meter", "Four of a kind=$50", "--meter", "1,170.75"
    answer = json.loads(command("proker", "return", *QUARTERS.split(), *meters, "--json")[1])
    assert answer["pays"][:3] == [936.6, 50, 40]
    assert answer["machine"]["title"].endswith("royal flush at $1,170.75, four of a kind at $50")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("return", "For Jacks or Better 9/6, at the full bet."),
        ("return --coins 1", "For Jacks or Better 9/6, one coin."),
        ("return --super-times-pay --denomination 1", "Super Times Pay, 6 coins of $1 ($6 a deal)"),
        ("analyze AsKsQsJs9d --game deuces --coins 5", "Deuces Wild 25/15/9/5/3/2, 5 coins."),
        ("bankroll --denomination 0.25 --lines 3", "$0.25 on each of 3 lines ($3.75 a deal)"),
        ("chart --denomination 0.25", "Pays for 5 coins of $0.25 ($1.25 a deal): 4000-250-"),
    ],
)
def test_every_answer_says_what_it_is_for(command, flags, said):
    assert said in command("proker", *flags.split())[1]
