import json
import shutil
import subprocess
from contextlib import suppress

import pytest
from dbfread import DBF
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
    assert Store(SAMPLES / sample).load() == (GAME, file_format, (), False, None)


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


def bent(data, at, new):
    return data[:at] + new + data[at + len(new) :]


RESAVED = {
    "padded records": bent(
        table([*COLUMNS, ("X", "C", 6)], [(*row, "junk") for row in ROWS]), 128, b"\r"
    ),
    "no end to the columns": bent(table(COLUMNS, ROWS), 128, b"\0"),
    "decimals on text": bent(table(COLUMNS, ROWS), 64 + 17, b"\2"),
    "junk after a nul": table(COLUMNS, [(" ", f"{name}\0ldemar", a, b) for _, name, a, b in ROWS]),
    "nul flags": table(COLUMNS, [("\0", *cells) for _, *cells in ROWS]),
    "other columns": table(
        [("BORN", "D", 8), *COLUMNS, ("NOTE", "M", 10), ("NOTE", "C", 3), ("_NullFlags", "0", 1)],
        [(" ", "?", *cells, "7", "\x81", "\0") for _, *cells in ROWS],
        code_page=0x57,
        encoding="latin-1",
    ),
    "varchar": table(
        [("NAME", "V", 25), *COLUMNS[1:]],
        [(" ", name.ljust(24, "?") + chr(len(name)), a, b) for _, name, a, b in ROWS],
    ),
    "binary integers": table(
        [COLUMNS[0], ("GAME01", "I", 4), ("GAME02", "I", 4)],
        [
            (" ", n, *(int(x).to_bytes(4, "little").decode("cp437") for x in xs))
            for _, n, *xs in ROWS
        ],
    ),
    "exponents": table(
        [COLUMNS[0], ("GAME01", "F", 19), ("GAME02", "F", 19), ("GAME03", "F", 19)],
        [(" ", n, f"{int(a):.11e}", f"{int(b):.11E}", "0.000e+00") for _, n, a, b in ROWS],
    ),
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


WARNED = {
    "--encoding": table(COLUMNS, ROWS, code_page=0),
    "leading zeros": table(COLUMNS, [(" ", n, a.lstrip("0"), b) for _, n, a, b in ROWS]),
}


@pytest.mark.parametrize("doubt", WARNED)
def test_a_doubtful_table_opens_with_a_warning_and_outlives_a_rewrite(tmp_path, doubt):
    (tmp_path / "LPOKER.DBF").write_bytes(WARNED[doubt])
    (tmp_path / "LPOKERNO.DBF").write_bytes(b"\3\0\2\0")
    game, _, (warning,), *_ = Store(tmp_path).load()
    assert game == GAME and doubt in warning
    Store(tmp_path, "cp437").convert("dbase")
    assert contents(tmp_path)["LPOKER.OLD"] == WARNED[doubt]


def test_digits_that_an_exponent_may_have_lost_are_pointed_out(tmp_path):
    columns = [COLUMNS[0], ("GAME01", "N", 12)]
    (tmp_path / "LPOKER.DBF").write_bytes(table(columns, [(" ", "A", "7.62404e+07")], 0))
    assert "rounded" in Store(tmp_path).load().warnings[0]


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("UTF-8", "utf-8"),
        ("ANSI 1252\r\n", "cp1252"),
        ("88591", "latin-1"),
        ("850", "cp850"),
        ("65001", "utf-8"),
    ],
)
def test_a_cpg_file_overrides_the_header_and_the_flag_a_spoilt_one(
    tmp_path, command, declared, encoding
):
    (tmp_path / "LPOKER.DBF").write_bytes(table(COLUMNS, ROWS, encoding=encoding))
    (tmp_path / "lpoker.CPG").write_text(declared)
    assert Store(tmp_path).load().game == GAME
    (tmp_path / "lpoker.CPG").write_text("rot13")
    assert "'rot13' is not an encoding" in command("lpoker", "show")[2]
    assert "José" in command("lpoker", "show", "--encoding", encoding)[1]
    assert command("lpoker", "show", "--encoding", "utf-16")[0] == 2


def test_a_cpg_file_follows_its_table(tmp_path):
    def foreign():
        (tmp_path / "LPOKER.DBF").write_bytes(table(COLUMNS, ROWS, 0, "utf-8"))
        (tmp_path / "LPOKER.cpg").write_text("UTF-8")

    foreign()
    store = Store(tmp_path, "utf-8")
    store.convert("dbase")
    assert store.load().game == GAME and "LPOKER.cpg" not in contents(tmp_path)
    foreign()
    store.begin(GAME, "dbase")
    assert store.load().game == GAME and contents(tmp_path)["LPOKER.BAK.cpg"] == b"UTF-8"
    store.begin(GAME, "dbase")
    assert [name for name in contents(tmp_path) if "cpg" in name] == ["LPOKER.OLD.cpg"]


REFUSED = {
    "is empty": b"",
    "is cut short": table(COLUMNS, ROWS)[:-5],
    "it has only 9 bytes": table(COLUMNS, ROWS)[:9],
    "185-byte": (SAMPLES / "1988" / "LPOKER.DBF").read_bytes()[:400],
    "no GAME01 column": table([("NAME", "C", 9)], [(" ", "Ann")]),
    "holds no players": table(COLUMNS, []),
    "should have 3 rows": table(COLUMNS, [*ROWS[:2], ("\0", *ROWS[2][1:])]),
    "'12345x' for A in game 1": table(COLUMNS, [(" ", "A", "12345x", "")]),
    "'1.5' for A in game 1": table(COLUMNS, [(" ", "A", "1.5", "")]),
    "should have 2 rows, but has 3": bent(table(COLUMNS, ROWS), 4, b"\2"),
    "should have 4 rows, but has 3": bent(table(COLUMNS, ROWS), 4, b"\4"),
    "do not fit": bent(table(COLUMNS, ROWS), 64 + 16, b"\11"),
    "two columns": table([*COLUMNS, COLUMNS[1]], []),
    "type 'M'": table([("NAME", "M", 25), *COLUMNS[1:]], ROWS),
    "dBase II table": b"\2\3\0\1\1\x58\x2a\0NAME" + bytes(700),
    "dBase 7 table": bent(table(COLUMNS, ROWS), 0, b"\4"),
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
        with suppress(FileProblem):
            assert sum(Store(tmp_path).open_books().balances.values()) == 0


def test_our_table_has_a_column_for_each_of_twenty_games(tmp_path):
    Store(tmp_path).begin(GAME, "dbase")
    assert DBF(tmp_path / "LPOKER.DBF").field_names[-2:] == ["GAME19", "GAME20"]


def test_names_that_became_numbers_lose_their_padding(tmp_path):
    data = table([("NAME", "N", 9), COLUMNS[1]], [(" ", "7", "12345678")])
    (tmp_path / "LPOKER.DBF").write_bytes(data)
    assert Store(tmp_path).load().game.names == ["7"]


def test_a_count_file_without_its_columns_is_only_warned_of(saved, tmp_path):
    (tmp_path / "LPOKERNO.DBF").write_bytes(table([("PLAYERS", "N", 2)], [(" ", "3")]))
    assert Store(tmp_path).load().warnings == ("LPOKERNO.DBF is damaged; going by LPOKER.DBF.",)


def test_a_cpg_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / "LPOKER.DBF").write_bytes(table(COLUMNS, ROWS))
    (tmp_path / "LPOKER.cpg").write_bytes(b"\xff\xfe")
    with pytest.raises(FileProblem, match=r"LPOKER\.cpg: .* is not an encoding"):
        Store(tmp_path).load()
