from proker.study.history import history_file
from tests.scenes.proker.play import MISTAKE


def test_a_mistake_is_drilled_until_it_is_right(play, tmp_path):
    drill = "d<Down*2><Enter> 1<Enter><Enter>"
    play("proker", MISTAKE + drill, seed=3)
    assert history_file(tmp_path).read().mistakes
    assert "1 right of 2" in play("proker", drill + "34<Enter><Enter>").text
    assert not history_file(tmp_path).read().mistakes


def test_a_drill_changes_no_deal(play):
    drilled = play("proker", "d<Enter><Enter><Escape> x<Down*6><Enter><Enter><Escape*2> <Enter>")
    assert (
        drilled.showed("A drill") and drilled.lines[7:20] == play("proker", "<Enter>").lines[7:20]
    )
