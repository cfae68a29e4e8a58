"""What follows a board: the table, the result for two, and the ending."""

import pytest

from dtq import pictures, score_file
from dtq.progress import Progress, Settings
from dtq.screens.board import Board
from shared.art import tunes
from tests.dtq.looking import sides
from tests.golden import pictures_of
from tests.scenes.dtq import FOR_TWO, at_stage

PLAY = "1 1 1"


@pytest.fixture
def ended(play, monkeypatch):
    """Boards end at once with these scores. Any more are played as usual."""

    def ended(scores, keys, *flags):
        def end(board, save_result):
            if not scores:
                return usual(board, save_result)
            first, second = scores.pop(0)
            board.match.owners = [0] * first + [1] * second
            return save_result()

        usual = Board.play
        monkeypatch.setattr(Board, "play", end)
        return play("dtq", f"<Wait*15>x{keys}", *flags, patience=0)

    return ended


def words(played, row, left, right):
    return " ".join(played.line(row)[left - 1 : right].split())


@pytest.mark.parametrize(
    ("scores", "best", "totals"),
    [([(0, 18)], "0 18", ["1", "0", "18"]), ([(6, 12), (10, 8)], "10 12", ["2", "16", "20"])],
)
def test_practice_shows_each_sides_best_and_the_sessions_totals(ended, scores, best, totals):
    played = ended(list(scores), "2 1 1 1 1 1 1 1" + "<Enter>" * (len(scores) - 1))
    assert words(played, 8, 4, 47) == f"► 1 18 1 {best}"
    assert [words(played, row, 68, 77) for row in (7, 9, 10)] == totals


def test_a_win_and_a_loss_have_their_tunes_and_neither_is_the_ending(ended):
    played = ended([(10, 8), (8, 10)], f"{PLAY}<Enter><Enter>")
    assert played.terminal.tunes == [tunes.WIN, tunes.LOSE] and sides(played) == (18, 0, 0)


def test_the_last_stage_but_one_leads_to_the_last_and_that_to_the_ending(ended, tmp_path):
    at_stage(30)(tmp_path)
    played = ended([(40, 32)] * 2, f"{PLAY}<Enter><Enter>", "--charset", "ascii")
    assert played.showed("Next is stage 31 of 31") and played.showed("That was the last stage.")
    assert "Titles won: 1" in played.text
    assert played.terminal.tunes[-3:] == [tunes.WIN, tunes.WIN, tunes.WIN * 2]
    assert pictures.flake not in [art.draw for art in pictures_of(played.screen)]  # in ASCII


def test_confetti_falls_until_enter_cuts_the_ending_short(ended, tmp_path):
    at_stage(31)(tmp_path)
    played = ended([(40, 32)], f"{PLAY}<Enter><Wait*2><Enter>")
    assert len({screen for screen in played.history if "Titles won" in screen}) == 3
    assert sides(played) == (18, 0, 0)


def test_a_reset_keeps_the_titles(ended, tmp_path):
    score_file.save(tmp_path, Progress(titles=2).advanced(), Settings())
    ended([], f"{PLAY}<PgUp>y")
    assert score_file.load(tmp_path)[0] == Progress(titles=2)


def test_two_people_can_tie_and_no_handicap_is_then_named(ended):
    played = ended([(12, 12)], f"{FOR_TWO}<Down><Right><Enter>")
    assert "A tie." in played.text and "tries" not in played.text
    assert played.terminal.tunes == [tunes.WIN]
