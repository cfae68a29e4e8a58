import tracemalloc
from random import Random

import pytest

from pasgames.kit import word_file, word_list
from shared.errors import FileProblem
from shared.screen.glyphs import without_accents


@pytest.fixture
def read(tmp_path):
    def read(text, *arguments):
        (tmp_path / "list").write_bytes(text if isinstance(text, bytes) else text.encode())
        return word_list.read(tmp_path / "list", *arguments)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "badger\nvole\nshrew",
        "\ufeff Badger \r\n\r\nVOLE\r\nbadger\r\nshrew\t\r\n\x1a",
        "badger\rvole\rshrew\r",
        '# Animals\n"badger",,\n,,\n"vole",,\nshrew;\n',
        "3\nbadger/MDGS\nvole\t7\nshrew po:noun\n",
        "\n3 # roughly\r\nbadger/12,7 po:noun\r\nvole/S\r\nshrew\r\n",
    ],
)
def test_a_list_however_it_is_kept(read, text):
    found = read(text)
    assert (found.words, found.remark) == (["BADGER", "VOLE", "SHREW"], "")


def test_only_a_hunspell_file_has_flags(read):
    found = read("vole\n2\nand/or\n")
    assert found.words == ["VOLE"] and found.remark.startswith("Skipped 2, as line 2: '2' is not")


def test_letters_that_count_as_two(read):
    assert read("bœuf\nÆon\nStraße\nélève").words == ["BOEUF", "AEON", "STRASSE", "ELEVE"]


def test_the_longest_word_is_counted_after_its_ligatures(read):
    assert read("œuf\nœufs", 4).words == ["OEUF"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"vole\nbj\xf6rn\n", "list is not UTF-8"),
        ("vole".encode("utf-16-le"), "UTF-16"),
        (b"\n\n", "has no words"),
    ],
)
def test_refusals_name_the_cause(read, data, cause):
    with pytest.raises(FileProblem, match=cause):
        read(data)


def test_what_is_no_file_is_named(tmp_path):
    for path, cause in ((tmp_path, "a folder"), (tmp_path / "gone", "was not found")):
        with pytest.raises(FileProblem, match=cause):
            word_list.read(path)


def test_the_size_limit_holds_for_files_and_pipes(read, pipe, monkeypatch):
    monkeypatch.setattr(word_list, "SIZE_LIMIT", 8)
    assert read(b"ox\nvole\n").words and pipe(b"ox\nvole\n", "makefile")[0] == 0
    assert "the limit is 8 bytes" in pipe(b"ox\nvoles\n", "makefile")[2]
    with pytest.raises(FileProblem, match="the limit is 8 bytes"):
        read(b"ox\nvoles\n")


def test_lines_are_numbered_and_letters_kept_whole_across_blocks(read):
    found = read("é\r\n" * 40_000 + "r2d2")
    assert (found.words, found.skipped, found.reasons[0][0]) == (["E"], 1, 40_001)


def test_memory_does_not_grow_with_the_lines(tmp_path):
    (tmp_path / "list").write_text((" " * 199 + "\n") * 20_000 + "vole")
    tracemalloc.start()
    words = word_list.read(tmp_path / "list").words
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert words == ["VOLE"] and peak < 1_000_000


@pytest.mark.parametrize("name", ["WORDS.DAT", "words.bak", "WORDS-2.OFF"])
def test_makefiles_own_files_are_lists_too(tmp_path, name):
    (tmp_path / name).write_bytes(word_file.encode(["OX", "VOLE", "OX"]))
    assert word_list.read(tmp_path / name).words == ["OX", "VOLE"]


def test_an_even_sample():
    assert word_list.even_sample("ABCDEFGHIJ", 4) == list("ACFH")
    assert word_list.even_sample("ABC", 4) == list("ABC")


def test_a_file_that_is_too_large_is_refused_for_that_whatever_is_in_it(read, monkeypatch):
    monkeypatch.setattr(word_list, "SIZE_LIMIT", 200_000)
    with pytest.raises(FileProblem, match="too large"):
        read(b"\xff\n" * 100_001)


@pytest.mark.parametrize("filling", ["  ", "\u0301\u0316"])
def test_an_over_long_line_is_skipped_at_once(read, filling):
    """Work that grows with the square of the line would take hours here."""
    found = read(f"2\na{filling * 1_000_000}b\nvole  po:noun\n")
    assert found.words == ["VOLE"] and "more than 10 letters" in found.remark


def test_a_separate_accent_is_dropped_but_a_sign_is_no_letter(read):
    found = read("e\u0301le\u0300ve\nLego™\n")
    assert (found.words, found.skipped) == (["ELEVE"], 1)


def test_a_long_list_reports_its_progress_and_a_short_one_does_not(read):
    shares = []
    read("vole\n" * 1000, 10, shares.append)
    assert not shares
    read("vole\n" * 60_000, 10, shares.append)
    assert len(shares) > 3 and shares == sorted(set(shares)) and shares[-1] == 1


def test_capitals_letter_by_letter_are_those_of_the_whole_word():
    chance, letters = Random(1), "aZéÇßœÆøıŉǆﬁ™½'\u0301\u0323ς한"
    for _ in range(2000):
        word = "".join(chance.choices(letters, k=5))
        plain = without_accents(word).upper().replace("Œ", "OE").replace("Æ", "AE")
        assert word_list.in_capitals(word) == plain
