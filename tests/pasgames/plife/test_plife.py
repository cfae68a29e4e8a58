from random import Random

import pytest

from pasgames.plife import GLIDER as GLIDER_CELLS
from pasgames.plife import famous, formats, generation
from pasgames.plife.leap import leap
from pasgames.plife.rules import LIFE, parse_rule
from tests.driver import clicking
from tests.pasgames.playing import said

GLIDER = ".O.\n..O\nOOO\n"


def cells_of(name):
    return formats.parse(famous.PATTERNS[name][1]).cells


@pytest.fixture
def plife(command, tmp_path):
    def plife(text, *flags):
        (tmp_path / "pattern").write_bytes(text.encode())
        return command("plife", *flags, str(tmp_path / "pattern"))

    return plife


@pytest.mark.parametrize(
    ("name", "period"), [("Beacon", 2), ("Pulsar", 3), ("Kok's galaxy", 8), ("Pentadecathlon", 15)]
)
def test_periods(name, period):
    cells = cells_of(name)
    assert [n for n in range(1, period + 1) if leap(cells, LIFE, n) == cells] == [period]


def test_the_gun_is_itself_and_a_glider_after_30():
    gun = cells_of("Gosper's gun")
    assert [n for n in range(1, 31) if leap(gun, LIFE, n) >= gun] == [30]
    assert len(leap(gun, LIFE, 30_000)) == 36 + 5 * 1000


@pytest.mark.slow
def test_the_acorn():
    assert len(leap(cells_of("Acorn"), LIFE, 5206)) == 633


def test_the_long_lives(plife):
    assert plife(".OO\nOO\n.O", "--steps", "1103")[1].count("O") == 116
    assert leap(cells_of("Diehard"), LIFE, 129) and not leap(cells_of("Diehard"), LIFE, 130)
    ship = cells_of("Spaceship")
    assert leap(ship, LIFE, 4) == {(row, column - 2) for row, column in ship}
    assert len(leap(cells_of("Endless growth"), LIFE, 4000)) > 400


@pytest.mark.parametrize("name", ["B3/S23", "B36/S23", "B2/S", "B1/S012", "B3678/S34678"])
def test_leaps_agree_with_single_steps_and_files_with_both(name):
    rule, chance = parse_rule(name), Random(name)
    start = cells = {(chance.randint(-6, 6), chance.randint(-9, 3)) for _ in range(70)}
    for steps in range(14):
        assert leap(start, rule, steps) == cells
        again = formats.parse("\n".join(formats.rle(formats.Pattern(cells, rule))))
        assert again.rule == rule
        assert list(formats.plaintext(again.cells)) == list(formats.plaintext(cells))
        cells = rule.step(cells)


@pytest.mark.parametrize(
    "text",
    [
        "#N Glider!\n#C x = 9\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\nIts story, in prose.",
        "\ufeffX=3,Y=3,RULE=23/3\r\n\r\nBO$2B\r\nO$3\r\nO!\r\n",
        "bo$2bo$3o!",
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
        ("x = 3, y = 3\nbo$2bo$", "cut short"),
        ("x = 3, y = 3\nbA$2bo!", "line 2 has 'A'"),
        ("x = 1, y = 1\n99999999999999999999o!", "limits"),
        ("x = 100001, y = 1\no!", "limits"),
        ("x = 1, y = 1\n" + "90000o$" * 3 + "!", "limits"),
        (" O\n  O\nOOO", "line 1 has ' '"),
        ("#Life 1.06\n0 0", "Life 1.06"),
        ("!Only a comment", "no pattern"),
        pytest.param("." * 2_000_001, "2,000,000", id="large"),
    ],
)
def test_refusals_name_the_cause(plife, text, cause):
    status, printed, errors = plife(text)
    assert (status, printed) == (1, "") and cause in errors


@pytest.mark.parametrize("name", ["g.cells", "g"])
def test_what_is_saved_opens_and_overwrites_nothing(play, command, tmp_path, name):
    assert "Generation 4" in play("plife", f"gs{name}<Enter> nnnn s{name}<Enter>").line(1)
    assert [command("plife", str(path))[1] for path in tmp_path.iterdir()] == [GLIDER] * 2
    assert "Cells 5" in play("plife", "o<Enter>").line(1)


def test_only_the_first_field_has_edges(play):
    assert "is stable" in play("plife", "g<Enter>").text
    assert "Cells 5  Generation 201" in play("plife", "wg<Enter><Wait*200>", patience=0).line(1)


@pytest.mark.parametrize(("arrow", "axis"), [("<Down>", 0), ("<Right>", 1)])
def test_panning_moves_the_view_and_so_the_colony_the_other_way(play, arrow, axis):
    def corner(key):
        lines = play("plife", f"wg<Enter>{key}", patience=0).lines[1:20]
        lit = [(y, x) for y, line in enumerate(lines) for x, it in enumerate(line) if it in "▀▄█"]
        return min(place[axis] for place in lit)

    assert corner(arrow) < corner("<Wait>") - 2


def test_an_empty_field_is_not_saved(play):
    assert "nothing to save" in play("plife", "s").text


def test_speed_clicks_and_clearing(play):
    assert "Generation 30" in play("plife", "wg>>><Enter><Wait*2>", patience=0).line(1)
    for clicks, population in enumerate((0, 1, 2, 1, 0)):
        assert f"Population {population}" in play("plife", "<Click:5,9>" * clicks).text
    assert "Population 0" in play("plife", clicking("g", ["C Clear"])).text


def test_life():
    block_of_four = {(1, 1), (1, 2), (2, 1), (2, 2)}
    assert generation(block_of_four) == block_of_four
    colony = glider = {(5 + down, 5 + across) for down, across in GLIDER_CELLS}
    for _ in range(4):
        colony = generation(colony)
    assert colony == {(row + 1, column + 1) for row, column in glider}
    assert generation({(1, 1), (1, 2), (1, 3)}) == {(1, 2), (2, 2)}


def test_plife(play):
    square = "1,1<Enter> 1<Space>2<Enter> 2<Enter>1<Enter> <Right><Space> 5,5<Enter>5,5<Enter>"
    stable = play("plife", f"{square} 0,0<Enter>")
    assert "stable at generation 1" in said(stable) and "Population 4" in stable.text
    assert "died out" in said(play("plife", "<Space><Enter>"))
    assert "Stopped at generation 4" in said(play("plife", "g<Enter><Wait*3>x", patience=0))
