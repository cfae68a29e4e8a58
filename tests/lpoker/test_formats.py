import json
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lpoker.game import from_rows
from lpoker.store import Store
from shared.errors import FileProblem
from tests.lpoker.fixtures import GAME, SAMPLES, contents, table

COLUMNS = [("NAME", "C", 25), ("GAME01", "C", 8), ("GAME02", "C", 8)]
ROWS = [(" ", name, *numbers) for name, numbers in GAME.players]


@pytest.mark.parametrize(("sample", "file_format"), [("1988", "1988"), ("dbase-1", "dbase")])
def test_every_released_format_opens(sample, file_format):
    assert Store(SAMPLES / sample).load() == (GAME, file_format, (), False)


def test_the_1988_bytes(tmp_path):
    Store(tmp_path).begin(GAME, "1988")
    saved = contents(tmp_path)
    assert saved["LPOKERNO.DBF"] == b"\3\0\2\0"
    assert saved["LPOKER.DBF"][:185] == b"Jos\x82" + b" " * 21 + b"0012345677712345" + bytes(144)
    assert len(saved["LPOKER.DBF"]) == 3 * 185


def test_to_dbase_and_back_is_byte_identical(tmp_path, command):
    shutil.copytree(SAMPLES / "1988", tmp_path, dirs_exist_ok=True)
    command("lpoker", "convert", "--to", "dbase")
    assert json.loads(command("lpoker", "show", "--json")[1]) == {
        "format": "dbase",
        "games": 2,
        "players": [{"name": name, "numbers": list(numbers)} for name, numbers in GAME.players],
    }
    command("lpoker", "convert", "--to", "1988")
    assert contents(tmp_path) == contents(SAMPLES / "1988")


def test_an_independent_reader_opens_our_tables(tmp_path, tool):
    Store(tmp_path).begin(GAME, "dbase")
    dump = subprocess.check_output([tool("dbfdump"), tmp_path / "LPOKER.DBF"]).decode("cp437")
    assert dump.splitlines()[1].split()[:3] == ["José", "00123456", "77712345"]


RESAVED = {
    "no code page": table(COLUMNS, ROWS, code_page=0),
    "windows": table(COLUMNS, ROWS, code_page=0x57, encoding="cp1252"),
    "widths and case": table([("name", "C", 80), ("Game01", "C", 10), ("game02", "C", 9)], ROWS),
    "reordered": table(COLUMNS[::-1], [(flag, *cells[::-1]) for flag, *cells in ROWS]),
    "blank row": table(COLUMNS, [*ROWS, (" ", "", "", "")]),
    "no end mark": table(COLUMNS, ROWS)[:-1],
    "numeric": table(
        [
            COLUMNS[0],
            ("GAME01", "N", 8),
            ("GAME02", "N", 12),
            ("GAME03", "N", 8),
            ("GAME04", "N", 8),
        ],
        [(" ", n, str(int(a)), f"{int(b)}.00", "0", "********") for _, n, a, b in ROWS],
    ),
    "1988 padded": (SAMPLES / "1988" / "LPOKER.DBF").read_bytes() + b"\x1a" * 85,
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_game_reads_the_same(tmp_path, how):
    (tmp_path / "lpoker.dbf").write_bytes(RESAVED[how])
    (tmp_path / "LPOKERNO.DBF").write_bytes(b"\3\0\2\0\x1a")
    saved = Store(tmp_path).load()
    assert (saved.game, saved.warnings) == (GAME, ())


REFUSED = {
    "is empty": b"",
    "is cut short": table(COLUMNS, ROWS)[:-5],
    "185-byte": (SAMPLES / "1988" / "LPOKER.DBF").read_bytes()[:400],
    "no GAME01 column": table([("NAME", "C", 9)], [(" ", "Ann")]),
    "holds no players": table(COLUMNS, []),
    "should have 3 rows": table(COLUMNS, [*ROWS[:2], ("\0", *ROWS[2][1:])]),
    "'123456' for A in game 1": table(COLUMNS, [(" ", "A", "123456", "")]),
    "nothing for A in game 1": table(COLUMNS, [(" ", "A", "", "12345678")]),
    "but A 1": table(COLUMNS, [*ROWS, (" ", "A", "12345678", "")]),
    "twice": table(COLUMNS, [*ROWS, (" ", "JOSÉ", *ROWS[0][2:])]),
    "cannot show": table(COLUMNS, [(" ", "A\x1b[2J", *ROWS[0][2:])]),
    "limit is 20": table(COLUMNS, [(" ", f"P{n}", *ROWS[0][2:]) for n in range(21)]),
    "too large": bytes(1_000_001),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, command, cause):
    (tmp_path / "LPOKER.DBF").write_bytes(REFUSED[cause])
    for arguments in (["show"], ["convert", "--to", "1988"]):
        status, out, errors = command("lpoker", *arguments)
        assert (status, out) == (1, "")
        assert "LPOKER.DBF" in errors and cause in errors and "\x1b" not in errors
    assert contents(tmp_path) == {"LPOKER.DBF": REFUSED[cause]}


def test_the_table_wins_over_the_count_file(tmp_path, command):
    (tmp_path / "LPOKER.DBF").write_bytes(table(COLUMNS, [*ROWS[:2], ("*", *ROWS[2][1:])]))
    (tmp_path / "LPOKERNO.DBF").write_bytes(b"\3\0\2\0")
    status, out, errors = command("lpoker", "show", "--json")
    assert (status, len(json.loads(out)["players"])) == (0, 2)
    assert "deleted" in errors and "says 3 players" in errors


def test_two_spellings_are_both_named(tmp_path, command):
    for name in ("LPOKER.DBF", "LPOKER.dbf"):
        (tmp_path / name).write_bytes(table(COLUMNS, ROWS))
    if len(contents(tmp_path)) == 1:
        pytest.skip("this file system ignores case")
    assert "LPOKER.DBF and LPOKER.dbf" in command("lpoker", "show")[2]


@settings(max_examples=400)
@given(
    st.sampled_from(
        ["1988/LPOKER.DBF", "dbase-1/LPOKER.DBF", "dbase-1/LPOKERNO.DBF", "dbase-1/LPOKERLG.DBF"]
    ),
    st.lists(
        st.tuples(
            st.integers(0, 70) | st.integers(0, 1300), st.binary(max_size=3), st.integers(0, 3)
        )
    ),
)
def test_a_mutated_file_gives_a_whole_game_or_a_message(tmp_path, name, edits):
    source = SAMPLES / name
    shutil.copytree(source.parent, tmp_path, dirs_exist_ok=True)
    data = bytearray(source.read_bytes())
    for at, new, removed in edits:
        data[at : at + (len(new) if removed < 3 else removed)] = new
    (tmp_path / source.name).write_bytes(data)
    try:
        game = Store(tmp_path).load().game
    except FileProblem as problem:
        assert source.name == "LPOKER.DBF" and "LPOKER.DBF" in str(problem)
    else:
        assert from_rows(game.players) == game
        assert all(sum(result.gains()) == 0 for result in Store(tmp_path).ledger(game).results)
