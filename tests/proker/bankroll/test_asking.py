import json

import pytest

from proker.screens.widgets.scaled_plot import round_step
from tests.driver import clicking
from tests.scenes.proker.keys import menu

OPEN = menu("Bankroll")


@pytest.fixture
def ask(command):
    return lambda flags: command("proker", "bankroll", *flags.split())


def test_the_json(ask):
    answer = json.loads(ask("--bets 200 --hands 2500 --json")[1])
    assert answer.pop("machine")["title"] == "Jacks or Better 9/6"
    assert answer == {
        "ruin": 0.10500649,
        "percentiles": {"5": -212, "50": -56, "95": 647},
        "deviation": 4.4175,
        "risk": 0.05,
        "bets_needed": 233,
    }


def test_the_two_ways_round_agree(ask):
    needed = json.loads(ask("--risk 2,5% --hands 500 --cash-back 0.5 --json")[1])["bets_needed"]
    enough, short = (
        json.loads(ask(f"--bets {bets} --hands 500 --cash-back 0.5 --json")[1])["ruin"]
        for bets in (needed, needed - 1)
    )
    assert enough <= 0.025 < short


def test_a_kept_machine_gives_dollars_and_its_cash_back(ask, command):
    flags = "--keep Bar --coins 5 --denomination 1 --cash-back 1"
    command("proker", "machines", *flags.split())
    said = ask("--machine bar --dollars 5464 --risk 1")[1]
    assert "With $5,460, the risk of running out is 50.00% ± 0.04%." in said
    assert "for ever with a risk of 1%, you need $36,280." in said
    assert "99.54%, no bankroll lasts" in ask("--machine bar --cash-back 0")[1]


def test_hours_are_deals_at_the_machines_pace(ask, command):
    command("proker", "machines", "--keep", "Bar", "--denomination", "1", "--pace", "500")
    assert ask("--machine Bar --hours 2.5") == ask("--machine Bar --hands 1250")
    assert "limit is 100,000" in ask("--hours 200")[2]


def test_a_denomination_alone_means_five_coins(ask):
    said = ask("--denomination 0.25 --dollars 300 --hands 2400")[1]
    assert "5 coins of $0.25 ($1.25 a deal)" in said and "risk of 5%, bring $283.75." in said


@pytest.mark.parametrize(
    ("flags", "results"),
    [
        ("--hands 10000 --pays 800,50,25,9,6,4,3,2,2", [1655, 2017, 2980]),
        ("--hands 100000 --cash-back 10", [7449, 9434, 12016]),
    ],
)
def test_a_player_who_is_well_ahead(ask, flags, results):
    assert [*json.loads(ask(f"{flags} --json")[1])["percentiles"].values()] == results


def test_words_in_both_languages(ask):
    said = ask("--bets 200 --hands 2500")[1]
    assert "For a risk of 5%, bring 233 bets." in said and "Exact" in said
    assert "from -212 bets to +647 bets" in said and "average is -11 bets" in said
    assert "est de 10,50%" in ask("--bets 200 --hands 2500 --french")[1]
    assert "under 0.01%" in ask("--bets 200 --hands 100")[1]


@pytest.mark.slow
def test_many_lines_say_what_is_simulated(ask):
    flags = "--bets 30 --hands 40 --plays 3"
    answer = json.loads(ask(f"{flags} --json")[1])
    assert answer["deviation"] == 4.8423 and 0 < answer["simulated"]["ruin_error"] < 0.01
    said = ask(f"{flags} --risk 0.01")[1]
    assert "simulated: 20,000 sessions" in said and "% ± " in said and "too coarse" in said


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--bets 0", "The bankroll must be a whole number from 1 to 1,000,000,000."),
        ("--hands 100001", "The number of hands must"),
        ("--plays 101", "The number of lines must"),
        ("--risk 100", "The risk must"),
        ("--risk 0", "The risk must"),
        ("--cash-back -1", "--cash-back"),
        ("--dollars 50", "--dollars needs"),
        ("--dollars lots --denomination 1", "Bankroll must be a sum"),
        ("--hands 90000 --as-typed --pays 9,0,0,0,0,0,0,0,0", "too unusual"),
        ("--bets 2 --plays 3", "does not pay for one deal"),
        ("--hands 90000 --as-typed --pays 1000000,1000000,25,9,6,4,3,2,1", "too large"),
    ],
)
def test_what_is_impossible_is_named(ask, flags, named):
    status, output, errors = ask(flags)
    assert (status, output) == (2, "") and named in errors


@pytest.mark.parametrize(("pay", "ruin", "result"), [(0, 1, -50), (20, 0, 310)])
def test_tables_at_the_extremes(ask, pay, ruin, result):
    pays = ",".join([str(pay)] * 9)
    answer = json.loads(ask(f"--bets 50 --hands 50 --pays {pays} --as-typed --json")[1])
    assert answer["ruin"] == pytest.approx(ruin, abs=1e-6)
    assert answer["percentiles"]["5"] == result


def test_the_screen_takes_typed_figures(play):
    played = play("proker", OPEN + "h2500<Enter>d$5<Enter>b1,000<Enter>r1<Enter>")
    assert "With $1,000, the risk of running out is 10.50%." in played.text
    assert "from -$1,060 to +$3,235" in played.text and "For a risk of 1%" in played.text
    assert played.screen.focus[0] == 4


def test_the_screen_refuses_in_its_own_language_and_keeps_the_figure(play):
    played = play("proker", OPEN + "r200<Enter><Escape>h<Enter>")
    assert played.showed("The risk must be") and "For a risk of 5%" in played.text
    assert "1,000" in played.line(3)


def test_arrows_and_clicks_nudge_the_same_figures(play):
    by_keys = play("proker", OPEN + "<Left><Down>")
    assert "500" in by_keys.line(3) and "With $500," in by_keys.text
    assert play("proker", clicking(OPEN, ["◄"], "<Click:4,15>")).text == by_keys.text
    assert "Exact" not in play("proker", OPEN + "<Enter>").text


def test_the_screen_starts_from_the_machine_in_play(play, command):
    flags = "--keep Bar --coins 5 --denomination 0.25 --cash-back 0.5 --plays 10"
    command("proker", "machines", *flags.split())
    played = play("proker", OPEN, "--machine", "Bar", patience=0)
    assert "$1.25" in played.line(3) and " 10 " in played.line(3) and "0.5%" in played.line(4)


def test_scales_go_in_round_steps():
    assert [round_step(it) for it in (0, 1, 1.2, 7, 8, 11, 81, 100)] == [
        1,
        1,
        2,
        8,
        8,
        15,
        100,
        100,
    ]
