from tests.driver import clicking
from tests.pasgames.playing import said


def keep_patterns(folder, count):
    for number in range(count):
        (folder / f"{number:02}.rle").write_text("3o!", "ascii")


def test_a_long_list_is_scrolled_by_its_arrow(play, tmp_path):
    keep_patterns(tmp_path, 20)
    assert play("plife", clicking("o", ["▼"], ["13.rle"])).message.startswith("Opened 13.rle")


def test_opening_says_what_came_of_it(play, tmp_path):
    keep_patterns(tmp_path, 1)
    assert said(play("plife", "o<Enter>")) == "Opened 00.rle. Enter runs it."
    assert "found." in play("plife", "o<Down><Enter>lost<Enter>").text
