from shared.screen import keys


def test_each_arrow_is_one_step_in_rows_and_columns():
    arrows = keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT
    assert [keys.STEPS[key] for key in arrows] == [(-1, 0), (1, 0), (0, -1), (0, 1)]


def test_of_all_that_a_mouse_does_only_a_press_is_any_key():
    presses = [it for it in keys.ACTIONS if not keys.is_motion(keys.point(it, 1, 1))]
    assert presses == [keys.PRESS, keys.GRAB]
    assert not keys.is_motion(keys.click(1, 1)) and not keys.is_motion("a")


def test_a_replays_paste_that_is_not_utf_8_is_still_read():
    assert keys.pasted("<Paste:41ff42>") == "A\ufffdB"
