from itertools import product

import pytest

from pasgames.telephon.rules import patterns
from pasgames.telephon.speller import Speller
from tests.driver import clicking


def test_telephone_patterns():
    assert list(patterns("201")) == ["A  ", "B  ", "C  "]
    assert list(patterns("5550")) == []
    listed = list(patterns("3569377"))
    assert "FLOWERS" in listed and listed == sorted(set(listed)) and "DJMWERS" not in listed


def test_words_in_a_number_best_first(command):
    assert command("telephon", "--words", "356-9377")[1].split()[0] == "FLOWERS"
    assert "1800-HOT-DOGS" in command("telephon", "--words", "1-800-468-3647")[1].split()[:2]
    speller = Speller(["CAT", "CATS", "DOG", "CATSDOG", "AT", "QUIZ"])
    assert speller.spell("2287364")[:4] == ["CATSDOG", "CATS-DOG", "CAT-7-DOG", "CATS-364"]
    assert speller.spell("78490128") == ["QUIZ-0128", "784901-AT"]


def test_a_dictionary_as_people_keep_one(command, tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes('\ufeff  Café \r\n\r\n"bade",\r\nBADE\r\nit\'s\r\n'.encode())
    status, printed, said = command("telephon", "--words", "--dictionary", str(path), "2233")
    assert (status, printed) == (0, "BADE\nCAFE\n") and "as line 5" in said
    for data, cause in (("cafe".encode("utf-16"), "UTF-16"), (bytes(10**7 + 1), "10,000,000")):
        path.write_bytes(data)
        status, _, said = command("telephon", "--words", "--dictionary", str(path), "2233")
        assert status == 1 and cause in said


def test_the_keypad_takes_clicks(play):
    keys = [["ABC"], ["ABC"], ["WXY"], ["←"], ["TUV"], ["OK"], ["New"], ["DEF"]]
    played = play("telephon", clicking(*keys))
    assert "CAT" in played.text and played.prompt.endswith("? 3") and " 3 " in played.line(4)


def test_a_hunspell_dictionary_with_long_words(command, tmp_path):
    (path := tmp_path / "en.dic").write_text("2\ncaterpillar/MS\nbutterflies\n")
    assert command("telephon", "--dictionary", str(path), "22837745527") == (0, "CATERPILLAR\n", "")


def test_an_even_split_comes_first_and_one_letter_is_no_word():
    assert Speller(["CA", "TDOG", "CAT", "DOG"]).spell("228364")[:2] == ["CAT-DOG", "CA-TDOG"]
    assert Speller(["A"]).spell("2") == []


def test_two_letters_count_beside_a_digit_that_has_none():
    assert [Speller(["AT"]).spell(it) for it in ("2128", "2812", "228")] == [
        ["21-AT"],
        ["AT-12"],
        [],
    ]


def test_only_the_best_thousand_are_found():
    assert len(Speller(map("".join, product("ABC", repeat=4))).spell("2" * 8)) == 1000


@pytest.fixture
def knowing(tmp_path):
    """The flags for a dictionary of these words."""

    def knowing(*words):
        (tmp_path / "words").write_text("\n".join(words), "ascii")
        return "--dictionary", str(tmp_path / "words")

    return knowing


def test_the_command_takes_15_digits_and_says_when_they_spell_nothing(command, knowing):
    nothing = f"telephon: {'7' * 15} spells no word in the dictionary\n"
    assert command("telephon", *knowing("cat"), "7" * 15) == (0, "", nothing)
    assert command("telephon", *knowing("cat"), "7" * 16)[0] == 2


def test_the_phone_shows_the_number_that_was_dialled_without_a_digit_too_many(play, knowing):
    played = play("telephon", f"{'228':-<20}9<Enter>", *knowing("cat"))
    assert played.line(4)[:26].strip() == "228"


def test_the_words_come_first_and_every_spelling_only_when_asked_for(play):
    words, listed, back = (play("telephon", f"2-28<Enter>{it}") for it in ("", "l", "lx"))
    assert "CAT" in words.text and "AAT" not in words.text and "AAT  AAU  AAV" in listed.text
    assert back.text == words.text
    assert "three non-vowels" in play("telephon", "7777<Enter>l").message


def test_finds_that_do_not_fit_are_mentioned(play, knowing):
    words = list(map("".join, product("ABC", repeat=5)))
    text = play("telephon", "22222<Enter>", *knowing(*words)).text
    assert "AAAAA" in text and "and more" in text


def test_a_second_number_wipes_the_first(play, knowing):
    assert "FLOWERS" not in play("telephon", "3569377<Enter>y234<Enter>", *knowing("flowers")).text
