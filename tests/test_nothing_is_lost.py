"""On a real pseudo-terminal: whatever ends a program, what was on the screen is in the files."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import pytest

if os.name == "nt":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from dtq import score_file
from dtq.stages import STAGES
from pasgames.kit import word_file
from proker.saving import saves
from shared.runner import replay
from shared.saving.records import records_file
from tests.lpoker.fixtures import books_in
from tests.pty_driver import ROOT, SHELF, Pty
from tests.scenes.dtq import SEED, in_sets
from tests.scenes.proker.folders import configured


def play_proker(pty, copy):
    pty.expect("Place your bet")
    pty.expect("deals again", after="\r\r")
    pty.expect("Hand 2", after="\r")
    pty.expect("deals again", after="\r")
    pty.expect("Bet $6", after="\x1b[A")
    return pty.screen.display[23].split("Money $")[1].split()[0].replace(",", "")


def play_dtq(pty, copy):
    pty.expect("Any key skips")
    pty.expect("Play or Practise", after=" ")
    pty.expect("Next is stage 2", after="121" + "".join(in_sets(STAGES[0])))
    return 2


def play_makefile(pty, copy):
    word = ("OTTER", "BADGER")[copy]
    pty.expect(f"{word} is added", after=f"{word}\r")
    return word


def play_lpoker(pty, copy):
    pty.expect("QUIT")
    pty.expect("Dealt and saved" if copy == 0 else "Restored", after=("b2\r2\ryA\rB\r", "r")[copy])
    pty.expect("is in the ledger", after="f1 7\r")
    return copy + 1


def ledger_games(folder):
    return [result.game for result in books_in(folder).results.values()]


PROGRAMS = {
    "proker": (
        play_proker,
        lambda folder: [str(saves.load_game(path).money) for path in folder.glob("*/*.game")],
    ),
    "dtq": (play_dtq, lambda folder: [score_file.load(folder)[0].stage.number]),
    "makefile": (play_makefile, lambda folder: word_file.read(folder / "WORDS.DAT")),
    "lpoker": (play_lpoker, ledger_games),
}


def hang_up(pty):
    """As when a window closes: the terminal goes, and the shell sends a second SIGHUP."""
    pty.child.ptyproc.fileobj.close()
    with suppress(ProcessLookupError):
        pty.child.kill(signal.SIGHUP)


@pytest.mark.parametrize("end", [hang_up, lambda pty: pty.child.kill(signal.SIGKILL)])
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_closed_terminal_or_a_kill(tmp_path, name, end):
    play, stored = PROGRAMS[name]
    configured()(tmp_path)  # PROKER with no Risk
    command = [*SHELF, name, "--seed", SEED, "--record", "keys"]
    with Pty(command, tmp_path, PYTHONPATH=ROOT) as pty:
        pty.until(lambda: pty.text.strip())
        shown = play(pty, 0)
        end(pty)
        pty.child.wait()
    assert stored(tmp_path) == [shown]
    typed = [key for key in replay.load(tmp_path / "keys").inputs if key]
    assert len(typed) == {"proker": 5, "dtq": 22, "makefile": 6, "lpoker": 15}[name]


@pytest.mark.parametrize("name", ["proker", "makefile", "lpoker"])
def test_a_second_copy(tmp_path, name):
    play, stored = PROGRAMS[name]
    configured()(tmp_path)  # PROKER with no Risk
    with (
        Pty([*SHELF, name], tmp_path, PYTHONPATH=ROOT) as first,
        Pty([*SHELF, name], tmp_path, PYTHONPATH=ROOT) as second,
    ):
        for pty in (first, second):
            pty.until(lambda pty=pty: pty.text.strip())
        shown = [play(first, 0), play(second, 1)]
    assert sorted(stored(tmp_path)) == sorted(shown)


@pytest.mark.parametrize("end", [hang_up, lambda pty: pty.child.kill(signal.SIGKILL)])
def test_records_outlive_two_copies_that_are_closed(tmp_path, home, end):
    def keno():
        return Pty(
            [*SHELF, "keno"], tmp_path, PYTHONPATH=ROOT, XDG_DATA_HOME=str(home), HOME=str(home)
        )

    with keno() as first, keno() as second:
        for pty in (first, second):
            pty.expect("Spot 1")
        for pty in (first, second):
            pty.child.send("\r\r")
        for pty in (first, second):
            pty.expect("Another ticket")
            end(pty)
    assert records_file().read()["keno"].played == 2


def test_keys_typed_with_the_last_of_a_round_do_not_answer_what_follows(tmp_path):
    with Pty([*SHELF, "guessit", "--seed", "7"], tmp_path, PYTHONPATH=ROOT) as pty:
        pty.expect("Your guess")
        pty.expect("Play again", after="42\r\r\rn")
        time.sleep(1)
        pty.expect("Press Enter, or Esc", after="x")


def test_a_second_dtq(tmp_path):
    command = [*SHELF, "dtq", "--seed", SEED]
    with Pty(command, tmp_path, PYTHONPATH=ROOT) as first:
        first.expect("score file")
        with Pty(command, tmp_path, PYTHONPATH=ROOT) as second:
            play_dtq(second, 1)
        first.expect("Any key skips")
        first.expect("Play or Practise", after=" ")
        first.expect("Arrows move", after="112")
        assert first.status("\x03") == 130
    progress, settings = score_file.load(tmp_path)
    assert progress.stage.number == 2 and settings.keyboard and settings.spots


def shell(line, folder):
    command = ["sh", "-c", line, "sh", *SHELF]
    return subprocess.run(command, cwd=folder, env={"PYTHONPATH": ROOT}, capture_output=True)


def test_words_are_saved_though_nobody_reads_the_warnings(tmp_path):
    (tmp_path / "words").write_text("12\n" * 9000 + "otter\n")
    shell('"$@" makefile <words 2>&1 | head -1', tmp_path)
    assert word_file.read(tmp_path / "WORDS.DAT") == ["OTTER"]


def test_a_warning_never_lands_in_the_json(tmp_path):
    (tmp_path / "LPOKER.DBF").write_bytes(b"Ann".ljust(25) + b"12345678".ljust(160, b"\0"))
    assert shell('"$@" lpoker show --json 2>&-', tmp_path).stdout.startswith(b"{")
