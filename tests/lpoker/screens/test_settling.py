import re
import subprocess

import pytest

from lpoker.store import Store
from tests.lpoker.fixtures import books_in, club, contents, pay
from tests.lpoker.screens.tables import NAMES, evening, notice, seat, words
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


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("ay", "Recorded: 2 payments."),
        ("<Enter><Enter>", "Recorded: Ann Lee paid José $0.25."),
        ("ayuy", "The payment is undone."),
        ("uy", "Game 1 is undone."),
        ("uyu", "There is nothing to undo."),
        ("b", "S Ledger  P Print  F2/# QR code  U Undo the last  Esc Back"),
    ],
)
def test_each_change_says_what_it_was(play, saved, keys, told):
    assert notice(play("lpoker", f"{ONE_RESULT} ls{keys}")).startswith(told)


def test_enter_undoes_the_payment_under_the_bar(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} ls<Enter>.10<Enter><End><Enter>")
    assert notice(screen) == "Undo: Ann Lee paid José $0.10 (Y/N) ?"


def test_nobody_owes_anything_stands_above_the_payments(play, saved):
    assert words(play("lpoker", f"{ONE_RESULT} lsay"), 2) == "Nobody owes anything."


def test_earlier_debts_are_called_so_and_only_b_carries_them(play, tmp_path):
    evening(tmp_path, ["Ann", "Bob"], [(0, (1, 2), 25)])
    seat(tmp_path, ["Ann", "Bob"])
    assert notice(play("lpoker", "r lsza")) == "Record the earlier debts, $0.25, as paid (Y/N) ?"
    assert notice(play("lpoker", "r lsb")) == "The earlier debts are now in this table's balances."
    assert notice(play("lpoker", "r lsa")) == "Record this table's debts, $0.25, as paid (Y/N) ?"


def test_a_payment_or_a_joining_of_names_needs_two_people(play, tmp_path):
    seat(tmp_path, ["Ann"])
    assert notice(play("lpoker", "r lso")) == "A payment needs two people."
    assert notice(play("lpoker", "wj")) == "There are not two names to join."
    seat(tmp_path, ["Ann", "Bob"])
    assert "Who paid?" in play("lpoker", "r lso").text
    assert "Which spelling" in play("lpoker", "wj").text


def test_a_terminal_without_blocks_is_told_why_it_has_no_code(play, saved):
    screen = play("lpoker", f"{ONE_RESULT} ls#", "--charset", "ascii")
    assert "cannot draw a QR code" in screen.line(24)


def test_many_debts_take_several_codes_and_escape_skips_the_rest(play, tmp_path):
    evening(tmp_path, [name * 8 for name in NAMES[:12]], [(0, (1, 2), 25)])
    assert "next" in play("lpoker", "r ls#").line(12)
    assert "Settling Up" in play("lpoker", "r ls#<Escape>").line(1)


def test_a_name_of_23_letters_is_shortened_to_keep_the_columns(play, tmp_path):
    evening(tmp_path, ["Ann", "x" * 23], [(0, (1, 2), 25)])
    assert play("lpoker", "r ls").line(3).index("pays") == 35
