from datetime import datetime

import pytest

from lpoker.accounts.debts import Debt
from lpoker.accounts.records import Opening
from lpoker.accounts.statement import (
    as_rows,
    payment_lines,
    receipt,
    result_lines,
    short_names,
    text_cell,
)
from tests.lpoker.fixtures import GAME, entry_for, seated


def test_long_names_are_told_apart():
    names = ["Bartholomew Smith", "Bartholomew Jones", "Christopher1", "Christopher2", "Al"]
    assert short_names(names, 10) == ["B.Smith", "B.Jones", "Christo#3", "Christo#4", "Al"]


@pytest.mark.parametrize(
    "name", ["=Ann", "+1", "-", "@Al", "007", " Al", "true", "May 5", "SEPT-1"]
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert text_cell(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "Émile", "P1", "May", "Trueman"])
def test_other_names_are_left_alone(name):
    assert text_cell(name) == name


def test_a_name_that_looks_like_a_numbered_one_is_told_apart_too():
    names = ["Christopher1", "Christopher2", "Christo#1"]
    assert short_names(names, 10) == ["Christo#1", "Christo#2", "Christo#3"]


@pytest.fixture
def books():
    """007 still owes José from an earlier table. At this one, the second result is struck out."""
    books = seated(GAME, GAME).after([Opening(1, "007", -300), Opening(1, "José", 300)])
    made = entry_for(books, GAME, 1, 0, (9, 1))
    books = books.after([made], datetime(2026, 3, 6))
    return books.after([made._replace(is_struck=True)], datetime(2026, 3, 13))


def test_the_results_on_paper(books):
    assert result_lines(books) == [
        "GAME   BIDDER                    BID         FOUND  PLAYERS    FOR BIDDER",
        "1      José                      9 x aces        9        3        +$0.50",
        "1      José                      9 x aces        9        3    struck out",
    ]


def test_earlier_debts_are_listed_and_paid_apart(books):
    assert payment_lines(books) == [
        "Ann Lee pays José $0.25",
        "007 pays José $0.25",
        "From earlier deals:",
        "007 pays José $3.00",
    ]
    debt = Debt("007", "José", 300, is_left_behind=True)
    assert receipt(books, debt) == "Recorded: 007 paid José $3.00."


def test_each_row_for_a_spreadsheet_has_its_kind_and_its_own_day(books):
    assert [(row[0], row[-1]) for row in as_rows(books)[1:]] == [
        ("result", "2026-03-06"),
        ("struck", "2026-03-13"),
        *[("balance", "")] * 3,
        *[("payment", "")] * 2,
        ("left behind", ""),
    ]
