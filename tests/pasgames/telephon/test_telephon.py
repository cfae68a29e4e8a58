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


def test_a_number_gives_its_words_and_then_asks_for_another(play):
    assert "CAT" in play("telephon", "2-28<Enter>").text
    assert "Another number?" in play("telephon", "356-9377<Enter><Space>x").prompt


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


@pytest.mark.parametrize(
    ("word", "digits", "row"),
    [
        ("BACKGROUND", "2225476863", 6),
        ("MVWXYABCD", "689992223", 6),
        ("BACKWARDED", "2225927333", 3),
    ],
)
def test_the_best_find_is_in_large_letters_only_if_it_is_sure_to_fit(
    play, knowing, word, digits, row
):
    assert f"│ {word} " in play("telephon", f"{digits}<Enter>", *knowing(word)).line(row)


def test_many_finds_fill_their_box_and_none_is_broken_over_two_lines(play, knowing):
    words = [f"A{a}{b}" for a, b in product("ABC", repeat=2)]
    played = play("telephon", "2222220<Enter>", *knowing(*words))
    *finds, rest = " ".join(line[29:78] for line in played.lines[5:9]).split()
    assert (
        {len(it) for it in finds} == {len("AAA-AAA-0")}
        and rest == "..."
        and "..." in played.line(9)
    )
    assert played.line(10)[27:79] == f"└{'─' * 50}┘"


def test_a_second_number_wipes_the_first_and_its_spellings_fill_the_line(play, knowing):
    played = play("telephon", "3569377<Enter>xy234<Enter>", *knowing("flowers"))
    assert "FLOWERS" not in played.text
    assert played.line(12)[29:77] == "ADG  ADH  ADI  AEG  AEH  AEI  AFG  AFH  AFI  BDG"


def test_the_phone_shows_the_number_that_was_dialled_without_a_digit_too_many(play, knowing):
    played = play("telephon", f"{'228':-<20}9<Enter>", *knowing("cat"))
    assert played.line(4)[:26].strip() == "228"
