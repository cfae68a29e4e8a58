import os
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from shared import printing
from shared.errors import FileProblem
from shared.printing import SystemPrinter, open_printer, open_without_waiting
from shared.printing.paper import pages_of
from shared.saving import files
from tests.faults import unix_only
from tests.shared.printing.marks import sheets


def test_a_file_gets_each_line_at_once_cut_to_eighty_columns(tmp_path):
    printer = open_printer(str(tmp_path / "a.prn"))
    printer.lines(["x" * 81])
    assert (tmp_path / "a.prn").read_bytes() == b"x" * 80 + b"\r\n"
    assert printer.finish() == f"Printed to {tmp_path / 'a.prn'}"


def test_a_page_ends_at_a_form_feed_or_after_sixty_six_lines():
    lines = list(map(str, range(67)))
    assert pages_of("\r\n".join(lines) + "\fnext") == [lines[:66], ["66"], ["next"]]


@unix_only
def test_a_new_printout_is_not_executable(tmp_path):
    printer = open_printer(str(tmp_path / "a.prn"))
    printer.form_feed()
    printer.finish()
    assert (tmp_path / "a.prn").stat().st_mode & 0o111 == 0


def test_a_file_is_opened_on_windows_without_the_flags_of_unix(tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(printing, "os", SimpleNamespace(open=os.open))
    os.close(open_without_waiting(str(tmp_path / "a.prn"), os.O_WRONLY | os.O_CREAT))
    assert (tmp_path / "a.prn").exists()


def test_a_fault_that_shows_only_on_closing_is_reported(tmp_path, monkeypatch):
    descriptor = os.open(tmp_path / "a.prn", os.O_WRONLY | os.O_CREAT)
    monkeypatch.setattr(printing, "open_without_waiting", lambda *_, mode: descriptor)
    printer = open_printer(str(tmp_path / "a.prn"))
    printer.form_feed()
    os.close(descriptor)
    with pytest.raises(FileProblem, match=r"a\.prn cannot be written to"):
        printer.finish()


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


def listening(pipe):
    return open(pipe, "rb", 0, opener=lambda path, flags: os.open(path, flags | os.O_NONBLOCK))


@unix_only
def test_a_pipe_keeps_its_mode_and_is_closed_at_the_end_of_the_job(pipe):
    pipe.chmod(0o666)
    printer = open_printer(str(pipe), secret=True)
    with listening(pipe) as reader:
        printer.lines(["Ann"])
        assert (reader.read(99), reader.read(99)) == (b"Ann\r\n", None)
        printer.finish()
        assert reader.read(99) == b""
    assert pipe.stat().st_mode & 0o777 == 0o666


@unix_only
def test_a_slow_device_is_waited_for_once_it_is_open(pipe):
    with listening(pipe), open(pipe, "ab", opener=open_without_waiting) as device:
        assert os.get_blocking(device.fileno())


@unix_only
def test_what_a_printer_refused_does_not_come_out_on_the_next_players_sheet(pipe):
    printer = open_printer(str(pipe))
    with listening(pipe) as reader:
        printer.form_feed()
        reader.read(99)
    with pytest.raises(FileProblem):
        printer.lines(["Ann's numbers"])
    with listening(pipe) as reader:
        printer.lines(["Bob's numbers"])
        printer.finish()
        assert reader.read(99) == b"Bob's numbers\r\n"


@pytest.fixture
def lp(monkeypatch):
    run = Mock(return_value=SimpleNamespace(returncode=0))
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(subprocess, "run", run)
    return run


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (SystemPrinter, "Sent to the system's printer"),
        (lambda: open_printer("lp:Office"), "Sent to the printer Office"),
    ],
    ids=["the usual", "a queue"],
)
def test_the_system_gets_finished_pages_unless_raw_is_asked_for(lp, make, message):
    printer = make()
    printer.lines(["Ann"])
    assert printer.finish() == message
    assert [it.texts for it in sheets(lp.call_args.kwargs["input"])] == [["Ann"]]


def test_lp_is_given_up_after_half_a_minute(lp):
    lp.side_effect = subprocess.TimeoutExpired("lp", 0)
    printer = open_printer("lp")
    printer.lines(["Ann"])
    with pytest.raises(FileProblem, match=r"^lp did not answer in 30 seconds$"):
        printer.finish()


@pytest.mark.parametrize("target", ["lp", "a.pdf"])
def test_blank_paper_makes_no_job_and_no_file(lp, tmp_path, monkeypatch, target):
    monkeypatch.chdir(tmp_path)
    printer = open_printer(target)
    printer.lines(["", " "])
    printer.form_feed()
    assert printer.finish() == "Nothing was printed"
    assert not lp.called and not any(tmp_path.iterdir())


@unix_only
@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("a.prn", None, 0o600), ("a.pdf", None, 0o600), ("a.prn", 0o640, 0o640)],
)
def test_a_new_secret_printout_is_private_and_an_old_file_keeps_its_mode(
    tmp_path, name, before, after
):
    if before:
        (tmp_path / name).touch(before)
    printer = open_printer(str(tmp_path / name), secret=True)
    printer.lines(["Ann"])
    printer.finish()
    assert files.mode_of(tmp_path / name) == after
