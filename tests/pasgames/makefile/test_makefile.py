import errno
import sys
from itertools import islice, product
from pathlib import Path
from string import ascii_uppercase
from unittest.mock import Mock

import pytest

from pasgames.kit import word_file
from pasgames.kit.view import BAD
from shared.saving import files
from shared.screen import keys
from tests.driver import clicking
from tests.golden import buttons_of

KEY = {it: f"<Click:{18 + n // 13 * 2},{7 + n % 13 * 5}>" for n, it in enumerate(ascii_uppercase)}

SAMPLE = (Path(__file__).parents[1] / "samples" / "words.dat").read_bytes()


def test_makefile_takes_a_list_as_people_save_it(pipe, tmp_path):
    typed = "\ufeff cat \r\n\r\nice cream\r\nStrawberry\t\r\nunpronounceable\r\nx-ray"
    status, _, errors = pipe(typed.encode(), "makefile")
    assert (status, (tmp_path / "WORDS.DAT").read_bytes()) == (0, SAMPLE)
    assert SAMPLE == b"\x012         \x03CAT       \x0aSTRAWBERRY"
    assert [line.split()[2] for line in errors.splitlines()] == ["3", "5", "6"]


def test_makefile_never_loses_a_list(pipe, tmp_path):
    (tmp_path / "WORDS.DAT").write_bytes(SAMPLE)
    assert pipe(b"123\n", "makefile")[0] == 1
    pipe(b"dog\n", "makefile")
    (tmp_path / "WORDS.DAT").write_bytes(b"junk")
    pipe(b"owl\n", "makefile")
    assert (tmp_path / "WORDS.BAK").read_bytes() == SAMPLE
    assert (tmp_path / "WORDS.BAD").read_bytes() == b"junk"


def test_makefile_drops_accents_and_names_a_wrong_encoding(pipe, tmp_path):
    pipe("café\n".encode(), "makefile")
    status, _, errors = pipe(b"tea\ncaf\xe9\n", "makefile")
    assert status == 1 and "not UTF-8" in errors
    status, _, errors = pipe("cat\r\n".encode("utf-16"), "makefile")
    assert status == 1 and "UTF-16" in errors and "save it as UTF-8" in errors
    assert word_file.read(tmp_path / "WORDS.DAT") == ["CAFE"]


def test_makefile_edits_the_list_that_is_there(play, tmp_path):
    (tmp_path / "WORDS.DAT").write_bytes(SAMPLE)
    (tmp_path / "more.txt").write_text("Owl\n\ncat\nr2d2\nyak\n")
    screen = play("makefile", "dog<Enter> Dog<Enter> -Cat<Enter> -emu<Enter> <Less>more.txt<Enter>")
    assert screen.showed("in the list already") and screen.showed("'emu' is not in the list")
    assert "Added 3. Skipped 1, as line 4" in screen.message and screen.style(22, 2) == BAD
    assert screen.showed("CAT is removed.")
    assert word_file.read(tmp_path / "WORDS.DAT") == ["STRAWBERRY", "DOG", "OWL", "CAT", "YAK"]
    assert (tmp_path / "WORDS.BAK").read_bytes() == SAMPLE


def test_removing_the_last_word_removes_the_file(play, tmp_path):
    word_file.write(tmp_path, ["CAT"])
    play("makefile", "-cat<Enter>")
    assert [path.name for path in tmp_path.iterdir()] == ["WORDS.BAK"]


def test_makefile_pages_through_a_long_list_and_stops_at_the_limit(play, tmp_path):
    word_file.write(tmp_path, ["FIRST", *["WORD"] * 32_765, "LAST"])
    screen = play("makefile", "more<Enter>")
    assert "LAST" in screen.text and "at most 32,767" in screen.message
    word_file.write(tmp_path, ["FIRST", *["WORD"] * 59])
    assert "FIRST" not in play("makefile", "").text and "FIRST" in play("makefile", "<PgUp>").text


def test_escape_in_makefile_keeps_the_words(play, tmp_path):
    assert play("makefile", "cat<Enter><Escape>").ended
    assert word_file.read(tmp_path / "WORDS.DAT") == ["CAT"]


