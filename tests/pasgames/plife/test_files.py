import gzip
import re
import tracemalloc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pasgames.plife import pattern, reading, writing
from pasgames.plife.pattern import Pattern
from pasgames.plife.rules import Rule, bounds, parse_rule
from shared.errors import Refused

GLIDER = ".O.\n..O\nOOO\n"
RULES = st.builds(Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8)))


@pytest.mark.parametrize(
    "text",
    [
        "#N Glider!\n#C x = 9\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\nIts story, in prose.",
        "\ufeffX=3,Y=3,RULE=23/3\r\n\r\nBO$2B\r\nO$3\r\nO!\r\n",
        "bo$2bo$3o!",
        "bo$2bo$3o",
        "x = 3, y = 3\n.A$2.A$3A",
        "x = 3, y = 3\nbx$bby$pwo!",
        "x = 0, y = 999999\nbo$2bo$3o999999b!",
        "!A comment\nx = 3, y = 3, rule = Life,\nbo$2bo$3o!",
        "#r 23/36:T9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "x = 3, y = 3, rule = LifeHistory\nBAD$.BC$AEo2B$3D!",
        "#Life 1.05\nx = 3, y = 3\nbo$2bo$3o!",
        "#Life 1.05\r#D $5!\r#N\r#P -1 -1\r.*\r#P 0 0\r.*\r\r#P -1 1\r***\r",
        "#Life 1.05\n#R 23/3\n#P\n.*\n..*\n***",
        "#P 7 9\n.*\n#P 7 10\n..*\n***",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1  1\n1 1\n",
        "1 0\n2 1\n0 2\n1 2\n2 2",
        ".O\r\r\n..O\r\r\nOOO",
        b"#C Jos\xe9\nbo$2bo$3o!\x1a",
        pytest.param(gzip.compress(b"bo$2bo$3o!"), id="gzipped"),
        pytest.param("x = 3, y = 3" + "\r" * 80_000 + "bo$2bo$3o!", id="returns"),
        "!Name: Glider\r\n!\r\n.O\r\n..O  \r\nOOO\r\n\r\n",
        "\n  .*.\n  ..*\n  ***",
    ],
)
def test_a_glider_however_it_is_written(plife, text):
    assert plife(text) == plife(text, "--steps", "4000000") == (0, GLIDER, "")


def test_a_blank_line_is_an_empty_row_and_a_rule_is_obeyed(plife):
    assert plife("O\n\n.O")[1] == plife("x=2,y=3\no2$bo!")[1] == "O.\n..\n.O\n"
    assert plife("x=2,y=1,rule=B2/S\n2o!", "--steps", "1")[1] == "OO\n..\nOO\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 1, y = 1, rule = WireWorld\no!", "WireWorld"),
        ("x = 1, y = 1, rule = B3/S23:T20,20\no!", "B3/S23:T20,20"),
        ("x = 1, y = 1, rule = B03/S23\no!", "B03/S23"),
        ("x = 1, y = 1, rule = WireHistory\no!", "WireHistory"),
        ("x = 3, y = 3\nbA$\nBo!", "line 3 has the state 'B'"),
        ("x = 3, y = 3\npA!", "the state 'pA'"),
        ("x = 3, y = 3\nbo$z\no!", "line 2 has 'z'"),
        ("x = 3, y = 3, rule = LifeHistory\nAF!", "boundary cells"),
        ("x = 3, y = 3\nAF!", "the state 'F'"),
        ("x = 3, y = 3, rule = LifeHistory\nAX!", "the state 'X'"),
        ("#MCell 4.20\n#L 3A", "MCell format"),
        ("[M2] (golly 3.3)\n$$..*$", "Macrocell format"),
        ("! Two cells\n12.2O", "dblife format"),
        ("#Life 1.05\n#I gun 3 4\n*", "Xlife"),
        ("#Life 1.05\n#R 345/2/4\n*", "345/2/4"),
        ("#Life 1.06\n0 0\n1", "line 3 has '1'"),
        ("#Life 1.06\n0 0\n100000 0", "limits"),
        (b"PK\3\4\0", "zip archive"),
        ("3o!".encode("utf-16"), "UTF-16"),
        pytest.param(gzip.compress(b"3o!")[:-9], "cut short", id="gzip cut"),
        pytest.param(gzip.compress(b"\n" * 2_000_001), "unpacks to more", id="gzip large"),
        ("x = 1, y = 1\n99999999999999999999o!", "limits"),
        ("x = 1, y = 1\n100000bo!", "are 100,000 cells a side and 250,000 live cells"),
        ("x = 1, y = 1\n100000$o!", "limits"),
        ("x = 1, y = 1\n" + "90000o$" * 3 + "!", "limits"),
        (" O\n  O\nOOO", "line 1 has ' '"),
        ("!Only a comment", "no pattern"),
        ("x = 3, y = 3\nbo$2bo$", "cut short"),
        ("x = 3, y = 3\nbo$2bo$3", "cut short"),
        ("x = 3, y = 3", "cut short"),
        ("!Rule: Day and Night\nOO", "Day and Night"),
        pytest.param("#\n" * 260_001, "260,000 lines", id="many lines"),
        pytest.param("." * 2_000_001, "2,000,000", id="large"),
    ],
)
def test_refusals_name_the_cause(plife, text, cause):
    status, printed, errors = plife(text)
    assert (status, printed) == (1, "") and cause in errors


