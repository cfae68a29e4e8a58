from fractions import Fraction

import pytest

from proker.bankroll.advice import Advice
from proker.bankroll.forecast import Forecast, Lifetime, Plan, Session
from proker.bankroll.ruin import Risks, simulated
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from proker.words.phrase import Phrase

RISKS = [1, 0.5, 0.25, 0.06, 0.05, 0.045, 0.01, 0.0001, 0.00009]


def advice(sessions, french=False):
    def amount(bets, signed):
        return Phrase(*[f"{bets:{'+' * signed}} bets"] * 2)

    exact = Risks(*[[*RISKS, 0].__getitem__] * 3, len(RISKS))
    session = Session(None, simulated(RISKS, sessions) if sessions else exact)
    return Advice(Forecast(Plan(PayTable(JACKS), 10), 0, 0, Lifetime(0), session), french, amount)


@pytest.mark.parametrize(
    ("sessions", "bets", "said"),
    [
        (0, 2, "25.00%"),
        (0, 7, "0.01%"),
        (0, 8, "under 0.01%"),
        (2500, 1, "50.0% ± 2.0%"),
        (20_000, 9, "0.00% ± 0.03%"),  # a simulation never claims to be sure
    ],
)
def test_a_risk_is_said_as_finely_as_it_is_known(sessions, bets, said):
    sentence = advice(sessions).risk_with(bets, Phrase("that", "cela"))
    assert sentence == f"With that, the risk of running out is {said}."


@pytest.mark.parametrize(
    ("sessions", "percent", "said"),
    [
        (0, "5", "4 bets."),
        (2500, "5", "about 4 bets (from 4 bets to 6 bets)."),
        (400, "0.5", "more than 6 bets: the simulation is too coarse."),
    ],
)
def test_what_to_bring_has_the_range_that_a_simulation_leaves_open(sessions, percent, said):
    asked = advice(sessions)
    sentence = asked.bring(asked.forecast.session, Fraction(percent) / 100)
    assert sentence == f"For a risk of {percent}%, bring {said}"


def test_the_method_is_named():
    assert advice(0).method() == "Exact, for perfect play."
    assert advice(2500).method().startswith("The risk is simulated: 2,500 sessions, ")
    assert advice(2500, french=True).method().startswith("Le risque est simulé : 2 500 séances, ")
