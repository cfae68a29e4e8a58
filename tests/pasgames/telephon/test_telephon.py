from pasgames import telephon
from pasgames.telephon.speller import Speller
from tests.driver import clicking


def test_telephone_patterns():
    assert list(telephon.patterns("201")) == ["A  ", "B  ", "C  "]
    assert list(telephon.patterns("5550")) == []
    listed = list(telephon.patterns("3569377"))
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


def test_telephon(play):
    assert "CAT" in play("telephon", "2-28<Enter>").text
    assert "Another number?" in play("telephon", "356-9377<Enter><Space>x").line(23)


def test_the_keypad_takes_clicks(play):
    keys = [["ABC"], ["ABC"], ["WXY"], ["←"], ["TUV"], ["OK"], ["New"], ["DEF"]]
    played = play("telephon", clicking(*keys))
    assert "CAT" in played.text and "number? 3 " in played.line(23) and " 3 " in played.line(4)


def test_a_hunspell_dictionary_with_long_words(command, tmp_path):
    (path := tmp_path / "en.dic").write_text("2\ncaterpillar/MS\nbutterflies\n")
    assert command("telephon", "--dictionary", str(path), "22837745527") == (0, "CATERPILLAR\n", "")
