import re
from random import Random

import pytest

from pasgames import hangman
from pasgames.kit import _dictionary, word_file
from pasgames.kit.everyday_words import WORDS
from tests.driver import clicking
from tests.pasgames.playing import said


def test_masks_misses_and_words():
    assert (
        hangman.masked("LLAMA", {"L", "Z"}) == "LL___" and hangman.misses("LLAMA", {"L", "Z"}) == 1
    )
    assert len(set(WORDS)) == len(WORDS) >= 300
    assert all(word.isalpha() and len(word) <= 10 for word in WORDS)


@pytest.mark.parametrize("keys", ["banana", "banana<Enter>", "<Enter>".join("banana ")])
def test_the_rest_of_a_word_does_not_dismiss_the_result(play, tmp_path, keys):
    word_file.write(tmp_path, ["BANANA"])
    assert "BANANA it is" in play("hangman", keys).text
    assert "The word has 6" in play("hangman", keys + "y").text


def test_a_whole_word_wins_or_is_one_miss(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    played = play("hangman", "<Space>other<Enter><Space>other<Enter><Space>otter<Enter>")
    assert "He goes free" in played.text and "Misses 1 of" in played.line(1)


def test_the_dictionary_and_its_levels():
    words = _dictionary.plain_words()
    assert len(set(words)) == len(words) > 4000 and all(map(str.isalpha, words))
    assert {"PONIES", "BOXES", "STOMACHS", "HOPPING", "HOPING", "TYING"} < _dictionary.all_forms()
    easy, _, hard = (hangman.of_level(words, level) for level in "123")
    assert "STATION" in easy and "JAZZ" in hard


def test_an_unseeded_hangman_has_the_whole_dictionary(play):
    played = play("hangman", "zqxjkvwfyb0" * 8, seed=None, chance=Random(1))
    assert set(re.findall(r"word was (\w+)", "".join(played.history))) - set(hangman.WORDS)


def test_a_click_is_as_good_as_typing(play):
    clicked = play("hangman", clicking(["Q"]), seed=7)
    assert clicked.text == play("hangman", "q", seed=7).text


def test_makefile_then_hangman(play, tmp_path):
    assert "Saved 1 word " in play("makefile", "r2d2<Enter> llama<Enter><Enter>").farewell
    won = play("hangman", "l z z 5 <Up> a m")
    assert "goes free" in said(won) and "Misses 1 of 7" in won.line(1)
    assert "The word was LLAMA" in said(play("hangman", "bcdefgh"))


def test_hangman_with_a_damaged_word_file(play, tmp_path):
    (tmp_path / "words.dat").write_bytes(b"junk")
    screen = play("hangman", "<Space>")
    assert screen.showed("words.dat does not start") and "The word has" in said(screen)
