import os
import shutil
import subprocess
from datetime import date

import pytest
from dbfread import DBF

from lpoker.accounts.records import Seating
from lpoker.bidding import Bid
from lpoker.store import Store, ledger_file
from lpoker.store.formats import File, books_table
from shared.errors import FileProblem
from tests.lpoker.fixtures import (
    GAME,
    SAMPLES,
    books_in,
    contents,
    owed,
    pay,
    resave,
    seated,
    store_at,
)

BALANCES = {"007": -25, "José": 180, "  Ann Lee": -30, "Joe": -260, "Zed": 75, "Zoe": 60}


@pytest.fixture(autouse=True)
def path(tmp_path):
    shutil.copytree(SAMPLES / "ledger-3", tmp_path, dirs_exist_ok=True)
    return tmp_path / "LPOKERLG.DBF"


def test_a_sample_with_every_kind_of_row_opens(path, tmp_path):
    assert {row["KIND"] for row in DBF(path)} == {
        *("DEAL", "NAME", "TABLE", "RESULT", "CORRECT", "STRUCK"),
        *("UNDO", "PAYMENT", "CARRY", "MERGE", "SEASON"),
    }
    books = books_in(tmp_path)
    assert (books.balances, len(books.closings)) == (BALANCES, 1)
    assert books.table.seating[1:] == ((2, 0, 1), {1})
    assert books.settings == (25, 2, (True, True, ((3, 2),)), "", "$")


def test_the_first_save_writes_version_4_and_keeps_the_old_file(path, tmp_path):
    old, before = path.read_bytes(), books_in(tmp_path)
    Store(tmp_path).book(lambda _: [])
    assert {row["VERSION"] for row in DBF(path)} == {4} and books_in(tmp_path).lines == before.lines
    assert contents(tmp_path)["LPOKERLG.OLD"] == old


def test_a_sample_of_version_4_opens(path, tmp_path):
    shutil.copytree(SAMPLES / "ledger-4", tmp_path, dirs_exist_ok=True)
    new = {"CLUB", "PAST", "HANDOVER", "DEBT", "WRITEOFF", "VOID"}
    assert {row["KIND"] for row in DBF(path)} > new
    books = books_in(tmp_path)
    assert owed(books) == BALANCES | {"007": -525, "Zed": 375, "José": 355, "Bea": 25}
    assert books.settings[3:] == ("lp:Hall", "£") and books.names[2] == "Bea"


def test_a_save_adds_rows_that_other_readers_open_and_changes_none(path, tmp_path, tool):
    Store(tmp_path).book(lambda _: [])
    before = list(DBF(path))
    pay(store_at(tmp_path, "2026-04-03 21:05"), "  Ann Lee", "José", 10)
    *rows, last = DBF(path)
    wanted = {"DATE": date(2026, 4, 3), "TIME": "21:05", "NAME": "  Ann Lee", "OTHER": "José"}
    assert rows == before
    assert last == last | wanted | {"KIND": "PAYMENT", "CENTS": 10, "LINE": len(before) + 1}
    dump = subprocess.check_output([tool("dbfdump"), path]).decode("cp437").splitlines()
    assert len(dump) == len(before) + 2 and "PAYMENT" in dump[-1]


def test_a_ledger_that_was_sorted_and_saved_again_is_the_same(path, tmp_path):
    resave(path, lambda rows: rows.sort(key=lambda row: row["KIND"]))
    assert books_in(tmp_path).balances == BALANCES
    pay(Store(tmp_path), "007", "José", 50)
    assert books_in(tmp_path).balances == BALANCES | {"007": 25, "José": 130}


def test_a_hosts_own_column_is_kept(path, tmp_path):
    resave(path, lambda rows: [row | {"NOTE": "cash"} for row in rows])
    noted = path.read_bytes()
    pay(Store(tmp_path), "007", "José", 50)
    assert contents(tmp_path)["LPOKERLG.OLD"] == noted


def test_another_copys_save_is_seen(tmp_path):
    first = Store(tmp_path)
    pay(first, "007", "José", 50)
    pay(Store(tmp_path), "007", "José", 25)
    assert pay(first, "007", "José", 5).balances["007"] == 55


