import re

import pytest

from tests.lpoker.fixtures import table

COMMANDS = ["show", "convert", "print", "call", "odds", "ledger", "pay", "season", "merge"]


@pytest.mark.parametrize("name", COMMANDS)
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
        ("pay Al José 1", "Al paid José"),
        ("merge Al José", "Al and José sat at one table"),
    ],
)
def test_every_command_that_reads_the_game_can_be_told_its_encoding(foreign, command, words, said):
    _, out, errors = command("lpoker", *words.split(), "--encoding", "utf-8")
    assert said in out + errors


def test_the_screens_can_be_told_the_encoding_too(foreign, play):
    assert "José" in play("lpoker", "r l", "--encoding", "utf-8").text
