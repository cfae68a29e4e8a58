import shutil
from pathlib import Path

import pytest
from dbfread import DBF

from lpoker.accounts.records import Opening
from lpoker.game import Damaged, fingerprint
from lpoker.store import Store
from lpoker.store.formats import File
from lpoker.store.formats.early_ledgers import EarlyLedger, books_from, decode
from shared.saving.saved_file import NewerVersion
from tests.lpoker.fixtures import GAME, SAMPLES, books_in, contents, enter, owed, table

# Each person's total, as the release that wrote the ledger had it.
RELEASED = {
    "dbase-1": {"José": 150, "  Ann Lee": -225, "007": 75},
    "ledger-2": {"007": 400, "José": -275, "Zed": -125},
    "ledger-2-carried": {"Al": -150, "Bea": 100, "Cal": 50},
    "ledger-2-more": {"Al": -150, "Bea": 150},
    "after-1988-begin": {"Al": -500, "Cal": 500, "Seat 1 of table 1": 50, "Seat 2 of table 1": -50},
}


@pytest.mark.parametrize("sample", RELEASED)
def test_a_released_ledger_comes_in_whole_and_is_kept(tmp_path, sample, season):
    shutil.copytree(SAMPLES / sample, tmp_path, dirs_exist_ok=True)
    before, opened = contents(tmp_path), books_in(tmp_path)
    assert {evening["date"] for evening in season()["evenings"]} == {None}
    assert contents(tmp_path) == before
    assert "kept as LPOKERLG.OLD" in Store(tmp_path).book(lambda _: [])[1]
    for books in (opened, books_in(tmp_path)):
        assert (owed(books), len(books.results)) == (RELEASED[sample], 2)
    after = contents(tmp_path)
    assert set(before.values()) < set(after.values()) and "LPOKERLG.BAK" not in after
    assert {row["VERSION"] for row in DBF(tmp_path / "LPOKERLG.DBF")} == {4}


def test_version_2_keeps_its_table(tmp_path):
    shutil.copytree(SAMPLES / "ledger-2", tmp_path, dirs_exist_ok=True)
    books = books_in(tmp_path)
    assert (books.table.deal, *books.table.seating[1:]) == (2, (2, 0, 1), {1})
    assert books.settings.rules == (True, True, ((3, 2),))


@pytest.mark.parametrize(
    ("sample", "balances"),
    [("after-1988-begin", {"Al": -500, "Cal": 500}), ("ledger-2-more", {"Al": -150, "Bea": 150})],
)
def test_the_way_back_is_to_rename_the_two_game_files(tmp_path, sample, balances):
    shutil.copytree(SAMPLES / sample, tmp_path, dirs_exist_ok=True)
    for name in ("LPOKER", "LPOKERNO"):
        (tmp_path / f"{name}.BAK").replace(tmp_path / f"{name}.DBF")
    books = books_in(tmp_path)
    assert {name: books.balances[name] for name in books.names} == balances


def test_a_backup_that_is_a_copy_does_not_count_twice(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    shutil.copy(tmp_path / "LPOKERLG.DBF", tmp_path / "LPOKERLG.BAK")
    assert len(books_in(tmp_path).results) == 2


def test_debts_that_were_left_in_the_backup_alone_are_found(tmp_path):
    shutil.copytree(SAMPLES / "after-1988-begin", tmp_path, dirs_exist_ok=True)
    (tmp_path / "LPOKERLG.DBF").replace(tmp_path / "LPOKERLG.BAK")
    assert enter(Store(tmp_path), 1, 0, (16, 1)).balances == {"Al": -525, "Di": 25, "Cal": 500}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"RESULT", b"OTHER ", "impossible"),
        (b"TABLE ", b"OWED  ", "row"),
        (b"3 1 2a", b"3 3 2a", "row 1"),
        (b"66600000", b"66000000", "row 4"),  # its total is then wrong
        (b"98765432", b"98765423", "row 5"),  # the same total, but never dealt
        (b"100RESULT", b"  0RESULT", "row 4"),
        (b"100RESULT", b"1.5RESULT", "row 4"),
    ],
)
def test_a_spoilt_version_2_ledger_is_not_used(tmp_path, command, old, new, cause):
    shutil.copytree(SAMPLES / "ledger-2", tmp_path, dirs_exist_ok=True)
    (tmp_path / "LPOKERLG.DBF").write_bytes(contents(tmp_path)["LPOKERLG.DBF"].replace(old, new))
    status, _, errors = command("lpoker", "ledger")
    assert status == 1 and cause in errors


