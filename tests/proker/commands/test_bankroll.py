"""How a forecast is put into words and JSON. The figures are made up, and so are easy to check."""

import json
from math import log

import pytest

from proker.bankroll.forecast import Forecast, Lifetime, Session
from proker.bankroll.ruin import Risks, simulated
from proker.bankroll.spread import Spread

RISKS = [1, 0.5, 0.25, 0.1, 0.05, 0.01]  # with no bets, with one, and so on
A_BET_IS = "A bet is all that you stake on a hand, such as $1.25 for five quarters."
DEVIATION = "The standard deviation of what one bet wins is 4.1235 bets."


@pytest.fixture
def ask(command, monkeypatch):
    def ask(flags, lowest=-1.0):
        def forecast(plan):
            yield 0
            exact = Risks(*[[*RISKS, 0].__getitem__] * 3, len(RISKS))
            risks = simulated(RISKS, 96) if plan.lines > 1 else exact
            session = Session(Spread(lowest, [0.1, 0.6, 1].__getitem__, 3), risks)
            halving = Lifetime(log(2) / 10)  # with every ten bets
            return Forecast(plan, 0.02, 4.123456, halving, session if plan.hands else None)

        monkeypatch.setattr("proker.bankroll.forecast.forecast", forecast)
        status, answer, said = command("proker", "bankroll", *flags.split())
        assert (status, said) == (0, "")
        return answer

    return ask


def test_a_session_in_words(ask):
    assert ask("--bets 1 --hands 100 --plays 1").splitlines() == [
        "Jacks or Better 9/6, at the full bet",
        "100 deals, with 0% cash back",
        "Exact, for perfect play.",
        A_BET_IS,
        "",
        "With 1 bet, the risk of running out is 50.00%.",
        "",
        "For a risk of 25%, bring 2 bets.",
        "For a risk of 10%, bring 3 bets.",
        "For a risk of 5%, bring 4 bets.",
        "For a risk of 1%, bring 5 bets.",
        "",
        "Broke or not, 9 full sessions in 10 end from -1 bet to +1 bet.",
        "The average is +2 bets, and half end at 0 bets or worse.",
        "To play for ever with a risk of 5%, you need 43 bets.",
        DEVIATION,
    ]


def test_playing_for_ever_on_two_lines_at_a_chosen_risk(ask):
    assert ask("--plays 2 --risk 12.5 --cash-back 1").splitlines() == [
        "Jacks or Better 9/6, at the full bet on each of 2 lines",
        "For ever, with 1% cash back",
        "Exact, for perfect play.",
        A_BET_IS,
        "Each deal takes 2 of them.",
        "",
        "To play for ever with a risk of 12.5%, you need 30 bets.",
        DEVIATION,
    ]


def test_dollars_need_no_word_on_bets(ask):
    assert ask("--plays 2 --risk 12.5 --denomination 0.25 --coins 5").splitlines()[3:] == [
        "",
        "To play for ever with a risk of 12.5%, you need $37.50.",
        DEVIATION,
    ]


@pytest.mark.parametrize(
    ("lowest", "results"), [(-1.0, ["-1", "0", "1"]), (-1.126, ["-1.13", "-0.13", "0.87"])]
)
def test_results_are_whole_numbers_or_have_two_places(ask, lowest, results):
    answer = json.loads(ask("--hands 1 --json", lowest), parse_int=str, parse_float=str)
    assert list(answer["percentiles"].values()) == results


def test_a_simulation_gives_its_errors(ask):
    """With two more ruined and two more not, 24 in 96 is 0.26 ± 2 √(0.26 * 0.74 / 100)."""
    flags, known = "--plays 2 --hands 9 --risk 25 --json", {"sessions": 96}
    known["bets_needed_range"] = [2, 3]
    assert json.loads(ask(flags))["simulated"] == known
    assert json.loads(ask(f"{flags} --bets 2"))["simulated"] == known | {
        "ruin_error": pytest.approx(0.0977, abs=1e-4)
    }
