from random import Random

import pytest

from lpoker.accounts.debts import Debt, debt_paid_by, parse_payment, payment_of, settle
from lpoker.accounts.records import Opening
from lpoker.game import deal
from tests.lpoker.fixtures import GAME, seated

LATER = [deal(["Al", "Bea"], 1, Random(seed)) for seed in (1, 2)]


def owing(table, payer, payee, cents):
    return [Opening(table, payer, -cents), Opening(table, payee, cents)]


def test_debts_that_match_are_settled_first_and_then_the_largest():
    assert settle([0, 1, -1, 7, -3, -4]) == [(2, 1, 1), (5, 3, 4), (4, 3, 3)]


@pytest.mark.parametrize(
    ("earlier", "here", "payee", "cents", "is_left_behind"),
    [
        (500, 100, "Bea", 100, False),
        (500, 100, "Bea", 101, True),
        (1, 0, "Bea", 1, True),
        (500, 0, "Zed", 100, False),
    ],
)
def test_a_payment_is_this_tables_unless_it_fits_an_earlier_debt_better(
    earlier, here, payee, cents, is_left_behind
):
    books = seated(*LATER).after(owing(1, "Al", "Bea", earlier) + owing(2, "Al", "Bea", here))
    assert debt_paid_by(books, "Al", payee, cents).is_left_behind == is_left_behind


def test_an_earlier_debt_is_paid_at_the_last_table_where_the_payer_sat():
    books = seated(GAME, *LATER).after(owing(1, "007", "José", 500))
    assert payment_of(books, Debt("007", "José", 500)).table == 3
    books = books.after([payment_of(books, debt_paid_by(books, "007", "José", 500))])
    back = books.after(books.catching_up_with(GAME))
    assert (back.balances, back.left_behind) == (dict.fromkeys(GAME.names, 0), {})


def test_a_payment_is_from_a_cent_to_a_billion_dollars():
    assert [parse_payment(it) for it in ("0.01", "1000000000")] == [1, 100_000_000_000]
