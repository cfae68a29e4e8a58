from tests.proker.screens.watching import keep_to_load, said
from tests.scenes.proker.play import MISTAKE, blundered


def test_there_is_nothing_to_replay_before_a_mistake(play):
    assert said(play("proker", "r")).startswith("There is no mistake to replay.")


def test_esc_leaves_a_replay_for_the_list_and_esc_or_a_click_outside_leaves_that(play, tmp_path):
    def keys(console):
        yield keep_to_load(tmp_path, blundered(1))
        for step in ("r", "<Enter>", "<Escape>", "<Escape>", "r", "<Click:24,2>"):
            yield step
            is_listed.append("Replay Mistakes" in console.text())

    is_listed = []
    play("proker", keys)
    assert is_listed == [True, False, True, False, True, False]


def test_a_replay_that_is_right_is_praised_with_its_line(play):
    played = play("proker", f"{MISTAKE}r<Enter>34<Enter>", seed=3, patience=0)
    assert said(played) == "Right: no hold is better."
    assert played.line(19).strip() == "Right. Line 5: High pair (J to A)"


def test_a_long_line_of_the_chart_leaves_room_for_all_the_holds(play, monkeypatch):
    monkeypatch.setattr("proker.screens.table.coach.line_that_applies", lambda *_: "x" * 300)
    played = play("proker", "<Enter>h", patience=0)
    assert [line for line in played.lines if "xxx" in line] == [f"║ {'x' * 76} ║"] * 2