def made_up_words(count):
    return ["".join(it) for it in islice(product(ascii_uppercase, repeat=4), count)]


def test_repeats_are_saved_once(pipe, tmp_path):
    assert "Saved 3 words" in pipe("yak\nYak\nnœud\nyak\npâté\npate\n".encode(), "makefile")[1]
    assert word_file.read(tmp_path / "WORDS.DAT") == ["YAK", "NOEUD", "PATE"]


def test_lines_are_sifted_before_they_are_counted(pipe, tmp_path):
    status, _, errors = pipe(b"yak's\n" * 40_000 + b"yak\n", "makefile")
    assert (status, word_file.read(tmp_path / "WORDS.DAT")) == (0, ["YAK"])
    assert errors.splitlines()[5:] == ["makefile: 39,995 more skipped"]


def test_a_list_that_is_too_long_gives_an_even_sample(pipe, tmp_path):
    words = made_up_words(2 * 32_767)
    assert "even sample of the 65,534 words" in pipe("\n".join(words).encode(), "makefile")[2]
    assert word_file.read(tmp_path / "WORDS.DAT") == words[::2]
    assert pipe("\n".join(words[:32_767]).encode(), "makefile")[2] == ""


def test_an_import_is_sampled_to_the_room_that_is_left(play, tmp_path):
    word_file.write(tmp_path, ["YAK"] * 32_765)
    (tmp_path / "more").write_text("ant\nbee\nyak\ncow\ndog\n")
    screen = play("makefile", "<Less>more<Enter>" * 2)
    assert screen.showed("even sample that fits: 2 of 4 words") and "at most" in screen.message
    assert word_file.read(tmp_path / "WORDS.DAT")[-3:] == ["YAK", "ANT", "COW"]


def test_it_says_whose_list_hangman_has_and_f4_switches(play, tmp_path):
    assert "  its own words" in play("makefile", "<F4>").text
    screen = play("makefile", "cat<Enter>dog<Enter>")
    assert screen.showed("your list, not its own") and "your 2 words" in screen.text
    assert "not its own" not in screen.message
    assert "WORDS.OFF" in play("makefile", "<F4><Enter>").farewell
    assert word_file.read(tmp_path / "WORDS.DAT") is None
    assert "your 1 word" in play("makefile", "emu<Enter><F4><F4>").text
    assert word_file.read(tmp_path / "WORDS.DAT") == ["EMU"]
    assert word_file.read(tmp_path / "WORDS.OFF") == ["CAT", "DOG"]


def test_a_list_is_never_brought_back_over_another_file(play, tmp_path):
    (tmp_path / "WORDS.OFF").write_bytes(SAMPLE)
    (tmp_path / "WORDS.DAT").write_bytes(b"my notes")
    assert "is in the way" in play("makefile", "<F4>").message
    assert (tmp_path / "WORDS.DAT").read_bytes() == b"my notes"


def test_on_a_full_disk_only_the_failure_shows(play, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No room")

    def typing(_):
        yield "cat<Enter>"
        monkeypatch.setattr(files, "write_through", full)
        yield "otter<Enter>"

    screen = play("makefile", typing)
    assert "No room" in screen.text and "saved" not in screen.text


def test_words_are_added_and_removed_by_clicks_alone(play, tmp_path):
    steps = [*map(KEY.get, "OX"), ["OK"], *map(KEY.get, "YAKS"), ["←"], ["OK"], ["OX"], ["OK  "]]
    assert play("makefile", clicking(*steps, ["OK  "])).ended
    assert word_file.read(tmp_path / "WORDS.DAT") == ["YAK"]


def test_a_click_on_a_word_says_how_to_go_on_and_can_be_rubbed_out(play, tmp_path):
    word_file.write(tmp_path, ["CAT"])
    played = play("makefile", clicking(["CAT"]))
    assert played.message == "OK or Enter removes CAT."
    assert keys.BACKSPACE in dict(buttons_of(played.screen)).values()


@pytest.mark.parametrize(
    ("typed", "farewell"),
    [
        ("", "No words were typed, so WORDS.DAT is as it was."),
        ("<F4><F4>", "No words were typed, so WORDS.DAT is as it was."),
        ("ox<Enter>yak<Enter>", "Saved 3 words in WORDS.DAT. The old list is now WORDS.BAK."),
    ],
)
def test_the_farewell_says_what_became_of_the_list(play, tmp_path, typed, farewell):
    word_file.write(tmp_path, ["CAT"])
    assert play("makefile", f"{typed}<Enter>").farewell == farewell


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("<Less><Enter>", "Type < and the name of a text file, such as <animals.txt."),
        ("<F4>", "HANGMAN has its own words until you add one."),
        ("ox<Enter><F4><F4>", "HANGMAN plays with your list again."),
    ],
)
def test_what_an_answer_is_told(play, typed, words):
    assert play("makefile", typed).message == words


