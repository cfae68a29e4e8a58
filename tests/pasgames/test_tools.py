import io
import subprocess
import sys
from pathlib import Path

import pytest

from pasgames.kit import word_file
from shared.errors import FileProblem

SAMPLE = (Path(__file__).parent / "samples" / "words.dat").read_bytes()


@pytest.fixture
def pipe(monkeypatch, command):
    def pipe(data, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return command(*arguments)

    return pipe


@pytest.mark.parametrize(
    ("name", "words", "first_line"),
    [
        ("block", "HI 5", "H    H IIIIII      555555"),
        ("pascal", "0 5", "1 1 1 1 1"),
        ("telephon", "555-2368", "JJJADMT"),
    ],
)
def test_arguments_and_piped_input_give_the_same(pipe, name, words, first_line):
    status, out, _ = pipe(b"", name, *words.split())
    assert (status, out.splitlines()[0]) == (0, first_line)
    assert pipe(f"\r\n {words.lower()} \r\n".encode("utf-8-sig"), name) == (0, out, "")
    assert pipe(b"", "pasgames", name.upper(), *words.split())[1] == out


@pytest.mark.parametrize(
    "arguments", [("block", "a\x1b"), ("pascal", "0", "501"), ("telephon", "12345678901")]
)
def test_bad_arguments_exit_2(command, arguments):
    status, out, errors = command(*arguments)
    assert (status, out) == (2, "") and "\x1b" not in errors


def test_a_bad_piped_line_is_reported_and_the_rest_are_used(pipe):
    status, out, errors = pipe(b"2\nhello\n3\n", "telephon")
    assert (status, out.split()) == (1, list("ABCDEF")) and "line 2" in errors


def test_too_much_input_is_refused(pipe):
    assert "too large" in pipe(b"a\n" * 600_000, "block")[2]


def test_a_closed_pipe_ends_the_stream_quietly():
    command = [sys.executable, "-m", "pasgames", "pascal", "0", "500"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(1) == b"1"
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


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


@pytest.mark.parametrize(
    "data", [SAMPLE, b"\3\0\x0b\0" + SAMPLE.lower().replace(b" ", b"\xe5") + b"\x1a" * 91]
)
def test_dos_and_cpm_word_files(tmp_path, data):
    (tmp_path / "w").write_bytes(data)
    assert word_file.read(tmp_path / "w") == ["CAT", "STRAWBERRY"]


def test_a_word_file_cut_anywhere_is_refused(tmp_path):
    for length in range(len(SAMPLE)):
        (tmp_path / "w").write_bytes(SAMPLE[:length])
        with pytest.raises(FileProblem):
            word_file.read(tmp_path / "w")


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
