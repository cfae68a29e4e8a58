import re
import subprocess

import pytest

from lpoker.store import Store
from tests.lpoker.fixtures import books_in, club, contents, pay
from tests.lpoker.screens.test_referee import ONE_RESULT
from tests.lpoker.test_sheets import greyscale


def test_the_settlement_on_paper_and_as_a_code(play, saved, tmp_path, tool):
    screen = play("lpoker", f"{ONE_RESULT} lsp#")
    assert re.search(rb"007 pays Jos. \$0.25\r\n\f", contents(tmp_path)["LPOKER.PRN"])
    (tmp_path / "code.pgm").write_bytes(greyscale(screen.rows[:24], None))
    text = subprocess.check_output([tool("zbarimg"), "-q", "--raw", tmp_path / "code.pgm"])
    assert text.decode().splitlines() == ["Ann Lee pays José $0.25", "007 pays José $0.25"]


@pytest.mark.parametrize(
    ("keys", "owed"),
    [
        ("<Enter><Enter>", [25, 0, -25]),
        ("<Down><Enter>.10<Enter>", [40, -25, -15]),
        ("<Enter><Escape>", [50, -25, -25]),
        ("ay", [0, 0, 0]),
        ("an", [50, -25, -25]),
        ("o<End><Enter>an<Enter><Enter>1<Enter>", [50, -125, 75]),
        ("<Enter><Enter>uy", [50, -25, -25]),
        ("ay<End><Enter>y", [25, -25, 0]),
    ],
)
def test_payments_are_recorded_and_undone(play, saved, ledger, season, keys, owed):
    play("lpoker", f"{ONE_RESULT} ls{keys}")
    assert list(ledger()["balances"].values()) == owed and season()["standings"]["José"] == 50


def test_earlier_debts_are_paid_apart_or_carried(play, tmp_path):
    club(tmp_path)
    left = books_in(tmp_path).left_behind
    play("lpoker", "r ls ay")
    assert books_in(tmp_path).left_behind == left
    play("lpoker", "r ls<Enter>1<Enter>b")
    books = books_in(tmp_path)
    left |= {"Ann": left["Ann"] + 100, "Cy Young": left["Cy Young"] - 100}
    assert (books.left_behind, books.balances) == ({}, left | {"Flo": 0})


def test_a_debt_is_not_paid_twice_by_two_copies(play, saved, tmp_path):
    def keys(_):
        yield f"{ONE_RESULT} ls<Enter>"
        pay(Store(tmp_path), "  Ann Lee", "José", 25)
        yield "<Enter>"

    assert "Another copy" in play("lpoker", keys).text and len(books_in(tmp_path).payments) == 1


def test_long_names_that_differ_at_the_end_are_told_apart(play):
    names = "".join(f"Bartholomew<Space>Fitzwilliam<Space>{it}<Enter>" for it in "JK")
    line = play("lpoker", f"b2<Enter>1<Enter>y{names} f161<Enter><Escape> ls").line(3)
    assert "B.F.J pays" in line and "to B.F.K" in line