def test_a_damaged_list_is_reported_at_the_start(play, tmp_path):
    (tmp_path / "WORDS.DAT").write_bytes(b"junk")
    words = "WORDS.DAT does not start with a count of words. It will be kept aside."
    assert play("makefile", "").message == words


def test_a_skipped_argument_is_named_by_its_place(command):
    assert command("makefile", "cat", "r2d2")[2].startswith("makefile: word 2 skipped")


def test_the_words_of_a_paste_are_saved_in_one_go(play, tmp_path, monkeypatch):
    monkeypatch.setattr(word_file, "change", change := Mock(wraps=word_file.change))
    play("makefile", keys.paste("ox\nyak\nem"))
    assert word_file.read(tmp_path / "WORDS.DAT") == ["OX", "YAK"] and change.call_count == 1


@pytest.mark.parametrize(
    ("typed", "turns"),
    [
        ("<PgUp>", ["PgDn", "►"]),
        ("<PgUp*2><PgDn>", ["◄", "PgUp"]),
        ("<PgUp>ox<Enter>", ["◄", "PgUp"]),
    ],
)
def test_pages_stop_at_the_ends_and_a_new_word_turns_to_the_last(play, tmp_path, typed, turns):
    word_file.write(tmp_path, made_up_words(36))  # the next line is the first of a fourth column
    assert play("makefile", typed).line(16)[:60].split() == turns


@pytest.mark.parametrize(("key", "is_offered"), [("<Left>", True), ("<Backspace>", False)])
def test_the_offer_to_remove_a_word_goes_once_it_is_edited(play, key, is_offered):
    played = play("makefile", clicking("otter<Enter>", ["OTTER"], key))
    assert ("removes OTTER" in played.message) == is_offered


@pytest.mark.parametrize("lines", ["r2d2\nc3po\nox\n", "ox\nr2d2\nc3po\n"])
def test_a_paste_keeps_its_good_words_and_reports_the_others(play, tmp_path, lines):
    played = play("makefile", keys.paste(lines) + "<Escape>")
    assert word_file.read(tmp_path / "WORDS.DAT") == ["OX"]
    assert played.showed("Skipped 2 lines. 'r2d2' is not just letters")


def test_a_long_import_shows_its_progress_and_a_key_stops_it(play, tmp_path):
    (tmp_path / "long").write_text("vole\n" * 60_000)
    stopped = play("makefile", "<Less>long<Enter><Wait>x", patience=0)
    assert stopped.showed("Reading the list: 44%") and "Nothing was added" in stopped.message
    assert "Next word?" in stopped.prompt and not (tmp_path / "WORDS.DAT").exists()
    assert "Added 1." in play("makefile", "<Less>long<Enter><Wait*5>", patience=0).message


def test_a_long_pipe_shows_its_line_only_on_a_terminal(pipe, monkeypatch):
    monkeypatch.setattr("pasgames.makefile.game.LINES_A_REPORT", 2)
    assert pipe(b"ox\nowl\nvole\n", "makefile")[2] == ""
    monkeypatch.setattr("shared.terminals.streams.is_terminal", lambda it: it is sys.stderr)
    shown, _, wiped, rest = pipe(b"ox\nowl\nvole\n", "makefile")[2].split("\r")
    assert (shown, wiped, rest) == ("makefile: line 2. Ctrl-C stops.", " " * len(shown), "")
