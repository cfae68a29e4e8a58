import re

import pytest

from lpoker.commands import COMMANDS
from tests.lpoker.fixtures import table


@pytest.mark.parametrize("name", [it.name for it in COMMANDS])
def test_help_explains_every_argument_that_does_not_list_its_choices(command, name):
    status, out, _ = command("lpoker", name, "--help")
    entries = re.findall(r"^  (\S.*(?:\n   .*)*)", out, re.M)
    assert status == 0 and len(entries) > 2
    assert [it for it in entries if "  " not in it and not it.endswith("}")] == []


@pytest.fixture
def foreign(tmp_path):
    columns = [("NAME", "C", 25), ("GAME01", "C", 8)]
    rows = [(" ", "José", "12345678"), (" ", "Al", "87654321")]
    (tmp_path / "LPOKER.DBF").write_bytes(table(columns, rows, 0xF0, "utf-8"))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("convert --to 1988", "now in 1988"),
        ("print José", "LPOKER.PRN"),
        ("call 1 1 7", "José"),
        ("ledger", "José"),
        ("owe Al José 1", "Al owes José"),
        ("merge Al José", "Al and José sat at one table"),
    ],
)
def test_every_command_that_reads_the_game_can_be_told_its_encoding(foreign, command, words, said):
    _, out, errors = command("lpoker", *words.split(), "--encoding", "utf-8")
    assert said in out + errors


def test_the_screens_can_be_told_the_encoding_too(foreign, play):
    assert "José" in play("lpoker", "r l", "--encoding", "utf-8").text


@pytest.mark.parametrize("words", ["convert --to 1988", "ledger", "owe Al Jos 1"])
def test_a_game_in_an_unknown_encoding_is_shown_but_not_used(foreign, command, play, words):
    assert command("lpoker", "show")[0] == 0
    status, _, errors = command("lpoker", *words.split())
    assert status == 1 and "--encoding" in errors
    assert "Game List for José" in play("lpoker", "r1d").text


def test_numbers_that_may_have_been_rounded_decide_no_game(command, play, tmp_path):
    columns = [("NAME", "C", 25), ("GAME01", "N", 12)]
    rows = [(" ", "Ann", "7.62404e+07"), (" ", "Al", "87654321")]
    (tmp_path / "LPOKER.DBF").write_bytes(table(columns, rows))
    assert command("lpoker", "call", "1", "1", "0")[:2] == (1, "")
    assert "with all 8" in play("lpoker", "f").text
