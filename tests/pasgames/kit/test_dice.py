import pytest

from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.dice_table import box_of, draw_layout
from shared.art import tunes
from shared.screen.colours import WHITE
from tests.golden import pictures_of
from tests.pasgames.kit.staging import at_table, sprites_on, staged, until_keys_run_out

TRAY = Tray(3, 5)


@pytest.mark.parametrize(("small", "height", "width"), [(True, 3, 7), (False, 5, 11)])
def test_a_die_of_letters_has_a_middle_for_its_pip(small, height, width):
    ui = staged("", "--charset", "ascii")
    draw_dice(ui, Tray(3, 5, small=small), [1])
    rows = ui.console.rows[1:21]
    face = ["".join(glyph for glyph, style in row if style.bg == WHITE) for row in rows]
    blank = [" " * width] * (height // 2)
    assert list(filter(None, face)) == [*blank, "O".center(width), *blank]


def test_dice_have_their_pictures_without_a_table():
    draw_dice(ui := staged(), TRAY, [3, 6])
    assert [it.arguments[0] for it in pictures_of(ui.console)] == [3, 6]


def test_a_die_is_thrown_from_above_on_the_right_and_shows_every_face():
    ui = at_table()
    with until_keys_run_out():
        tumble(ui, TRAY, [3])
    die = sprites_on(ui)["thrown", 0]
    assert sorted(pose[0] for pose in die.poses) == [1, 2, 3, 4, 5, 6]
    columns = [column for _, column in die.via] + [die.column]
    assert columns == sorted(columns, reverse=True)
    assert [row < die.row for row, _ in die.via] == [True, False, True]  # a bounce
    assert ui.console.terminal.tunes == [tunes.ROLL]


def test_only_the_rolled_dice_flicker_and_they_have_landed_by_the_end(monkeypatch):
    def noting(screen, seconds):
        faces.append([it.arguments[0] for it in pictures_of(screen)])
        waits.append(seconds)
        flights.extend(it.seconds for it in ui.scenery.placed(TRAY))

    ui, faces, waits, flights = staged("", "--seed", "1"), [], [], []
    monkeypatch.setattr(ui.console.terminal, "read", noting)
    tumble(ui, TRAY, [3, 6, 1], still=[0])
    assert [len(set(shown)) > 1 for shown in zip(*faces, strict=True)] == [False, True, True]
    assert max(flights) <= sum(waits)


def test_the_frame_of_a_bet_glides_to_its_number():
    draw_layout(ui := at_table(), range(1, 7), 4)
    assert sprites_on(ui)["backed"].seconds > 0


@pytest.mark.parametrize("count", range(1, 14))
def test_the_numbers_lie_in_the_middle_of_the_table(count):
    numbers = range(1, count + 1)
    left, right = box_of(numbers, 1).left - 1, 80 - box_of(numbers, count).right
    assert min(left, right) > 0 and abs(left - right) <= 1
