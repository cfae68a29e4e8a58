"""Books that another tool has spoilt: nothing is totalled or booked on a guess."""

import json
import re

import pytest

from lpoker.store import Store, ledger_file
from lpoker.store.formats import books_table
from tests.lpoker.fixtures import GAME, books_in, club, contents, resave, spoil
from tests.lpoker.screens.tables import notice

EARLY, LATE = 20, 30  # a result from before the backup, and one of the last evening


@pytest.fixture(autouse=True)
def whole(tmp_path):
    club(tmp_path)
    return books_in(tmp_path).balances


@pytest.fixture
def path(tmp_path):
    return tmp_path / "LPOKERLG.DBF"


def test_whole_books_pass(command):
    assert command("lpoker", "check")[:2] == (
        0,
        "The books are whole: 36 lines, and none is damaged.\n",
    )


def test_every_damaged_row_is_named_with_its_column(command, path):
    def change(rows):
        rows[EARLY - 1]["STAKE"], rows[20]["TIME"], rows[21]["*"] = "x", "late", ""
        return [*rows[:22], *rows[24:], rows[0]]

    resave(path, change)
    status, out, errors = command("lpoker", "check")
    assert status == 1 and "--restore or --skip" in errors
    assert [line for line in out.splitlines() if "It holds" not in line][:5] == [
        "LINE 20: STAKE is 'x', not a number from 1 to 1,000,000",
        "LINE 21: TIME is 'late', not a time such as 19:30",
        "LINE 22: the row is marked as deleted",
        "LINE 23: the rows up to LINE 24 are gone",
        "Row 34 of the table: LINE is '1', not a number that no other row has",
    ]


@pytest.mark.parametrize("line", [EARLY, 36])
def test_nothing_is_booked_until_the_host_has_chosen(command, play, tmp_path, line):
    spoil(tmp_path, line, **{"*": ""})
    before = contents(tmp_path)
    for words in ("ledger", "pay flo cy 1", "owe flo cy 1", "season --close", "call 1 1 1"):
        status, out, errors = command("lpoker", *words.split())
        assert (status, out) == (1, "") and f"LINE {line}" in errors and "lpoker check" in errors
    for key in "fclwh":
        assert "Is Damaged" in play("lpoker", f"{key}2n").text
    assert "still damaged" in notice(play("lpoker", "f<Escape>")) and contents(tmp_path) == before
    assert "needs attention" in Store(tmp_path).begin(GAME, "dbase")
    assert contents(tmp_path)["LPOKERLG.DBF"] == before["LPOKERLG.DBF"]


@pytest.mark.parametrize("by_command", [True, False])
def test_the_backup_mends_a_row_and_the_last_evening_stays(
    command, play, tmp_path, whole, by_command
):
    spoil(tmp_path, EARLY, SEATS="?")
    spoilt = contents(tmp_path)["LPOKERLG.DBF"]
    said = (
        command("lpoker", "check", "--restore")[1] if by_command else notice(play("lpoker", "l1y"))
    )
    assert "kept as LPOKERLG.BAD" in said and contents(tmp_path)["LPOKERLG.BAD"] == spoilt
    assert books_in(tmp_path).balances == whole


@pytest.mark.parametrize("cells", [{"*": ""}, {"STAKE": "x"}, {"DATE": "March"}, {"TOTAL": "31"}])
def test_skipping_a_row_changes_the_balances_as_was_shown(command, tmp_path, whole, cells):
    books = books_in(tmp_path)
    gains = dict(zip(books.names, books.results[LATE].gains().values(), strict=True))
    spoil(tmp_path, LATE, **cells)
    shown = command("lpoker", "check")[1]
    assert "too old to mend 1" in shown and command("lpoker", "check", "--skip")[0] == 0
    for name, gain in gains.items():
        before, after = (
            re.escape(books.money(it, True)) for it in (whole[name], whole[name] - gain)
        )
        assert re.search(f"{name} +{before} +{after} +{after}\n", shown)
        assert books_in(tmp_path).balances[name] == whole[name] - gain


