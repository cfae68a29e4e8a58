import sys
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


def test_only_a_cpm_header_is_skipped(tmp_path):
    # What follows a short count is whatever was in memory, and may look like a header.
    (tmp_path / "w").write_bytes(b"\x011\x0b\0       \x03CAT       ")
    assert word_file.read(tmp_path / "w") == ["CAT"]
    (tmp_path / "w").write_bytes(b"junk" + SAMPLE)
    with pytest.raises(FileProblem, match="count of words"):
        word_file.read(tmp_path / "w")


def test_a_damaged_word_is_named_by_its_number(tmp_path):
    (tmp_path / "w").write_bytes(word_file.encode(["OX", "CAT"]).replace(b"A", b"\xe5"))
    with pytest.raises(FileProblem, match=r"damaged or cut short at word 2$"):
        word_file.read(tmp_path / "w")


def test_a_word_file_may_be_padded_to_a_million_bytes(tmp_path):
    (tmp_path / "w").write_bytes(SAMPLE.ljust(10**6))
    assert word_file.read(tmp_path / "w") == ["CAT", "STRAWBERRY"]
    (tmp_path / "w").write_bytes(SAMPLE.ljust(10**6 + 1))
    with pytest.raises(FileProblem, match="too large"):
        word_file.read(tmp_path / "w")


def test_writing_says_where_the_old_list_went(tmp_path):
    assert word_file.write(tmp_path, ["OTTER"]) is None
    assert word_file.write(tmp_path, ["STOAT"]) == tmp_path / "WORDS.BAK"
    assert word_file.read(tmp_path / "WORDS.BAK") == ["OTTER"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions")
def test_a_backup_is_as_private_as_its_list(tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    (tmp_path / "WORDS.DAT").chmod(0o640)
    word_file.write(tmp_path, ["STOAT"])
    assert (tmp_path / "WORDS.BAK").stat().st_mode & 0o777 == 0o640


def test_nothing_is_brought_back_unless_it_was_put_away(tmp_path):
    assert not word_file.bring_back(tmp_path)


def test_a_backup_is_replaced_only_if_no_word_is_lost_by_it(tmp_path):
    for words in (["OTTER"], ["STOAT"], ["STOAT", "VOLE"], ["STOAT", "VOLE", "YAK"]):
        word_file.write(tmp_path, words)
    backups = {path.name: word_file.read(path) for path in tmp_path.glob("*.BAK")}
    assert backups == {"WORDS.BAK": ["STOAT", "VOLE"], "WORDS-2.BAK": ["OTTER"]}
