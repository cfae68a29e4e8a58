from itertools import combinations
from random import Random
from string import ascii_uppercase

from pasgames.kit import dictionary
from pasgames.telephon.speller import Speller

DIAL = str.maketrans(ascii_uppercase, "22233344455566677778889999")


def test_the_words_found_are_those_that_dial_the_digits():
    words, chance = sorted(dictionary.all_forms() - {"A", "I"}), Random(1)
    speller, dialling = Speller(words), {}
    for word in words:
        dialling.setdefault(word.translate(DIAL), []).append(word)
    for word in ("QUIZ", words[-1], *chance.sample(words, 100)):
        digits = f"{chance.randrange(1000)}{word.translate(DIAL)}{chance.randrange(1000)}"
        spans = combinations(range(len(digits) + 1), 2)
        plain = [((a, b), dialling[digits[a:b]]) for a, b in spans if digits[a:b] in dialling]
        assert list(speller.spans_in(digits)) == plain != []


def test_a_long_dictionary_shows_its_progress(play, tmp_path):
    (tmp_path / "long").write_text("vole\n" * 60_000)
    played = play("telephon", "", "--dictionary", str(tmp_path / "long"))
    assert played.showed("Reading the words: 44%")