@pytest.mark.parametrize(
    "text",
    [
        "#r 23/36\nx = 1, y = 1\no!",
        "#r 23/3\nx = 1, y = 1, rule = B36/S23\no!",
        "x = 1, y = 1, rule = B36/S23History\nC!",
        "#Life 1.05\n#R 23/36\n*",
        "#Life 1.05\n#R23/36\n*",
        "!Rule: HighLife\nO",
        "!Rule: B36 / S23\nO",
    ],
)
def test_where_the_rule_comes_from(text):
    assert str(reading.parse(text).rule) == "B36/S23"


@pytest.mark.parametrize(("name", "whole"), [("B234", "B234/S"), ("s23", "B/S23")])
def test_half_of_a_rule_may_be_left_out(plife, name, whole):
    assert str(parse_rule(name)) == whole
    short, long = (f"x = 2, y = 2, rule = {it}\n2o$2o!" for it in (name, whole))
    assert plife(short, "--steps", "3", "--rle") == plife(long, "--steps", "3", "--rle")


def test_blank_lines_take_no_memory_of_their_own():
    text = "\n" * 1_900_000
    tracemalloc.start()
    with pytest.raises(Refused, match="no pattern"):
        reading.parse(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * len(text)


def test_a_pattern_with_no_cells_is_not_cut_short():
    assert reading.parse("x = 1, y = 1\n!").cells == set()


def test_the_widest_and_the_tallest_pattern():
    assert reading.parse("o99998bo99999$o!").cells == {(0, 0), (0, 99_999), (99_999, 0)}


@pytest.mark.parametrize(
    ("largest", "too_large"),
    [
        ("O...O", "O....O"),
        ("O\n\n\n\nO", "O\n\n\n\n\nO"),
        ("OOO\nOOO", "OOO\nOOOO"),
        ("#Life 1.05\n***\n***", "#Life 1.05\n***\n****"),
    ],
)
def test_the_limits_hold_for_drawn_patterns_too(monkeypatch, largest, too_large):
    monkeypatch.setattr(pattern, "LONGEST_SIDE", 5)
    monkeypatch.setattr(pattern, "MOST_CELLS", 6)
    assert reading.parse(largest).cells
    with pytest.raises(Refused, match="limits"):
        reading.parse(too_large)


def test_a_file_may_unpack_to_the_limit_itself(plife):
    assert plife(gzip.compress(b"o!".ljust(2_000_000), 1)) == (0, "O\n", "")


def test_life_105_starts_at_the_origin_and_its_name_line_is_no_rule():
    assert reading.parse("#Life 1.05\n#N Pair\n*\n#P 2 0\n*") == Pattern({(0, 0), (0, 2)})


def test_a_count_of_nothing_never_goes_back_over_a_row():
    assert reading.parse("o0$o!").cells == {(0, 0), (1, 0)}


def test_the_folders_patterns_are_listed(play, tmp_path):
    (tmp_path / "a.LIF.gz").write_bytes(gzip.compress(b"#Life 1.06\n0 0"))
    (tmp_path / "a.tar.gz").touch()
    played = play("plife", "o<Enter>")
    assert "Cells 1" in played.status and not played.showed("a.tar.gz")


@settings(max_examples=60)
@given(RULES, st.sets(st.tuples(st.integers(-9, 9), st.integers(-60, 60)), max_size=99))
def test_what_is_written_reads_back(rule, cells):
    rows, columns = bounds(cells)
    moved = {(row - rows.start, column - columns.start) for row, column in cells}
    lines = list(writing.rle(Pattern(cells, rule)))
    assert reading.parse("\n".join(lines)) == Pattern(moved, rule) and max(map(len, lines)) <= 70
    assert not cells or reading.parse("\n".join(writing.plaintext(cells))).cells == moved


@pytest.mark.parametrize("name", ["g.cells", "g"])
def test_what_is_saved_opens_and_overwrites_nothing(play, command, tmp_path, name):
    assert "Generation 4" in play("plife", f"gs{name}<Enter> nnnn s{name}<Enter>").status
    assert [command("plife", str(path))[1] for path in tmp_path.iterdir()] == [GLIDER] * 2
    assert "Cells 5" in play("plife", "o<Enter>").status


@pytest.mark.parametrize(
    ("name", "text"), [("a.CELLS", "OO\n"), ("a.rle", "x = 2, y = 1, rule = B3/S23\n2o!\n")]
)
def test_the_name_chooses_the_format(tmp_path, name, text):
    assert writing.save(tmp_path / name, Pattern({(4, 4), (4, 5)})).read_text("ascii") == text


def test_nothing_is_saved_that_could_not_be_opened_again(tmp_path):
    largest = writing.save(tmp_path / "a.cells", Pattern({(1, 1), (1000, 1999)}))
    assert largest.stat().st_size == 2_000_000
    for name, corner, cause in (
        ("b.cells", (1000, 2000), "bytes"),
        ("b.rle", (1, 100_001), "side"),
    ):
        with pytest.raises(Refused, match=cause):
            writing.save(tmp_path / name, Pattern({(1, 1), corner}))
    assert list(tmp_path.iterdir()) == [largest]


def test_plaintext_has_at_most_a_hundred_million_characters():
    assert next(writing.plaintext({(1, 1), (10_000, 10_000)})) == "O".ljust(10_000, ".")
    with pytest.raises(Refused, match="17 by 5,882,353 cells is too large"):  # one more
        next(writing.plaintext({(1, 1), (5_882_353, 17)}))


@pytest.mark.parametrize("density", [0.002, 0.5, 0.97])
def test_writing_by_tiles_is_the_same_as_cell_by_cell(density):
    chance, span = Random(density), range(-70, 75)
    cells = {(row, column) for row in span for column in span if chance.random() < density}
    rows, columns = bounds(cells)
    plain = ["".join(".O"[(row, column) in cells] for column in columns) for row in rows]
    assert list(writing.plaintext(cells)) == plain
    marks = "$".join(it.rstrip(".") for it in plain).replace(".", "b").replace("O", "o")
    runs = re.sub(r"(.)\1+", lambda run: f"{len(run[0])}{run[1]}", marks)
    assert "".join(list(writing.rle(Pattern(cells)))[1:]) == f"{runs}!"
