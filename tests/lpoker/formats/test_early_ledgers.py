import shutil

import pytest
from dbfread import DBF

from lpoker.accounts.records import Opening
from lpoker.formats.early_ledgers import EarlyLedger, books_from
from lpoker.store import Store
from tests.lpoker.fixtures import SAMPLES, books_in, contents, enter

# As 457c1af prints them, then what it had no way to show: the debts of its backup.
RELEASED = {
    "dbase-1": ({"José": 150, "  Ann Lee": -225, "007": 75}, {}, 2),
    "ledger-2": ({"007": 400, "José": -275, "  Ann Lee": 0, "Zed": -125}, {}, 2),
    "ledger-2-carried": ({"AL": -150, "Bea": 100, "Cal": 50}, {}, 2),
    "ledger-2-more": ({"Al": -150, "Bea": 150}, {}, 2),
    "after-1988-begin": (
        {"Al": 0, "Di": 0},
        {"Al": -500, "Cal": 500, "Seat 1 of table 1": 50, "Seat 2 of table 1": -50},
        2,
    ),
}


@pytest.mark.parametrize("sample", RELEASED)
def test_a_released_ledger_comes_in_whole_and_is_kept(tmp_path, sample, season):
    shutil.copytree(SAMPLES / sample, tmp_path, dirs_exist_ok=True)
    before, opened = contents(tmp_path), books_in(tmp_path)
    assert {evening["date"] for evening in season()["evenings"]} == {None}
    assert contents(tmp_path) == before
    assert "kept as LPOKERLG.OLD" in Store(tmp_path).book(lambda _: [])[1]
    for books in (opened, books_in(tmp_path)):
        assert (books.balances, books.left_behind, len(books.results)) == RELEASED[sample]
    after = contents(tmp_path)
    assert set(before.values()) < set(after.values()) and "LPOKERLG.BAK" not in after
    assert {row["VERSION"] for row in DBF(tmp_path / "LPOKERLG.DBF")} == {3}


def test_version_2_keeps_its_table(tmp_path):
    shutil.copytree(SAMPLES / "ledger-2", tmp_path, dirs_exist_ok=True)
    table = books_in(tmp_path).table
    assert (table.deal, *table.seating[1:]) == (2, (2, 0, 1), {1}, (True, True, ((3, 2),)))


@pytest.mark.parametrize(
    ("sample", "balances"),
    [("after-1988-begin", {"Al": -500, "Cal": 500}), ("ledger-2-more", {"Al": -150, "Bea": 150})],
)
def test_the_way_back_is_to_rename_the_two_game_files(tmp_path, sample, balances):
    shutil.copytree(SAMPLES / sample, tmp_path, dirs_exist_ok=True)
    for name in ("LPOKER", "LPOKERNO"):
        (tmp_path / f"{name}.BAK").replace(tmp_path / f"{name}.DBF")
    assert books_in(tmp_path).balances == balances


def test_a_backup_that_is_a_copy_does_not_count_twice(tmp_path):
    shutil.copytree(SAMPLES / "dbase-1", tmp_path, dirs_exist_ok=True)
    shutil.copy(tmp_path / "LPOKERLG.DBF", tmp_path / "LPOKERLG.BAK")
    assert len(books_in(tmp_path).results) == 2


def test_debts_that_were_left_in_the_backup_alone_are_found(tmp_path):
    shutil.copytree(SAMPLES / "after-1988-begin", tmp_path, dirs_exist_ok=True)
    (tmp_path / "LPOKERLG.DBF").replace(tmp_path / "LPOKERLG.BAK")
    assert enter(Store(tmp_path), 1, 0, (16, 1)).left_behind == {"Al": -500, "Cal": 500}


def test_a_result_without_its_numbers_can_only_be_struck_out(tmp_path, play):
    shutil.copytree(SAMPLES / "after-1988-begin", tmp_path, dirs_exist_ok=True)
    assert "only be struck out" in play("lpoker", "w<Tab><Home><Enter>c").line(24)
    assert "struck out" in play("lpoker", "w<Tab><Home><Enter>x").line(4)
    assert books_in(tmp_path).left_behind == {"Al": -500, "Cal": 500}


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
    assert books_from(latest, backup).left_behind == {"Al": -500, "Cal": 500}