def test_a_backup_of_another_deal_with_debts_and_no_results_is_no_copy():
    debts = [Opening(0, "Al", -500), Opening(0, "Cal", 500)]
    backup = EarlyLedger(None, 2, fingerprints={1: ("OLD", 2)}, openings=debts)
    latest = EarlyLedger(None, 2, fingerprints={1: ("NEW", 2)})
    assert owed(books_from(latest, backup)) == {"Al": -500, "Cal": 500}


def rows_of(sample):
    old = DBF(SAMPLES / sample / "LPOKERLG.DBF", raw=True)
    return [{name: it.decode("cp437").strip() for name, it in row.items()} for row in old]


FIRST, SECOND = rows_of("dbase-1"), rows_of("ledger-2")
TABLE, OWED, OWES, RESULT, _ = SECOND


def decoded(*rows, like=None):
    columns = [(name, "C", 40) for name in like or rows[0]]
    data = table(columns, [(" ", *row.values()) for row in rows])
    return decode(File(Path("LPOKERLG.DBF"), data), [GAME])


def test_a_version_2_ledger_may_have_been_sorted():
    ledger = decoded(RESULT, OWES, TABLE, OWED)
    assert ledger == decoded(TABLE, RESULT, OWES, OWED) and len(ledger.entries) == 1


def test_a_version_1_ledger_may_be_empty_or_have_a_latecomer():
    assert decoded(like=FIRST[0]) is None
    before = FIRST[0] | {"PLAYERS": "2", "DEAL": fingerprint(GAME, 2), "TOTAL": "1"}
    assert [it.playing for it in decoded(before, FIRST[1]).entries] == [(0, 1), (0, 1, 2)]


def test_one_player_may_sit_alone_and_be_owed_nothing():
    alone = {"PLAYERS": "1", "DEAL": fingerprint(GAME, 1), "SEATS": "", "CENTS": "0"}
    assert books_from(decoded(TABLE | alone, OWED | alone), None).balances["José"] == 0


def test_an_early_ledger_has_a_thousand_rows_at_most():
    assert len(decoded(*[FIRST[0]] * 1000).entries) == 1000
    with pytest.raises(Damaged, match="more than 1,000 rows"):
        decoded(*[FIRST[0]] * 1001)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"VERSION": "1"}], "not a ledger: it has no DEAL column"),
        ([FIRST[0], FIRST[1] | {"DEAL": "X00000000"}], "row 2"),
        ([FIRST[0], FIRST[1] | {"VERSION": "0"}], "row 2"),
        ([TABLE, OWED], "lost or gained a row"),
        ([OWED, OWES], "lost or gained a row"),
        ([TABLE | {"DEALNO": "10000"}], "row 1"),
        ([TABLE | {"SEATS": "1 2 4"}], "row 1"),
        ([TABLE, RESULT | {"SEATS": "3 4", "NUMBERS": ""}], "row 2"),
        ([TABLE, RESULT | {"NUMBERS": RESULT["NUMBERS"] + " 12345678"}], "row 2"),
    ],
)
def test_rows_that_do_not_belong_together_are_refused(rows, cause):
    with pytest.raises(Damaged, match=cause):
        decoded(*rows)


@pytest.mark.parametrize("row", [FIRST[0] | {"VERSION": "2"}, TABLE | {"VERSION": "3"}])
def test_a_version_without_its_columns_is_taken_for_a_newer_one(row):
    with pytest.raises(NewerVersion):
        decoded(row)


def test_a_debt_that_was_carried_twice_for_somebody_absent_counts_once():
    latest = decoded(TABLE | {"DEALNO": "1"}, OWED, OWES)
    backup = EarlyLedger(None, 2, fingerprints={1: ("OLD", 2)}, openings=latest.openings)
    books = books_from(latest, backup)
    assert books.balances["Zed"] == -125


def test_a_backup_ledger_may_be_of_the_deal_in_play(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "LPOKERLG.DBF").replace(tmp_path / "LPOKERLG.BAK")
    shutil.copy(SAMPLES / "ledger-2-more" / "LPOKER.DBF", tmp_path / "LPOKER.BAK")
    results = books_in(tmp_path).results.values()
    assert [it.numbers for it in results] == [GAME.numbers_in(1), GAME.numbers_in(2)]