@pytest.mark.parametrize("data", [None, b"", b"x"])
def test_books_that_are_gone_come_back_from_before_the_last_evening(command, path, season, data):
    evenings = season()["evenings"]
    path.unlink() if data is None else path.write_bytes(data)
    assert command("lpoker", "season")[0] == 1 and command("lpoker", "check", "--restore")[0] == 0
    assert season()["evenings"] == evenings[:2]


def test_without_a_backup_there_is_none_to_restore(command, tmp_path):
    (tmp_path / "LPOKERLG.SAV").unlink()
    spoil(tmp_path, EARLY, KIND="GIFT")
    assert "no backup" in command("lpoker", "check", "--restore")[2]


def test_a_row_of_totals_and_a_short_time_are_no_damage(command, path, tmp_path, whole):
    def change(rows):
        rows[LATE - 1]["TIME"] = "9:05"
        return [*rows, {"LINE": "666", "NAME": "Total", "CENTS": "-50", "VERSION": "144"}]

    resave(path, change)
    books = books_in(tmp_path)
    assert books.balances == whole and str(books.lines[LATE - 1].when) == "2026-03-20 09:05:00"
    assert "LPOKERLG.OLD" in command("lpoker", "pay", "flo", "cy", "1")[2]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_accents_that_name_no_code_page_are_never_guessed(command, play, path, whole, encoding):
    resave(path, code_page=0, encoding=encoding)
    for words in ("ledger", "season", "pay flo cy 1"):
        status, out, errors = command("lpoker", *words.split())
        assert (status, out) == (1, "") and "--encoding" in errors
    told = command("lpoker", "ledger", "--json", "--encoding", encoding)[1]
    assert json.loads(told)["balances"] == whole
    asked = play("lpoker", "l").text
    assert f"1 ... José  ({encoding})" in asked and "(cp437)" in asked
    play("lpoker", "h16")
    assert books_in(path.parent).balances == whole


def test_full_books_give_advice_that_works(command, play, tmp_path, whole, monkeypatch):
    for module in (ledger_file, books_table):
        monkeypatch.setattr(module, "MOST_LINES", 36)
    assert "Run lpoker archive" in command("lpoker", "pay", "flo", "cy", "1")[2]
    assert "kept as LPOKERLG.OLD" in command("lpoker", "archive")[1]
    assert books_in(tmp_path).balances == whole and "Game 7" in play("lpoker", "f").text
    assert command("lpoker", "pay", "flo", "cy", "1")[0] == 0


def test_the_screen_offers_new_books_when_they_are_full(play, tmp_path, whole, monkeypatch):
    monkeypatch.setattr(ledger_file, "MOST_LINES", 36)
    assert "enter that again" in notice(play("lpoker", "h6y"))
    play("lpoker", "h6")
    assert books_in(tmp_path).settings.rules.sixes and books_in(tmp_path).balances == whole


def test_a_wrong_encoding_is_not_taken_for_damage(command, path):
    resave(path, code_page=0)
    before = contents(path.parent)
    assert "not utf-8" in command("lpoker", "check", "--skip", "--encoding", "utf-8")[2]
    assert contents(path.parent) == before


@pytest.mark.parametrize(("choice", "is_as_before"), [("--restore", True), ("--skip", False)])
def test_a_possible_value_that_is_not_the_backups_is_named(
    command, tmp_path, whole, choice, is_as_before
):
    spoil(tmp_path, EARLY, STAKE="5")
    status, out, _ = command("lpoker", "check")
    assert status == 1 and out.startswith("LINE 20: STAKE is '5', but '50' in the backup\n")
    command("lpoker", "check", choice)
    books = books_in(tmp_path)
    assert (books.balances == whole) == is_as_before and EARLY in books.results


def test_books_that_are_shorter_than_their_backup_have_lost_rows(command, path):
    resave(path, lambda rows: rows[:EARLY])
    assert "LINE 21: the rows up to LINE 24 are only in the backup" in command("lpoker", "check")[1]


def test_what_can_be_read_of_a_damaged_row_is_shown(command, tmp_path):
    spoil(tmp_path, LATE, DATE="02.01.27")
    held = "DATE 02.01.27, KIND RESULT, NAME Ann, CENTS 300, GAME 1, BIDCOUNT 4, BIDDIGIT 9"
    assert f"  It holds {held}\n" in command("lpoker", "check")[1]
