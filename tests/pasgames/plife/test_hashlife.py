import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pasgames.plife import famous, hashlife, reading, soup
from pasgames.plife.bit_board import Stepper, tiles_of
from pasgames.plife.colony import Colony
from pasgames.plife.hashlife import leap
from pasgames.plife.rules import LIFE, Rule, bounds, parse_rule
from shared.errors import Refused

RULES = st.builds(Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8)))
ACORN = famous.PATTERNS["Acorn"][1]


def cells_of(name):
    return reading.parse(famous.PATTERNS[name][1]).cells


def plainly(cells, rule, steps):
    for _ in range(steps):
        cells = rule.step(cells)
    return cells


@settings(max_examples=60)
@given(RULES, st.integers(0, 10**6), st.integers(0, 20))
def test_a_leap_agrees_with_plain_steps_under_any_rule(rule, seed, steps):
    chance = Random(seed)
    top, left, density = chance.randint(-99, 99), chance.randint(-99, 99), chance.random()
    cells = {(top + n // 18, left + n % 18) for n in range(18 * 12) if chance.random() < density}
    assert leap(cells, rule, steps) == plainly(cells, rule, steps)


@pytest.mark.parametrize("count", range(9))
def test_each_count_of_neighbours_by_itself(count):
    chance = Random(count)
    cells = {(n // 50, n % 50) for n in range(1000) if chance.random() < n / 900}
    for rule in Rule(frozenset({count} - {0}), frozenset()), Rule(frozenset(), frozenset({count})):
        assert leap(cells, rule, 1) == rule.step(cells)


@pytest.mark.parametrize("steps", [16, 17, 32, 33, 64, 65, 127, 513])
def test_nothing_is_lost_at_the_speed_of_light(steps):
    """Under this rule, these ships fly a cell a step: one each way."""
    rule, cells = parse_rule("B2/S"), set()
    for near, side in ((0, 0), (0, 1), (1, -1), (1, 2)):
        cells |= {(near, 60 + side), (127 - near, 60 + side)}
        cells |= {(60 + side, near), (60 + side, 127 - near)}
    after = leap(cells, rule, steps)
    assert after == plainly(cells, rule, steps)
    assert bounds(after) == (range(-steps, 128 + steps),) * 2


@pytest.mark.parametrize(
    ("text", "steps", "still"),
    [
        ("bo$2bo$3o!", 8000, {(-190, 169), (-190, 170), (-189, 169), (-189, 170)}),
        ("x = 4, y = 2, rule = B2/S0\nb2o$o2bo!", 3000, {(-170, -190)}),
    ],
)
def test_a_lone_ship_is_followed_far_in_every_direction(text, steps, still):
    """What stays behind puts the ship off the colony's middle."""
    ship, rule = reading.parse(text)
    for _ in range(4):
        ship = {(column, -row) for row, column in ship}
        (row, column), (next_row, next_column) = min(ship), min(plainly(ship, rule, 4))
        down, across = steps // 4 * (next_row - row), steps // 4 * (next_column - column)
        assert leap(ship | still, rule, steps) == {(y + down, x + across) for y, x in ship} | still


def test_nothing_comes_of_empty_space():
    assert leap(set(), LIFE, 40) == set()
    assert leap({(5, 5)}, parse_rule("B/S0"), 40) == {(5, 5)}


def test_a_leap_is_one_step_of_life_unless_told_otherwise():
    assert leap({(0, -1), (0, 0), (0, 1)}) == {(-1, 0), (0, 0), (1, 0)}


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


def test_the_acorn():
    assert len(leap(cells_of("Acorn"), LIFE, 5206)) == 633


def test_the_long_lives(plife):
    assert plife(".OO\nOO\n.O", "--steps", "1103")[1].count("O") == 116
    assert leap(cells_of("Diehard"), LIFE, 129) and not leap(cells_of("Diehard"), LIFE, 130)
    ship = cells_of("Spaceship")
    assert leap(ship, LIFE, 4) == {(row, column - 2) for row, column in ship}
    assert len(leap(cells_of("Endless growth"), LIFE, 4000)) > 400


def test_a_full_memory_is_emptied_and_the_run_goes_on(monkeypatch):
    expected = leap(cells_of("Acorn"), LIFE, 700)
    monkeypatch.setattr(hashlife, "MOST_REMEMBERED", 250)
    assert leap(cells_of("Acorn"), LIFE, 700) == expected
    monkeypatch.setattr(hashlife, "MOST_REMEMBERED", 1)
    reports = []
    assert leap(cells_of("Acorn"), LIFE, 700, reports.append) == expected
    assert set(reports) >= set(range(1, 700))  # with no room at all, it is a generation at a time


@pytest.mark.parametrize("steps", [10**9 - 1, 10**9])
def test_a_colony_too_large_to_remember_is_done_as_soon_as_it_only_blinks(monkeypatch, steps):
    monkeypatch.setattr(hashlife, "MOST_REMEMBERED", 1)
    cells = {(0, 0), (0, 1), (0, 2), (1, 1)}  # four blinkers from generation 9
    assert leap(cells, LIFE, steps) == plainly(cells, LIFE, 10 + steps % 2)


@pytest.mark.parametrize(("side", "steps"), [(10, 2), (90, 20)], ids=["few steps", "a soup"])
def test_the_limit_on_cells_holds_without_hashlife_too(monkeypatch, side, steps):
    chance = Random(1)
    cells = {divmod(n, side) for n in range(side**2) if chance.random() < 0.4}
    monkeypatch.setattr(hashlife, "MOST_CELLS", len(cells))
    with pytest.raises(Refused, match="has more than"):
        leap(cells, parse_rule("B23/S012345678"), steps)


def test_the_limits(plife, monkeypatch):
    gun = famous.PATTERNS["Gosper's gun"][1]
    assert "more than 1,000,000 cells" in plife(gun, "--steps", "1000000000")[2]
    monkeypatch.setattr(hashlife, "MOST_CELLS", 5)
    assert leap(cells_of("Glider"), LIFE, 10**9)


@pytest.mark.parametrize("steps", [-1, 10**9 + 1])
def test_a_leap_goes_forward_by_a_billion_at_most(steps):
    with pytest.raises(Refused, match="steps must be from 0 to 1,000,000,000"):
        leap(set(), LIFE, steps)


def test_progress_shows_only_on_a_terminal_and_is_wiped(plife, monkeypatch):
    monkeypatch.setattr(hashlife, "WORK_A_REPORT", 200)
    assert plife(ACORN, "--steps", "1500")[2] == ""
    monkeypatch.setattr("shared.terminals.streams.is_terminal", lambda stream: stream is sys.stderr)
    *shown, _, wiped, rest = plife(ACORN, "--steps", "1500")[2].split("\r")
    assert shown[-1] == "plife: generation 1,024 of 1,500. Ctrl-C stops."
    assert wiped.isspace() and len(wiped) >= len(shown[-1]) and not rest


def test_a_jump_on_the_screen_and_a_key_that_stops_it(play, monkeypatch):
    assert "Cells 5  Generation 1001" in play("plife", "wgnj1000<Enter>").status
    assert "endless plane" in play("plife", "gj").message
    monkeypatch.setattr(hashlife, "WORK_A_REPORT", 200)
    stopped = play("plife", "l<Down*9><Enter>j5000<Enter><Wait*3>x", patience=0)
    assert stopped.showed(" of 5,000") and "Cells 7  Generation 0" in stopped.status


def test_watching_starts_at_the_generation_asked_for(play, tmp_path):
    (tmp_path / "g").write_text("bo$2bo$3o!")
    assert "Generation 40" in play("plife", "", str(tmp_path / "g"), "--steps", "40").status


def test_a_jump_that_is_too_much_says_so_and_changes_nothing(play):
    played = play("plife", "l<Down*6><Enter>j1000000000<Enter>")
    assert "more than 1,000,000 cells" in played.message and "Generation 0" in played.status


@settings(max_examples=15)
@given(RULES | st.just(LIFE), st.integers(0, 10**6), st.integers(1, 40))
def test_a_soup_on_one_board_agrees_with_plain_steps(rule, seed, steps):
    chance = Random(seed)
    cells = {(n // 40 - 33, n % 40 + 25) for n in range(400) if chance.random() < 0.5}
    tiles, done = soup.advance(tiles_of(cells), Stepper(rule), steps)
    assert 0 < done <= steps and tiles == tiles_of(plainly(cells, rule, done))


def test_a_soup_outgrows_its_board_at_the_speed_of_light_and_is_handed_to_hashlife(monkeypatch):
    def advance(*arguments):
        taken.append((result := usual(*arguments))[1])
        return result

    chance, rule, taken, usual = Random(1), parse_rule("B2/S"), [], soup.advance
    cells = {(8 + n // 80, 8 + n % 80) for n in range(80 * 80) if chance.random() < 0.4}
    expected = Colony(cells)
    for _ in range(150):
        expected = expected.stepped(rule)
    monkeypatch.setattr(soup, "advance", advance)
    monkeypatch.setattr(hashlife, "_LONGEST_SOUP", 100)
    assert leap(cells, rule, 150) == set(expected)
    assert len(taken) > 2 and 100 <= sum(taken) < 150


def test_only_a_large_and_crowded_colony_is_a_soup():
    square = {(n // 50, n % 50) for n in range(2500)}
    assert soup.is_crowded(tiles_of(square))
    assert not any(map(soup.is_crowded, map(tiles_of, ({(0, 0)}, square | {(900, 900)}, set()))))


@pytest.mark.parametrize("steps", [1, 2, 3, 15, 16, 17, 99])
def test_a_blinker_keeps_its_phase_and_is_hit_by_a_glider_from_afar(steps):
    for distance in range(8, 40, 3):
        glider = {(row - distance, column - distance) for row, column in cells_of("Glider")}
        cells = glider | {(0, -1), (0, 0), (0, 1)}
        assert leap(cells, LIFE, steps) == plainly(cells, LIFE, steps)


def test_a_wide_colony_is_reported_on_before_its_first_step(monkeypatch):
    monkeypatch.setattr(hashlife, "WORK_A_REPORT", 20)
    monkeypatch.setattr(hashlife.Plane, "advance", lambda plane, colony, steps: colony)
    reports = []
    leap({(0, 100 * n) for n in range(30)}, LIFE, 8, reports.append)
    assert set(reports) == {0}