@pytest.mark.parametrize(
    ("kind", "column", "value"),
    [
        *[("RESULT", "TOTAL", "9"), ("RESULT", "SEAT", "5"), ("RESULT", "TABLENO", "2")],
        *[("RESULT", "DEALNO", "2"), ("RESULT", "SEATS", "1 1"), ("RESULT", "NUMBERS", "123")],
        *[("RESULT", "DATE", "March"), ("RESULT", "KIND", "GIFT"), ("CORRECT", "REF", "1")],
        *[("CORRECT", "REF", ""), ("UNDO", "REF", "1"), ("PAYMENT", "CENTS", "0")],
        *[("PAYMENT", "OTHERSEAT", "21"), ("NAME", "NAME", "\x1b[2J"), ("NAME", "SEAT", "2")],
        *[("DEAL", "TABLENO", "x"), ("DEAL", "DEALNO", "2"), ("TABLE", "SEATS", "4b")],
        *[("SEASON", "REF", "2"), ("MERGE", "OTHER", "")],
    ],
)
def test_an_impossible_row_is_named_with_its_column(path, command, kind, column, value):
    line = next(row["LINE"] for row in DBF(path) if row["KIND"] == kind)
    resave(path, lambda rows: rows[line - 1].update({column: value}))
    status, out, _ = command("lpoker", "check")
    assert status == 1 and out.startswith(f"LINE {line}: ") and column[-4:] in out.splitlines()[0]


def test_a_newer_ledger_is_left_alone(path, command):
    resave(path, lambda rows: rows[-1].update(VERSION="5"))
    assert "newer version" in command("lpoker", "pay", "007", "José", "1")[2]


def test_full_books_refuse_an_entry_and_still_allow_a_deal(path, tmp_path, monkeypatch):
    limit = len(books_in(tmp_path).lines) + 1
    for module in (ledger_file, books_table):
        monkeypatch.setattr(module, "MOST_LINES", limit)
    pay(Store(tmp_path), "007", "José", 50)
    full = path.read_bytes()
    with pytest.raises(FileProblem, match=f"full at {limit} rows"):
        pay(Store(tmp_path), "007", "José", 50)
    assert "needs attention" in Store(tmp_path).begin(GAME, "dbase") and path.read_bytes() == full
    monkeypatch.setattr(books_table, "MOST_LINES", limit - 1)
    with pytest.raises(FileProblem, match=f"more than {limit - 1} rows"):
        books_in(tmp_path)


def changed(path, line, **cells):
    """The sample's books, with these cells on that line."""
    resave(path, lambda rows: rows[line - 1].update(cells))
    return books_in(path.parent)


@pytest.mark.parametrize(
    ("line", "cells", "field", "value"),
    [
        (1, {"PLAYERS": "1"}, "players", 1),
        (2, {"NAME": "J"}, "name", "J"),
        (2, {"NAME": "J" * 25}, "name", "J" * 25),
        (7, {"CENTS": "1"}, "cents", 1),
        (7, {"CENTS": "9" * 15}, "cents", 999_999_999_999_999),
        (7, {"KIND": "OWED", "CENTS": "0"}, "cents", 0),
        (24, {"STAKE": "1"}, "stake", 1),
        (24, {"BIDDIGIT": "0", "TOTAL": "7"}, "bid", Bid(16, 0)),
    ],
)
def test_a_cell_may_be_at_the_end_of_its_range(path, line, cells, field, value):
    assert getattr(changed(path, line, **cells).lines[line - 1].record, field) == value


@pytest.mark.parametrize(
    ("line", "cells", "cause"),
    [
        (7, {"CENTS": "1" + "0" * 15}, "LINE 7: CENTS"),
        (7, {"KIND": "OWED"}, "OWES and OWED rows do not match"),
        (24, {"BIDDIGIT": "10"}, "LINE 24"),
        (24, {"NUMBERS": "77712345 17171717"}, "LINE 24"),
    ],
)
def test_a_cell_may_not_be_past_it(path, line, cells, cause):
    with pytest.raises(FileProblem, match=cause):
        changed(path, line, **cells)


def test_a_time_zone_that_another_tool_added_is_dropped(path):
    books = changed(path, 6, DATE="20260306", TIME="20:00+01:00")
    assert str(books.lines[5].when) == "2026-03-06 20:00:00"


def test_a_column_that_has_gone_is_named_with_its_column(path, tmp_path):
    resave(path, lambda rows: [{k: it for k, it in row.items() if k != "TIME"} for row in rows])
    with pytest.raises(FileProblem, match="not a ledger: it has no TIME column"):
        books_in(tmp_path)


def test_all_who_are_away_are_saved_though_no_seat_has_moved(path):
    books = seated(GAME).after([Seating(1, away=frozenset({0, 2}))])
    table = books_table.books_from(books_table.rows_in(File(path, books_table.encode(books))))[
        0
    ].table
    assert (table.seats, table.playing) == ([0, 1, 2], (1,))


def test_the_books_hold_30_000_rows_and_16_000_000_bytes(path, tmp_path):
    assert "full at 30,000 rows" in str(ledger_file.Full())
    os.truncate(path, 16_000_001)
    with pytest.raises(FileProblem, match="too large"):
        Store(tmp_path).open_books()
