"""What the small games have beyond the originals, and input as people type it."""

import re
from random import Random

import pytest

from pasgames import artillry, bjgame, blackbox, boggle, dodge, hangman, numcnvrt, wumpus
from pasgames._cave_map import lay_out, suspicions
from pasgames._kismet_rival import Rival
from pasgames._phonewords import Speller
from pasgames.kismet import Die
from pasgames.kit import _dictionary, word_file
from proker.typed import parse_hand
from shared.art import tunes
from shared.errors import Refused
from shared.money import parse_cents
from shared.parsing import whole_number
from shared.widgets.pager import visible_part
from tests.driver import clicking

from bench_kismet import Greedy, score

WHOLE = whole_number(0, 10**6)


def in_hex(text):
    return numcnvrt.parse_answer(text, 16)


@pytest.mark.parametrize(
    ("parse", "typed", "meant"),
    [
        *((artillry.parse_angle, it, 45) for it in ("45°", "45 deg", "45.", "45,000")),
        *((WHOLE, it, 50) for it in ("50.", "50.0", "+50", "050")),
        *((parse_cents, it, 250) for it in ("2,50", "2,5", "$2.50", "2.50$", "$ 2.5")),
        *((in_hex, it, 0xB7) for it in ("0xb7", "$B7", "b7.")),
        *((boggle.parse_guess, it, "1234") for it in ("1,2,3,4", "1 2 3 4", "1-2-3-4")),
        (WHOLE, "1,000", 1000),
        (parse_cents, "1,000", 100_000),
    ],
)
def test_numbers_as_people_type_them(parse, typed, meant):
    assert parse(typed) == meant


@pytest.mark.parametrize("typed", ["1.000", "1,0,0", "-5", "", ".", "1e3", "2.505"])
@pytest.mark.parametrize("parse", [WHOLE, parse_cents])
def test_doubtful_numbers_are_refused(parse, typed):
    with pytest.raises(Refused):
        parse(typed)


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
    assert (status, printed) == (0, "BADE\nCAFE\n") and "from line 5" in said
    for data, cause in (("cafe".encode("utf-16"), "UTF-16"), (bytes(10**7 + 1), "10,000,000")):
        path.write_bytes(data)
        status, _, said = command("telephon", "--words", "--dictionary", str(path), "2233")
        assert status == 1 and cause in said


def test_no_number_is_ever_shown_in_part(play):
    line = " ".join(map(str, range(100, 200)))
    for shift in range(0, 60, 7):
        part = visible_part(line, shift, 40)
        assert {len(it) for it in re.findall("[0-9]+", part)} == {3}
        assert (part[0] == "◄", part[-1], len(part)) == (shift > 0, "►", 40)
    assert "92378" in play("pascal", "0<Enter>20<Enter><Down*9><Right*10>").line(21)


def test_boxes_that_no_ray_can_tell_apart_are_equally_right():
    corners = {(2, 2), (2, 4), (4, 2), (4, 4), (3, 1), (1, 3), (3, 5), (5, 3)}
    assert blackbox.score({}, corners | {(3, 3)}, corners | {(2, 3)}) == 0
    assert blackbox.score({}, corners | {(3, 3)}, corners | {(7, 7)}) == 5


def test_every_dodge_begins_with_a_safe_step():
    def survives(seed, command):
        field = dodge.Field(Random(seed))
        field.move(command)
        return not field.death

    assert all(any(survives(seed, it) for it in range(9)) for seed in range(100, 200))


def test_the_keypad_points_where_its_keys_lie(play):
    for keypad, clock in zip("896321475", "123456780", strict=True):
        fields = (play("dodge", keys, seed=7).lines[3:18] for keys in (f"<Tab>{keypad}", clock))
        assert len({tuple(line[:63] for line in field) for field in fields}) == 1


def test_doubling_and_splitting(play):
    assert "Press H or S." in play("bjgame", "10<Enter>d", seed=0).text
    assert "You win $20.00" in play("bjgame", "10<Enter>d", "--double-split", seed=1).text
    assert "Double" not in play("bjgame", "<Tab>51<Enter>", seed=0).line(24)
    ace, king, *sevens = parse_hand("As Kd 7c 7d 7h")
    assert [bjgame.verdict([ace, king], sevens, split)[0] for split in (False, True)] == [1, 0]


