"""DTQ as a typing aid."""

import re
from string import ascii_letters

import pytest

from dtq import keyboard
from dtq.keyboard import CELL_KEYS, KEY_ROWS, LAYOUTS, Typing
from dtq.stages import GRIDS
from shared.runner.replay import spell_keys
from tests.driver import Watched
from tests.scenes.dtq import DEUX, SEED


@pytest.mark.parametrize("cells", GRIDS)
def test_every_board_has_all_the_home_keys_and_only_72_need_shift(cells):
    keys = CELL_KEYS[cells]
    assert set("asdfjkl;") <= set(keys) and sorted(keys) == sorted("".join(KEY_ROWS[cells]))
    assert sum(map(keyboard.needs_shift, keys)) == (36 if cells == 72 else 0)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_cell_has_its_own_key_and_the_largest_board_has_every_letter(layout):
    assert set(ascii_letters) <= set(LAYOUTS[layout])
    for cells, keys in CELL_KEYS.items():
        typed = map(keyboard.places(layout).get, keys)
        assert [keyboard.cell_for(it, cells, layout) for it in typed] == list(range(cells))
        is_alike = keyboard.cell_for("S", cells, layout) == keyboard.cell_for("s", cells, layout)
        assert is_alike == (cells < 72)


@pytest.mark.parametrize("typed", ["", "z", "we", "1"])
def test_other_keys_have_no_cell(typed):
    assert keyboard.cell_for(typed, 18, "QWERTY") is None


@pytest.mark.parametrize(
    ("typed", "cells", "key"), [("2", 36, "2"), ("A", 36, "q"), ("2", 72, "@")]
)
def test_azertys_digits_are_shifted_keys_only_on_72_cells(typed, cells, key):
    assert keyboard.cell_for(typed, cells, "AZERTY") == CELL_KEYS[cells].index(key)


def test_each_column_of_the_keyboard_has_its_finger():
    left = [("left", name) for name in ("little", "ring", "middle", "index", "index")]
    both = left + [("right", name) for _, name in reversed(left)]
    for row in KEY_ROWS[72]:
        expected = both if len(row) == 10 else both[1:4] + both[6:9]
        assert [keyboard.finger_for(key)[:2] for key in row] == expected


@pytest.mark.parametrize("keys", ["1 2", "1 1 1<Escape>f"])
def test_the_hands_are_shown_on_choosing_the_keyboard_and_under_esc(play, keys):
    assert re.search(r"\[A\] +\[S\] +\[D\] +\[F\] +G +H +\[J\]", play("dtq", keys).text)


def test_one_slip_is_never_full_marks_and_a_break_is_not_slow_typing():
    assert Typing(hits=999, slips=1).percent_accurate == 99
    assert Typing().after(True, 3600).after(False, 1).seconds_a_key == 5.5


def test_the_table_says_how_accurate_and_how_quick_the_typing_was(play, monkeypatch):
    def read(terminal, screen, seconds):
        key = usual(terminal, screen, seconds)
        clock[0] += 1.5 if key else 0
        return key

    clock, usual = [0], Watched.read
    monkeypatch.setattr(Watched, "read", read)
    monkeypatch.setattr("shared.console.monotonic", lambda: clock[0])
    slips, no_slips = f"z{DEUX[0]}{DEUX[0]}", "<Space><Left>"
    played = play("dtq", f"1 2 1{slips}{no_slips}{spell_keys(DEUX[1:])}", seed=SEED)
    assert re.search(r"accuracy +90%.*Slips +2 in 20.*Seconds a key +1.5", played.text, re.S)
