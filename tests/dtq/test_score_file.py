import pytest

from dtq import score_file
from dtq.progress import Progress, Settings
from dtq.stages import STAGES
from shared.errors import TooLarge

USUAL = Settings()


def test_a_new_player_is_at_stage_1_with_nothing_scored_or_chosen():
    assert score_file.encode(Progress(), USUAL)[:-4] == b"DTQ\x1a\1\1" + bytes(28)


def test_the_last_stage_and_a_whole_board_are_the_most_that_is_read():
    best, too_good = (Progress(STAGES[30]).scored(points, 0) for points in (72, 73))
    assert score_file.decode(score_file.encode(best, USUAL)) == (best, USUAL)
    assert score_file.decode(score_file.encode(too_good, USUAL)) is None


@pytest.mark.parametrize("bad", [b"DTQ\x1a\1\5 cut short", b"Another program's"])
def test_a_damaged_or_foreign_file_is_not_taken_for_a_newer_one(tmp_path, bad):
    (tmp_path / "DTQ.DAT").write_bytes(bad)
    assert score_file.save(tmp_path, Progress(), USUAL).read_bytes() == bad


def test_a_file_of_over_a_million_bytes_is_left_alone(tmp_path):
    (tmp_path / "DTQ.DAT").write_bytes(bytes(1_000_001))
    with pytest.raises(TooLarge):
        score_file.save(tmp_path, Progress(), USUAL)


@pytest.mark.parametrize(("ours", "theirs", "kept"), [(5, 0, 0), (7, 6, 7), (6, 7, 7), (0, 5, 0)])
def test_of_two_copies_a_lone_change_holds_or_else_the_further(tmp_path, ours, theirs, kept):
    score_file.save(tmp_path, Progress(STAGES[theirs]), USUAL)
    score_file.merge(tmp_path, (Progress(STAGES[5]), USUAL), Progress(STAGES[ours]), USUAL)
    assert score_file.load(tmp_path) == (Progress(STAGES[kept]), USUAL)