def test_the_rival_beats_greed_and_knows_a_flush():
    assert sum(score(Rival, Random(n)) - score(Greedy, Random(n)) for n in range(8)) > 0
    nearly = [*(Die(value, "red") for value in (1, 2, 4, 6)), Die(1, "green")]
    assert Rival({8: 1, 9: 1, 11: 1, 13: 1, 14: 1}, 6).places_to_roll(nearly, 3) == {4}


def test_kismet_goes_back_toggles_and_asks_before_a_zero(play):
    plain = play("kismet", "<Enter>35<Enter>").text
    assert play("kismet", "<Enter><Enter><Backspace>1351<Enter>").text == plain
    assert play("kismet", clicking("<Enter>", ["3: "], ["5: "], "<Enter>")).text == plain
    assert "Turn 1" in play("kismet", "<Enter><Enter>15<Enter><Enter>").line(1)
    assert "Turn 2" in play("kismet", "<Enter><Enter>15<Enter>y").line(1)


def test_the_wumpus_map_tells_no_lie():
    for seed in range(40):
        hunt, notes = wumpus.Hunt(Random(seed)), {}
        for room in sorted(set(wumpus.ROOMS) - hunt.pits - hunt.bats)[::3]:
            hunt.you = room
            notes[room] = hunt.senses()
        doubts = suspicions(hunt.cave, notes)
        assert all("P" in doubts.get(it, "P") for it in hunt.pits)
        assert all("B" in doubts.get(it, "B") for it in hunt.bats)
    assert "" in doubts.values() and len(set(lay_out(hunt.cave).values())) == 20


def test_wumpus_takes_a_command_back(play):
    moved = play("wumpus", "m17<Enter>", seed=7).text
    assert play("wumpus", "s<Enter>m<Backspace>m17<Enter>", seed=7).text == moved
    lines = play("wumpus", "", seed=7).lines
    row = next(n for n, line in enumerate(lines) if " 17 " in line[:57])
    assert play("wumpus", f"<Click:{row + 1},{lines[row].index(' 17 ') + 2}>", seed=7).text == moved
    assert "flies through 17, and misses" in play("wumpus", "s17<Enter>", seed=7).text


@pytest.mark.parametrize(
    ("name", "clicks", "keys"),
    [
        ("guessit", [[" 75 "]], "75<Enter>"),
        ("keno", [["33"], ["47"], ["33"]], "47<Enter>"),
        ("hangman", [["Q"]], "q"),
        ("overundr", ["<Click:12,26>"], "5<Enter>"),
        (
            "blackbox",
            ["<Enter>", ["29"], "<Click:9,20><Click:10,25>"],
            "<Enter>29<Enter>0<Enter><Space>",
        ),
    ],
)
def test_a_click_is_as_good_as_typing(play, name, clicks, keys):
    assert play(name, clicking(*clicks), seed=7).text == play(name, keys, seed=7).text


def test_shots_crashes_and_wins_are_heard(play):
    assert play("artillry", "10.15<Enter>", seed=7).terminal.tunes == [tunes.SHOT, tunes.CRASH]
    assert play("guessit", "42<Enter>", seed=7).terminal.tunes == [tunes.WIN]


def test_twinkle_runs_by_itself_until_a_key(play):
    played = play("twinkle", "<Wait*400>", patience=0)
    assert all(played.showed(f"{it}   Any key") for it in ("Scatter", "Ripple", "Diamond"))
    assert "► 2" in play("twinkle", "a<Wait*9>5", patience=0).text


def test_a_dos_file_of_instructions_is_code_page_437(play, tmp_path):
    for encoding in ("cp437", "utf-8-sig"):
        (tmp_path / "LANDINST.DAT").write_bytes("╔═╗ 9 m/s²".encode(encoding))
        assert "╔═╗ 9 m/s²" in play("lander", "?").text


def test_each_digit_of_boggle_has_its_own_colour(play):
    played = play("boggle", "0123<Enter>4567<Enter>8900<Enter>")
    assert len({played.style(3 + 2 * (n // 4), 12 + 4 * (n % 4)).bg for n in range(10)}) == 10


def test_a_new_round_has_a_new_title_bar(play):
    assert "Score" not in play("blackbox", "<Enter>1<Enter>0<Enter><Enter>y").line(1)
