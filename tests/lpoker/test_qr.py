from lpoker.game import Player
from lpoker.qr import code_for, codes_for_lines

PLAYER = Player("Bartholomew Featherstones", ("12345678",) * 10)


def test_the_longest_name_and_ten_games_leave_a_margin_on_the_screen():
    assert len(code_for(PLAYER, 1)) <= 41


def test_a_label_that_would_make_the_code_too_high_is_left_out():
    assert code_for(PLAYER, 1, "x" * 100) == code_for(PLAYER, 1) != code_for(PLAYER, 1, "x")


def test_lines_that_do_not_fit_go_on_in_the_next_code():
    lines = [letter * 60 for letter in "abc"]
    assert codes_for_lines(lines) == codes_for_lines(lines[:2]) + codes_for_lines(lines[2:])
