import shutil
from pathlib import Path

from shared.saving.head_to_head import Score, count, rename, scores_file


def test_wins_add_up_whoever_is_named_first_and_in_any_case():
    count("dtq", ("Ann", "Bob"), 0)
    count("dtq", ("Ann", "Cy"), 1)
    count("boggle", ("Ann", "Bob"), 1)
    assert count("dtq", ("BOB", "Ann"), 1) == Score("dtq", ("BOB", "Ann"), (0, 2))
    assert [it.wins for it in scores_file().read()] == [(0, 1), (0, 1), (0, 2)]


def test_a_new_name_takes_its_wins_along_and_joins_any_that_it_has():
    rename("Anne", "Ann")
    assert not scores_file().path.exists()
    count("dtq", ("Anne", "Bob"), 0)
    count("dtq", ("Bob", "Ann"), 1)
    rename("anne", "Ann")
    assert scores_file().read() == [Score("dtq", ("Bob", "Ann"), (0, 2))]


def test_version_1_opens():
    scores_file().path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/head-to-head-1.json", scores_file().path)
    assert scores_file().read() == [Score("hangman", ("Zoë", "Bob"), (3, 1))]
