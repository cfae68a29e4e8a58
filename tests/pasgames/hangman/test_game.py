import re

import pytest

from pasgames.hangman import rules
from pasgames.kit import word_file
from shared.art import tunes
from shared.saving.records import Record, records_file
from tests.driver import clicking

TWO = "<F2>Ann<Enter>Bob<Enter>"


@pytest.mark.parametrize("keys", ["banana", "banana<Enter>", "<Enter>".join("banana ")])
def test_the_rest_of_a_word_does_not_dismiss_the_result(play, tmp_path, keys):
    word_file.write(tmp_path, ["BANANA"])
    assert "BANANA it is" in play("hangman", keys).text
    assert "The word has 6" in play("hangman", keys + "y").text


def test_a_whole_word_wins_or_is_one_miss(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    played = play("hangman", "<Space>other<Enter><Space>other<Enter><Space>otter<Enter>")
    assert "He goes free" in played.text and "Misses 1 of" in played.status


def test_a_click_is_as_good_as_typing(play):
    clicked = play("hangman", clicking(["Q"]), seed=7)
    assert clicked.text == play("hangman", "q", seed=7).text


def test_makefile_then_hangman(play, tmp_path):
    assert "Saved 1 word " in play("makefile", "r2d2<Enter> llama<Enter><Enter>").farewell
    won = play("hangman", "l z z 5 <Up> a m")
    assert "goes free" in won.message and "Misses 1 of 7" in won.status
    assert "The word was LLAMA" in play("hangman", "bcdefgh").message


def test_hangman_with_a_damaged_word_file(play, tmp_path):
    (tmp_path / "words.dat").write_bytes(b"junk")
    screen = play("hangman", "<Space>")
    assert screen.showed("words.dat does not start") and "The word has" in screen.message


def letters(word):
    places = (divmod(ord(letter) - ord("A"), 13) for letter in word)
    return "".join(f"<Click:{15 + 2 * row},{31 + 4 * column}>" for row, column in places)


def test_rounds_are_won_and_lost_by_clicks_alone(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    whole_word = ["The whole word"], letters("OTTER"), ["Enter Guess"]
    steps = letters("ZOTER"), ["Again"], *whole_word, ["Again"], letters("ABCDFGH"), ["Leave"]
    played = play("hangman", clicking(*steps))
    assert sum("He goes free" in screen for screen in played.history) == 2
    assert played.showed("Hanged!") and played.ended


def test_no_word_comes_twice_until_all_have_come(play, tmp_path):
    word_file.write(tmp_path, words := ["XX", "YY", "ZZ", "QQ", "VV"])
    played = play("hangman", "abcdefg<Enter>" * 5)
    assert sorted(re.findall(r"word was (\w+)", "".join(played.history))) == sorted(words)


def test_any_dictionary_is_played_without_its_shortest_words(play, tmp_path):
    (tmp_path / "fr.dic").write_text("3\ncœur/S\nou\nc'est\n", "utf-8")
    played = play("hangman", "<Enter><Space>coeur<Enter>", "--dictionary", str(tmp_path / "fr.dic"))
    assert played.showed("Skipped 1") and "COEUR it is" in played.message
    assert "your 1 word " in played.text


def test_two_swap_and_the_point_goes_to_whoever_wins_the_word(play):
    first = f"{TWO}<Enter>José<Enter>y<Enter>"
    assert "Bob leads 1-0" in play("hangman", first + "jose").message
    assert "Ann leads 1-0" in play("hangman", first + "abcdfgh").message
    second = play("hangman", first + "jose y <Enter>ox<Enter><Enter>abcdfgh")
    assert second.showed("Your letter, Ann?") and "Bob leads 2-0" in second.message


def test_the_secret_is_gone_from_the_screen_once_it_is_set(play):
    for more in ("", "<Enter>"):
        text = play("hangman", f"{TWO}<Enter>quiz<Enter>{more}").text
        assert "QUIZ" not in text.upper().replace(" ", "")


@pytest.mark.parametrize(("word", "reason"), [("a", "two letters or more"), ("r2d2", "not just")])
def test_a_secret_that_cannot_be_guessed_is_refused(play, word, reason):
    assert reason in play("hangman", f"{TWO}<Enter>{word}<Enter>").message


def test_two_play_by_clicks_alone(play):
    names = ["Two players"], ["Enter alone"], ["Enter alone"], ["Go on"]
    steps = *names, letters("OXX"), ["Erase"], ["Hide it"], ["Go on"], letters("XO")
    assert "OX it is" in play("hangman", clicking(*steps)).message


def test_a_loss_ends_the_streak_and_is_not_cheered(play, tmp_path):
    word_file.write(tmp_path, ["OX"])
    played = play("hangman", "xoy xoy abcdefgy xo", seed=None)
    assert records_file().read()["hangman"].best == 2
    endings = [tune for tune in played.terminal.tunes if tune in (tunes.WIN, tunes.LOSE)]
    assert endings == [tunes.WIN, tunes.WIN, tunes.LOSE, tunes.WIN]


def test_the_shortest_of_lists_serves_every_level(play, tmp_path):
    (path := tmp_path / "list.txt").write_text("ox\nax\n")
    assert (
        "has 2 letters" in play("hangman", "<F3><Right><Enter>", "--dictionary", str(path)).message
    )


def test_a_dictionarys_words_of_four_letters_are_played(play, tmp_path):
    (path := tmp_path / "list.txt").write_text("cat\nlion\notter\n")
    assert "your 2 words" in play("hangman", "", "--dictionary", str(path)).text


@pytest.mark.parametrize(
    ("word", "keys", "question"),
    [
        ("DAD", "dad<Enter>", "Another word?"),
        ("DAD", "da<Enter>", "Your letter?"),
        ("LEVEL", "levl", "Another word?"),
        ("BY", "yby", "Your letter?"),
        ("OX", "o<Enter><Space>ox<Enter><Enter>", "Your letter?"),
    ],
)
def test_only_the_next_key_of_a_word_being_spelt_is_spare(play, tmp_path, word, keys, question):
    word_file.write(tmp_path, [word])
    assert question in play("hangman", keys).prompt


def test_a_letter_is_heard_to_be_right_or_wrong_but_only_once(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    played = play("hangman", "ozoz")
    assert played.terminal.tunes == [tunes.MATCH, tunes.MISS]
    assert played.message == "You have tried Z already. That costs nothing."


def test_the_solver_looks_away_is_told_the_length_and_is_cheered(play):
    played = play("hangman", f"{TWO}<Enter>ox<Enter><Enter>ox")
    assert played.showed("Bob, look away!") and played.showed("The word has 2 letters.")
    assert played.terminal.tunes[-1] == tunes.WIN


def test_three_words_are_enough_for_three_levels():
    levels = [rules.of_level(["JAZZ", "TEA", "M-OP"], level) for level in rules.Level]
    assert levels == [["JAZZ", "TEA", "M-OP"], ["TEA"], ["M-OP"], ["JAZZ"]]


def test_a_level_holds_at_once_or_if_a_letter_was_tried_from_the_next_word(play, tmp_path):
    word_file.write(tmp_path, ["JAZZ", "TEA", "MOP"])
    hard = "<F3><Left><Enter>"
    assert "JAZZ it is" in play("hangman", f"{hard}jaz").message
    played = play("hangman", f"q{hard}")
    assert "Hard" not in played.status and "Misses 1" in played.status
    assert "Hard" in play("hangman", f"q{hard}bcdfgh<Enter>").status


@pytest.mark.parametrize("first", ["l", "lion", "abcdefg"])
def test_a_game_goes_on_with_its_dictionary_from_any_folder(play, tmp_path, monkeypatch, first):
    (tmp_path / "list.txt").write_text("lion\n")
    monkeypatch.chdir(tmp_path)
    play("hangman", f"{first}<Escape>", "--dictionary", "list.txt", seed=None)
    monkeypatch.chdir(tmp_path.parent)
    played = play("hangman", f"c{'ion' if first == 'l' else ''}ylion", seed=None)
    assert "LION it is" in played.message and "From your 1 word" in played.text


def test_a_word_outlasts_its_dictionary_and_the_player_is_told(play, tmp_path):
    (path := tmp_path / "list.txt").write_text("lion\n")
    play("hangman", "l", "--dictionary", str(path), seed=None)
    path.unlink()
    played = play("hangman", "c<Space>iony", seed=None)
    assert (
        played.showed("built-in words are used")
        and played.showed("LION it is")
        and "From" not in played.text
    )


def test_a_streak_waits_between_two_words_and_is_counted_once(play, tmp_path):
    word_file.write(tmp_path, ["OX"])
    play("hangman", "xo<Escape>", seed=None)
    assert play("hangman", "cyxo", seed=None).showed("1 word in a row")
    assert records_file().read()["hangman"] == Record(2, 2, 2)


def test_a_guess_at_the_word_that_is_no_word_costs_nothing(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    played = play("hangman", "<Space>ott3r<Enter>")
    assert "not just letters" in played.message and "Misses 0" in played.status


def test_a_secret_that_the_dictionary_lacks_can_be_spelt_again(play):
    played = play("hangman", f"{TWO}<Enter>ottre<Enter>notter<Enter><Enter>oter")
    assert played.showed("OTTRE is not in my small dictionary") and "OTTER it is" in played.message
