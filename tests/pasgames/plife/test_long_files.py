import sys
from random import Random

import pytest

from pasgames.plife import reading, writing
from pasgames.plife.pattern import Pattern

RLE = "x = 3, y = 3\nbo$2bo$3o!"


@pytest.fixture
def all_files_are_long(monkeypatch):
    monkeypatch.setattr(reading, "QUICK_SIZE", 0)
    monkeypatch.setattr(writing, "QUICK_TILES", 0)


@pytest.mark.parametrize("count", [40, 5000])
def test_scattered_cells_are_written_as_they_would_be_one_by_one(count):
    chance = Random(count)
    cells = {
        (0, 0),
        (99, 99),
        *((chance.randrange(100), chance.randrange(100)) for _ in range(count)),
    }
    plain = ["".join(".O"[(row, at) in cells] for at in range(100)) for row in range(100)]
    assert list(writing.plaintext(cells)) == plain
    assert reading.parse("\n".join(writing.rle(Pattern(cells)))).cells == cells


@pytest.mark.parametrize("text", [RLE, ".O\n..O\nOOO", "#Life 1.06\n0 0\n5 5"])
def test_the_command_draws_a_bar_only_on_a_terminal(plife, all_files_are_long, monkeypatch, text):
    status, printed, errors = plife(text, "--rle")
    assert (status, errors) == (0, "")
    monkeypatch.setattr("shared.terminals.streams.is_terminal", lambda it: it is sys.stderr)
    _, watched, errors = plife(text, "--rle")
    assert watched == printed
    assert "Reading the pattern [#" in errors and "Writing the pattern [#" in errors


def test_a_key_stops_the_opening(play, dish, all_files_are_long, tmp_path):
    (tmp_path / "a.rle").write_text(RLE)
    stopped = play("plife", "o<Enter><Wait>x", patience=0)
    assert stopped.showed("Reading the pattern: ") and "The colony is as it was" in stopped.text
    assert not dish.cells
    assert "Opened a.rle" in play("plife", "o<Enter>").text and len(dish.cells) == 5


def test_a_key_stops_the_saving(play, all_files_are_long, tmp_path):
    stopped = play("plife", "gsa<Enter><Wait>x", patience=0)
    assert stopped.showed("Writing the pattern: ") and "Nothing was saved" in stopped.text
    assert not list(tmp_path.glob("*.rle"))
