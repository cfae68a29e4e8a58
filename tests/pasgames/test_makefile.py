from pathlib import Path

from pasgames.kit import word_file

SAMPLE = (Path(__file__).parent / "samples" / "words.dat").read_bytes()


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
    assert "not UTF-8" in pipe("café\n".encode() + b"caf\xe9\n", "makefile")[2]
    status, _, errors = pipe("cat\r\n".encode("utf-16"), "makefile")
    assert status == 1 and "UTF-16" in errors and "save it as UTF-8" in errors
    assert word_file.read(tmp_path / "WORDS.DAT") == ["CAFE"]


def test_makefile_edits_the_list_that_is_there(play, tmp_path):
    (tmp_path / "WORDS.DAT").write_bytes(SAMPLE)
    (tmp_path / "more.txt").write_text("Owl\n\ncat\nr2d2\nyak\n")
    screen = play("makefile", "dog<Enter> Dog<Enter> -Cat<Enter> -emu<Enter> <Less>more.txt<Enter>")
    assert screen.showed("in the list already") and screen.showed("'emu' is not in the list")
    assert "Added 3. Skipped 1, as line 4" in screen.line(22)
    assert word_file.read(tmp_path / "WORDS.DAT") == ["STRAWBERRY", "DOG", "OWL", "CAT", "YAK"]
    assert (tmp_path / "WORDS.BAK").read_bytes() == SAMPLE


def test_removing_the_last_word_removes_the_file(play, tmp_path):
    word_file.write(tmp_path, ["CAT"])
    play("makefile", "-cat<Enter>")
    assert [path.name for path in tmp_path.iterdir()] == ["WORDS.BAK"]


def test_makefile_pages_through_a_long_list_and_stops_at_the_limit(play, tmp_path):
    word_file.write(tmp_path, ["FIRST", *["WORD"] * 32_765, "LAST"])
    screen = play("makefile", "more<Enter>")
    assert "LAST" in screen.text and "at most 32,767" in screen.line(22)
    word_file.write(tmp_path, ["FIRST", *["WORD"] * 99])
    assert "FIRST" not in play("makefile", "").text and "FIRST" in play("makefile", "<PgUp>").text


def test_escape_in_makefile_keeps_the_words(play, tmp_path):
    assert play("makefile", "cat<Enter><Escape>").ended
    assert word_file.read(tmp_path / "WORDS.DAT") == ["CAT"]
