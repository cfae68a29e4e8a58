import re

from proker.saving import machines, saves
from proker.saving.history import history_file
from proker.solver.returns import expected_return
from proker.study.history import History, Tally
from shared.screen.colours import LIGHT_GREEN, YELLOW
from tests.proker.screens.watching import damage, said
from tests.scenes.proker.casino import BAR_TOP, FLOOR
from tests.scenes.proker.keys import menu

RIGHT, POOR = Tally(20, 20), Tally(20, 15, 1, 0.2)


def keep(folder, history):
    history_file(folder).update(lambda _: history)


def test_a_history_that_is_missing_or_empty_has_not_begun(play, tmp_path):
    assert said(play("proker", "i")).startswith("Your history begins")
    keep(tmp_path, History())
    assert said(play("proker", "i")).startswith("Your history begins")


def test_a_damaged_history_is_said_to_be(play, tmp_path):
    damage(tmp_path, "History.json")
    assert "History.json is damaged" in play("proker", "i").text


def test_a_long_trend_shows_its_latest_stretches(play, tmp_path):
    keep(tmp_path, History({"pair": RIGHT}, [POOR] * 100 + [RIGHT]))
    played = play("proker", "i")
    assert [played.style(20, column).bg for column in (76, 77)] == [YELLOW, LIGHT_GREEN]


def test_e_exports_the_history_and_another_key_closes_it(play, tmp_path):
    keep(tmp_path, History({"pair": POOR}, [POOR]))
    assert play("proker", "ie").line(21) == f"║{'Saved as Proker_Data/History.csv.':^78}║"
    assert "pair,20,15,1.00," in saves.data_file(tmp_path, "History.csv").read_text("utf-8")
    assert "Your History" not in play("proker", "i<Escape>").text


def test_a_return_says_when_it_is_before_risk(play):
    played = play("proker", "u3<Enter>" + menu("Table of Returns"))
    assert played.showed("Return 94.9961% before Risk.") and "Bet $5, before Risk" in played.text


def test_a_progressive_breaks_even_in_dollars_and_with_its_cash_back(play, tmp_path):
    machines.keep(tmp_path, BAR_TOP)
    text = play("proker", menu("Table of Returns"), "--machine", "Bar top").text
    dollars = re.search(r"Royal flush: a meter breaks even at \$([\d,.]+), with cash back", text)[1]
    cents = round(100 * float(dollars.replace(",", "")))
    below, at = (expected_return(BAR_TOP.with_meter(0, it).table) for it in (cents - 1, cents))
    assert below < 1 - BAR_TOP.cash_back <= at and "a coin" not in text
    assert "With cash back, the return is 97.8927%." in text


def test_super_times_pay_has_a_return_but_no_bankroll(play, tmp_path):
    machines.keep(tmp_path, FLOOR[1]._replace(super_times_pay=True))
    returns, bankroll = (
        play("proker", menu(it), "--machine", "By the lifts").text
        for it in ("Table of Returns", "Bankroll")
    )
    assert "its multipliers, the return is 99.82" in returns and "needs the odds" in bankroll
