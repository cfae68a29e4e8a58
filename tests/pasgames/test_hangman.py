import re

import pytest

from pasgames.hangman import rules
from pasgames.kit import word_file
from shared.art import tunes
from shared.saving.game_file import waiting
from shared.saving.players import FIRST
from shared.saving.records import records_file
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
    steps = letters("ZOTER"), ["Yes"], *whole_word, ["Yes"], letters("ABCDFGH"), ["No"]
    played = play("hangman", clicking(*steps))
    assert sum("He goes free" in screen for screen in played.history) == 2
    assert played.showed("Hanged!") and played.ended


def test_the_level_hint_steps_through_the_levels_and_each_has_a_button(play):
    def level(*steps):
        return play("hangman", clicking(*steps)).status.partition("word")[2].split()[0]

    seen = [level(*[["0-3"]] * clicks) for clicks in range(1, 5)]
    assert seen == ["Easy", "Middling", "Hard", "Misses"] and level(["Hard"]) == "Hard"


def test_a_level_chosen_in_the_middle_of_a_word_waits_for_the_next(play):
    played = play("hangman", "q3", seed=7)
    assert played.message == "From the next word on: hard." and "-Q-" in played.text


def test_it_says_whose_words_they_are_and_f3_changes_over(play, tmp_path):
    assert "F3" not in play("hangman", "<F3>").text
    word_file.write(tmp_path, ["OX", "AX"])
    assert "From your 2 words   F3 Use our words" in play("hangman", "").text
    ours = play("hangman", "<F3>")
    assert "From our words   F3 Use your 2 words" in ours.text and "has 2 " not in ours.message
    assert "has 2 letters" in play("hangman", "<F3><F3>").message
    assert "word on: the built-in words" in play("hangman", "x<F3>").message
    assert "word on: your own words" in play("hangman", "x<F3><F3>").message
    assert "has 2 " not in play("hangman", "xoa<F3>").message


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
    first = f"{TWO}<Enter>José<Enter><Enter>"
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
    names = ["For two"], ["Enter alone"], ["Enter alone"], ["Go on"]
    steps = *names, letters("OXX"), ["Erase"], ["Hide it"], ["Go on"], letters("XO")
    assert "OX it is" in play("hangman", clicking(*steps)).message


def test_a_game_for_two_never_breaks_into_a_word(play):
    assert "Press a letter" in play("hangman", "e<F2>").message
    assert "Two players" in play("hangman", "zqxjkvw<Tab>").text


def test_a_loss_ends_the_streak_and_is_not_cheered(play, tmp_path):
    word_file.write(tmp_path, ["OX"])
    played = play("hangman", "xoy xoy abcdefgy xo", seed=None)
    assert records_file().read()["hangman"].best == 2
    endings = [tune for tune in played.terminal.tunes if tune in (tunes.WIN, tunes.LOSE)]
    assert endings == [tunes.WIN, tunes.WIN, tunes.LOSE, tunes.WIN]


def test_the_shortest_of_lists_serves_every_level(play, tmp_path):
    (path := tmp_path / "list.txt").write_text("ox\nax\n")
    assert "has 2 letters" in play("hangman", "1", "--dictionary", str(path)).message


@pytest.mark.parametrize(("keys", "is_kept"), [("xo", False), ("xoyx", True)])
def test_only_a_word_that_is_under_way_is_put_down(play, tmp_path, keys, is_kept):
    word_file.write(tmp_path, ["OX"])
    play("hangman", keys + "<Escape>", seed=None)
    assert bool(waiting(FIRST)) == is_kept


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


def test_the_levels_are_still_buttons_after_a_spare_key(play, tmp_path):
    word_file.write(tmp_path, ["DAD"])
    assert "Hard" in play("hangman", clicking("dad", ["Hard"])).status


def test_a_letter_is_heard_to_be_right_or_wrong_but_only_once(play, tmp_path):
    word_file.write(tmp_path, ["OTTER"])
    played = play("hangman", "ozoz")
    assert played.terminal.tunes == [tunes.MATCH, tunes.MISS]
    assert played.message == "You have tried Z already. That costs nothing."


def test_three_words_are_enough_for_three_levels():
    levels = [rules.of_level(["JAZZ", "TEA", "MOP"], level) for level in "123"]
    assert levels == [["TEA"], ["MOP"], ["JAZZ"]]


def test_the_solver_looks_away_is_told_the_length_and_is_cheered(play):
    played = play("hangman", f"{TWO}<Enter>ox<Enter><Enter>ox")
    assert played.showed("Bob, look away!") and played.showed("The word has 2 letters.")
    assert played.terminal.tunes[-1] == tunes.WIN


def test_the_title_has_the_level_of_the_word_in_play(play):
    played = play("hangman", "3e1")
    assert "Hard" in played.status and "From the next word on: easy" in played.message
