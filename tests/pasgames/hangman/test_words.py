from unittest.mock import Mock

import pytest

from pasgames.hangman import rules
from pasgames.kit import dictionary, word_list


@pytest.fixture
def long_list(tmp_path):
    (tmp_path / "long").write_text("vole\n" * 60_000)
    return "--dictionary", str(tmp_path / "long")


def test_a_long_list_shows_its_progress_and_can_be_left(play, long_list):
    assert play("hangman", "<Wait>", *long_list, patience=0).message == "Reading long: 44%"
    left = play("hangman", "<Wait><Escape><Wait*9>", *long_list, patience=0)
    assert left.showed("Reading long: 44%") and not left.showed("Reading long: 66%")


def test_a_change_of_level_does_not_read_the_list_again(play, long_list, monkeypatch):
    monkeypatch.setattr(word_list, "read", read := Mock(wraps=word_list.read))
    played = play("hangman", "<F3><Right><Enter>", *long_list)
    assert "Easy" in played.status and read.call_count == 1


def test_the_levels_are_the_thirds_of_a_plain_sort():
    words = [*dictionary.plain_words(), "Q"]
    thirds = [rules.of_level(words, level) for level in list(rules.Level)[1:]]
    assert [word for third in thirds for word in third] == sorted(words, key=rules.hardness)


def test_ranking_a_long_list_shows_its_progress(play, monkeypatch):
    monkeypatch.setattr(rules, "WORDS_A_REPORT", 1000)
    assert play("hangman", "<F3><Right><Enter>").showed("Ranking the words: ")
