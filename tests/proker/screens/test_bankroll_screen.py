from fractions import Fraction
from functools import partial

import pytest

from proker.bankroll.forecast import Forecast, Lifetime, Session
from proker.bankroll.ruin import Risks
from proker.bankroll.spread import Spread
from proker.poker.game import Game
from proker.poker.pay_table import PayTable
from proker.poker.rules import GameRules
from proker.poker.variants import GAMES
from proker.screens.casino import bankroll
from proker.screens.casino.bankroll import show_bankroll
from proker.words.bankroll import TOO_WIDE
from proker.words.phrase import Complaint
from tests.proker.screens.watching import pad

BOXES = {"H": (3, 16), "D": (3, 42), "L": (3, 68), "B": (4, 16), "R": (4, 42), "C": (4, 68)}


def figure(screen, letter):
    row, column = BOXES[letter]
    return screen.line(row)[column - 1 : column + 9].strip()


def arrow(letter, way):
    row, column = BOXES[letter]
    return row, column + {"◄": -1, "►": 10}[way]


@pytest.fixture
def planned(alone, monkeypatch):
    """Only the figures are drawn: the forecast comes at once, and has no session."""

    def forecast(plan):
        yield from ()
        return Forecast(plan, 0, 1, Lifetime(0), None)

    monkeypatch.setattr(bankroll, "forecast", forecast)
    return partial(alone, show_bankroll)


@pytest.fixture
def answered(alone, monkeypatch):
    """The results are evenly spread, and a bankroll of five bets is safe."""

    def answered(bet, keys="", results=range(30), average=0):
        def forecast(plan):
            at_most = [(n + 1) / len(results) for n in range(len(results))]
            risks = Risks(*[lambda bets: max(0, 5 - bets) / 5] * 3, deepest=5)
            session = Session(Spread(results[0], at_most.__getitem__, len(at_most)), risks)
            yield from ()
            return Forecast(plan, average / plan.hands, 1, Lifetime(0), session)

        monkeypatch.setattr(bankroll, "forecast", forecast)
        return alone(show_bankroll, keys, game=Game(GameRules(), seed=1, bet=Fraction(bet)))

    return answered


@pytest.mark.parametrize(
    ("letter", "figures"),
    [
        ("H", "100 250 500 1,000 2,500 5,000 10,000 25,000"),
        ("D", "$0.05 $0.25 $0.50 $1 $1.25 $2.50 $5 $10 $25 $100"),
        ("B", "$50 $100 $250 $500 $1,000 $1,500 $2,500 $5,000 $10,000 $25,000"),
        ("R", "0.1% 1% 2% 5% 10% 25% 50%"),
        ("C", "0% 0.1% 0.25% 0.5% 0.75% 1% 2%"),
    ],
)
def test_the_arrows_step_through_round_figures_and_go_at_the_ends(planned, letter, figures):
    seen = []

    def keys(console):
        for way in "◄►":
            seen[:] = [figure(console, letter)]
            row, column = arrow(letter, way)
            while console.line(row)[column - 1] == way and len(seen) < 20:
                yield f"<Click:{row},{column}>"
                seen.append(figure(console, letter))

    screen = planned(keys)
    assert seen == figures.split() and screen.screen.key_at(*arrow(letter, "►")) is None
    assert screen.screen.focus == BOXES[letter]


@pytest.mark.parametrize(("letter", "typed", "less"), [("C", "1", "0.75%"), ("R", "5", "2%")])
def test_an_arrow_leaves_a_round_figure_that_was_typed(planned, letter, typed, less):
    row, column = arrow(letter, "◄")
    assert figure(planned(f"{letter}{typed}<Enter><Click:{row},{column}>"), letter) == less


def test_the_bankroll_is_at_first_the_money_and_the_credit(planned):
    assert figure(planned("", game=Game(GameRules(credit=900), seed=1, money=70)), "B") == "$970"


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ("", "A red letter lets you type that figure."),
        ("h", "Type it, and Return. Esc leaves it."),
        ("h0<Enter>", "Hands: type a whole number from 1 to 100000."),
        ("d100000.01<Enter>", "Bet must be a sum from $0.01 to $100,000."),
    ],
)
def test_the_note_says_what_may_be_typed(planned, keys, note):
    assert planned(keys).line(5) == f"║ {note:^76} ║"


def test_a_key_does_not_wait_for_the_answer(alone, monkeypatch):
    monkeypatch.setattr(bankroll, "forecast", lambda _: iter([0] * 5))
    assert figure(alone(show_bankroll, "<Right>", patience=0), "H") == "2,500"


def test_pays_that_are_too_large_to_work_out_are_refused_in_words(alone, monkeypatch):
    def forecast(_):
        yield 0
        raise Complaint(TOO_WIDE)

    monkeypatch.setattr(bankroll, "forecast", forecast)
    assert alone(show_bankroll).said(7) == TOO_WIDE.english


@pytest.mark.parametrize(("average", "said"), [(-19.75, "-$19.75"), (-20.75, "-$21")])
def test_only_small_results_have_cents(answered, average, said):
    assert f"The average is {said}, " in answered(1, average=average).said(9)


@pytest.mark.parametrize(
    ("bet", "scale"),
    [
        ("9.99", "$0 $99.90 $200 $300"),
        ("10.07", "$0 $101 $201 $302"),
        ("10000", "$0 $100k $200k $300k"),
        ("100000", "$0 $1,000k $2,000k $3,000k"),
    ],
)
def test_the_scale_drops_cents_from_100_and_counts_thousands_from_100_000(answered, bet, scale):
    assert answered(bet).said(21).split()[:4] == scale.split()


@pytest.mark.parametrize(("bets", "columns"), [(29, [38]), (30, [])])
def test_the_players_bankroll_is_marked_only_under_a_bar(answered, bets, columns):
    axis = answered(1, f"b{bets}<Enter>").line(20)
    assert [column for column, it in enumerate(axis, 1) if it == "▲"] == columns


@pytest.mark.parametrize(
    ("results", "scale"),
    [
        (range(30), "$0 +$10 +$20 +$30"),
        (range(100, 130), "+$100 +$110 +$120 +$130"),
        (range(32), "$0 +$20 +$40 +$60"),  # the 95th percentile, $30, would need a 31st bar
    ],
)
def test_the_results_are_plotted_on_the_finest_scale_that_holds_them(answered, results, scale):
    assert answered(1, results=results).said(21).split()[4:] == scale.split()


def test_the_focus_stays_on_the_figure_that_was_typed(planned):
    assert planned("r3<Enter>").screen.focus == BOXES["R"]


def test_a_figure_is_typed_by_mouse(planned):
    def keys(console):
        yield from (pad(console, it) for it in [*"B37.5", "<Enter>"])

    assert figure(planned(keys), "B") == "$37.50"


def test_the_figures_that_were_set_are_there_next_time_for_that_table(planned, alone):
    def twice(app):
        show_bankroll(app)
        app.game = Game(then, seed=1)
        show_bankroll(app)

    keys, then = "h250<Enter><Up><Escape>", GameRules()
    assert figure(alone(twice, keys), "H") == "250"
    then = GameRules(PayTable(GAMES["deuces"]))
    assert figure(alone(twice, keys), "H") == "1,000"
