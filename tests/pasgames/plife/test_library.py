import pytest

from tests.pasgames.playing import said


def keep_patterns(folder, count):
    for number in range(count):
        (folder / f"{number:02}.rle").write_text("3o!", "ascii")


@pytest.mark.parametrize(("files", "goes_on"), [(12, False), (13, True)])
def test_the_frame_says_when_the_list_goes_on(play, tmp_path, files, goes_on):
    keep_patterns(tmp_path, files)
    played = play("plife", "o")
    assert ("═ ↑↓ for more ═" in played.line(18)) == goes_on
    assert ("Another file" not in played.text) == goes_on


@pytest.mark.parametrize("row", [5, 17])
def test_a_click_beside_a_long_list_goes_back_as_in_released_replays(play, tmp_path, row):
    keep_patterns(tmp_path, 20)
    assert play("plife", f"o<Down*14><Click:{row},70>").text == play("plife", "").text


def test_opening_says_what_came_of_it(play, tmp_path):
    keep_patterns(tmp_path, 1)
    assert said(play("plife", "o<Enter>")) == "Opened 00.rle. Enter runs it."
    assert "found." in play("plife", "o<Down><Enter>lost<Enter>").text
