from pathlib import Path

import pytest

from pasgames.kit import word_file
from shared.errors import FileProblem

SAMPLE = (Path(__file__).parents[1] / "samples" / "words.dat").read_bytes()


@pytest.mark.parametrize(
    ("count", "opens"), [(0, False), (1, True), (32_767, True), (32_768, False)]
)
def test_how_many_words_a_list_may_hold(tmp_path, count, opens):
    (tmp_path / "w").write_bytes(word_file.encode(["A"] * count))
    if opens:
        assert len(word_file.read(tmp_path / "w")) == count
    else:
        with pytest.raises(FileProblem, match="count of words"):
            word_file.read(tmp_path / "w")


def test_an_unreadable_backup_is_kept(tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    (tmp_path / "WORDS.BAK").write_text("my notes")
    word_file.write(tmp_path, ["STOAT"])
    assert (tmp_path / "WORDS.BAD").read_text() == "my notes"


@pytest.mark.parametrize(
    "data", [SAMPLE, b"\3\0\x0b\0" + SAMPLE.lower().replace(b" ", b"\xe5") + b"\x1a" * 91]
)
def test_dos_and_cpm_word_files(tmp_path, data):
    (tmp_path / "w").write_bytes(data)
    assert word_file.read(tmp_path / "w") == ["CAT", "STRAWBERRY"]


def test_a_word_file_cut_anywhere_is_refused(tmp_path):
    for length in range(len(SAMPLE)):
        (tmp_path / "w").write_bytes(SAMPLE[:length])
        with pytest.raises(FileProblem):
            word_file.read(tmp_path / "w")
