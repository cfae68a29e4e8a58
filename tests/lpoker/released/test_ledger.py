import shutil
from collections import Counter
from dataclasses import FrozenInstanceError, replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lpoker.bidding import Bid
from lpoker.formats import File
from lpoker.formats.ledger_table import AnotherDeal, decode, encode
from lpoker.game import deal
from lpoker.house_rules import HouseRules
from lpoker.ledger import MOST_RESULTS, Result, balances, judge, settle
from lpoker.released.store import FullResult
from lpoker.store import Store
from tests.lpoker.fixtures import GAME, SAMPLES, books_in, entry_for, seated

RENAMED = GAME.renamed(["A", "B", "C"])
RESULTS = [judge(GAME, 1, 0, Bid(9, 1), 25), judge(GAME, 2, 1, Bid(9, 7), 100)]


@pytest.fixture
def store(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    return Store(tmp_path)


def test_losing_outright_to_nineteen_players_costs_4_75():
    assert balances([Result(1, 20, 0, Bid(30, 7), 12, 25)], 20) == [-475] + [25] * 19


@given(
    st.lists(st.tuples(st.integers(2, 20), st.integers(0, 19), st.booleans(), st.integers(25, 100)))
)
def test_balances_sum_to_zero_and_few_payments_settle_them(games):
    results = [Result(1, n, seat % n, Bid(1, 2), made, stake) for n, seat, made, stake in games]
    left = balances(results, 20)
    payments = settle(left)
    assert sum(left) == 0 and len(payments) < max(1, sum(map(bool, left)))
    for payer, payee, cents in payments:
        assert cents > 0
        left[payer] += cents
        left[payee] -= cents
    assert not any(left)


def test_the_ledger_survives_edit_add_and_convert(store):
    later = RENAMED.joined_by(["Late"], Random(2))
    store.update(store.load(), later)
    store.convert("1988")
    assert balances(store.ledger(later).results, 4) == [150, -225, 75, 0]


@pytest.mark.parametrize(
    ("column", "value"),
    [("game", 0), ("game", 3), ("bidder", -1), ("bidder", 3), ("total", 8), ("stake", 0)],
)
def test_an_impossible_result_is_not_used(store, tmp_path, column, value):
    wrong = RESULTS[0]._replace(**{column: value})
    (tmp_path / "LPOKERLG.DBF").write_bytes(encode(GAME, [wrong]))
    assert "impossible result in row 1" in store.ledger(GAME).warning


def test_the_results_are_changed_as_a_list(store, tmp_path):
    assert store.ledger(GAME) == (RESULTS, "")
    dearer = store.ledger(GAME).results[1]._replace(stake=50)
    assert store.change_ledger(GAME, lambda results: results[1:]).results == RESULTS[1:]
    assert store.change_ledger(GAME, lambda it: [dearer, RESULTS[0]]).results == [
        dearer,
        RESULTS[0],
    ]
    assert books_in(tmp_path).balances == {"José": 100, "  Ann Lee": -125, "007": 25}


def test_the_books_of_a_table_are_changed_with_replace(store, tmp_path):
    rules = HouseRules(sixes=True)
    store.change_books(GAME, lambda it: replace(it.seated(2, 0, 3), rules=rules, away={0}))
    books, _ = Store(tmp_path).books(GAME)
    assert (books.rules, books.seats(3), books.playing(3)) == (rules, [2, 0, 1], (2, 1))
    assert books.balances(RENAMED.names) == {"C": 75, "A": 150, "B": -225}
    assert books.debts(RENAMED.names) == [("B", "A", 150), ("B", "C", 75)]
    assert books.leader((0, 2), 3) == 2


def test_a_result_knows_who_sat_out(tmp_path):
    shutil.copytree(SAMPLES / "ledger-3", tmp_path, dirs_exist_ok=True)
    game = Store(tmp_path).load().game
    result = Store(tmp_path).ledger(game).results[-1]
    assert result.gains() == [100, 0, -100] and result.counts(game) == [0, 0, 0]


def test_a_table_of_any_version_is_decoded_for_its_own_deal(store, tmp_path):
    path = tmp_path / "LPOKERLG.DBF"
    store.change_ledger(GAME, lambda results: results)
    for data in (encode(GAME, RESULTS), path.read_bytes()):
        assert decode(File(path, data), GAME) == RESULTS
        with pytest.raises(AnotherDeal):
            decode(File(path, data), deal(["A", "B", "C"], 2, Random(1)))


def test_a_bid_that_is_met_exactly_is_made():
    assert [result.made for result in RESULTS] == [True, False]  # nine of nine, and eight


def test_the_first_ledgers_limit_is_still_told():
    assert MOST_RESULTS == 500


def test_an_empty_table_is_of_any_deal(tmp_path):
    assert decode(File(tmp_path / "LPOKERLG.DBF", encode(GAME, [])), GAME) == []


def test_a_result_covers_all_who_were_dealt_in_or_without_numbers_all_who_played():
    entry = entry_for(seated(GAME), GAME, 2, 0, (1, 7))._replace(playing=(0, 1))
    result = FullResult.of(entry)
    assert (result.gains(), result.counts(GAME)) == ([25, -25, 0], [3, 4, 0])
    assert FullResult.of(entry._replace(numbers=())).gains() == [25, -25]


def test_a_tables_books_cannot_be_assigned_to_and_seat_only_so_many(store):
    books, _ = store.books(GAME)
    assert books.seats(2) == [0, 1]
    with pytest.raises(FrozenInstanceError):
        books.deal = 2


def test_changing_the_list_keeps_who_sat_out_and_what_was_struck(tmp_path):
    shutil.copytree(SAMPLES / "ledger-3", tmp_path, dirs_exist_ok=True)
    before = Counter(books_in(tmp_path).results.values())
    Store(tmp_path).change_ledger(GAME, lambda results: results)
    assert Counter(books_in(tmp_path).results.values()) == before
