"""Plays what `make exe` and `make exe-windows` built. Wine is not Windows."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

if os.name == "nt":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from dtq import score_file
from lpoker.store import Store
from shared import __version__
from shared.runner import catalogue
from tests.lpoker.fixtures import GAME
from tests.pty_driver import PATIENCE, Pty
from tests.scenes.proker.folders import configured

from make_exe import glibc_needed

pytestmark = pytest.mark.executables
DIST = Path(__file__).parents[1] / "dist"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([DIST / "linux" / "shelf", "install", folder], check=True)
    return folder


@pytest.fixture(params=["linux", "wine"])
def start(request, tmp_path):
    """Runs one executable, copied alone to an empty folder."""
    settings = request.getfixturevalue("wine") if request.param == "wine" else {}

    def start(name, *arguments):
        source = DIST / "windows" / f"{name.upper()}.exe" if settings else DIST / "linux" / name
        command = ["wine"] * bool(settings) + [shutil.copy(source, tmp_path), *arguments]
        return Pty(command, tmp_path, SHELL="/bin/sh", **settings)

    return start


@pytest.mark.parametrize("name", [*catalogue.PROGRAMS, "pasgames", "shelf"])
def test_every_name_starts_and_quits(installed, tmp_path, name):
    with Pty([installed / name], tmp_path) as pty:
        pty.until(lambda: pty.text.strip())
        leave = {
            "lpoker": "q",
            "proker": "q",
            "dtq": "\x1b\x1b",
            "shelf": "q",
            "pasgames": "q",
        }.get(name, "\x1b")
        assert pty.status(leave) == 0 and pty.is_restored
        assert b"Error" not in pty.raw


@pytest.mark.parametrize("file_format", ["dbase", "1988"])
def test_lpoker_begins_edits_prints_and_restores(start, tmp_path, file_format):
    with start("lpoker", "--format", file_format) as pty:
        pty.expect("QUIT")
        pty.expect("Dealt and saved", after="b2\r3\ryAnn\rJosé\r")
        pty.expect("Saved.", after="e\x1b[Fie\r\r")
        pty.expect("Annie", after="s\r")
        pty.until(lambda: "Annie" not in pty.text)  # it flashes
        pty.expect("Press a key", after="d")
        pty.expect("Printed to", after="xxp   ")
        assert pty.status("q") == 0
    game, saved_format, *_ = Store(tmp_path).load()
    assert (game.names, saved_format) == (["Annie", "José"], file_format)
    assert (tmp_path / "LPOKER.PRN").read_bytes().count(b"\r\n") == 2 * 66
    with start("lpoker", "--printer", "sheets.pdf") as pty:
        pty.expect("QUIT")
        pty.expect("Press a key", after="rd")
        pty.expect(game.players[0].numbers[2], after=" ")
        pty.expect("Game List for José", after=" ")
        pty.expect("║ Press a key")
        pty.expect("1 to 3", after="#")
        pty.expect("QUIT", after=" ")
        pty.expect("Printed to sheets.pdf", after="p   ")
        pty.expect("is in the ledger", after="f1 7\r")
    assert (tmp_path / "sheets.pdf").read_bytes().startswith(b"%PDF")


def test_lpoker_opens_a_shell_and_comes_back(start):
    with start("lpoker") as pty:
        pty.expect("QUIT")
        pty.expect("Type EXIT", after="!")
        pty.until(lambda: pty.text.rstrip()[-1] in ">#$")
        is_cmd = pty.text.rstrip().endswith(">")
        pty.child.send("set _PYI\r" if is_cmd else "env | grep -E '_PY[I]|_ME[I]'\r")
        marker = "%PYINSTALLER_RESET_ENVIRONMENT%" if is_cmd else "$PYINSTALLER_RESET_ENVIRONMENT"
        pty.expect("reset=1", after=f"echo reset={marker}\r")
        assert b"_PYI_" not in pty.raw and b"_MEI" not in pty.raw
        pty.expect("RESTORE", after="exit\r")
        pty.expect("Number of players", after="\x1b[B\r")


def test_dtq_plays_a_turn_and_saves(start, tmp_path):
    with start("dtq", "--seed", "1") as pty:
        pty.expect("Play or Practise")
        pty.expect("Type the key", after="121")
        pty.expect("already up", after="ss")
        assert pty.status("\x1b\x1b") == 0
    assert score_file.load(tmp_path)[1].keyboard


def test_proker_plays_a_hand(start, tmp_path):
    configured()(tmp_path)  # with no Risk, which would follow a win
    with start("proker", "--seed", "7") as pty:
        pty.expect("Place your bet")
        pty.expect("Bet $6", after="\x1b[A")
        pty.expect("/1533939", after="\r\x1b[17~")
        pty.expect("HELD", after="b")
        pty.expect("deals again", after="\r")
        assert pty.status("q") == 0
    assert json.loads((tmp_path / "Proker_Data" / "Last.game").read_text())["bet"] == 6


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("records --json", "{}"),
        ("telephon --words 356-9377", "FLOWERS"),
        ("plife --steps 4 glider.rle", "OOO"),
        ("proker return --game deuces --table", "100.76"),
        ("proker history --csv", "decisions"),
    ],
)
def test_the_commands_have_their_modules_and_data(start, tmp_path, words, answer):
    (tmp_path / "glider.rle").write_text("bo$2bo$3o!")
    with start("shelf", *words.split()) as pty:
        assert pty.status("") == 0 and answer.encode() in pty.raw


def test_ctrl_c(start):
    with start("pasgames", "lander") as pty:
        pty.expect("Your level")
        pty.expect("Hovering is costly", after="?")
        assert pty.status("\x03") == 130


def unpacked_program(pty):
    """The number of the process that the unpacker starts, as soon as there is one."""
    children = Path(f"/proc/{pty.child.pid}/task/{pty.child.pid}/children")
    hurry_until(children.read_text)
    return int(children.read_text())


def hurry_until(condition):
    """Without a pause, since the moments looked for last about a millisecond."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline


def python_has_started(process):
    """PyInstaller's loader, which runs before any of the programs, imports this library."""
    return "/_struct." in Path(f"/proc/{process}/maps").read_text()


def test_ctrl_c_while_the_program_loads_gives_130_and_no_words(tmp_path):
    for _ in range(30):
        with Pty([DIST / "linux" / "lpoker"], tmp_path) as pty:
            program = unpacked_program(pty)
            hurry_until(partial(python_has_started, program))
            os.kill(program, signal.SIGINT)
            assert pty.status() == 130 and b"Interrupt" not in pty.raw, pty.raw


def test_a_ctrl_c_that_the_unpacker_passes_on_late_keeps_the_status(tmp_path):
    for milliseconds in range(20):
        with Pty([DIST / "linux" / "pasgames", "lander"], tmp_path) as pty:
            pty.expect("Your level")
            program = unpacked_program(pty)
            os.kill(program, signal.SIGINT)
            time.sleep(milliseconds / 1000)
            with suppress(ProcessLookupError):
                os.kill(program, signal.SIGINT)
            assert pty.status() == 130


def test_ctrl_z_gives_the_screen_back_before_the_shell_speaks(tmp_path):
    with Pty(["/bin/sh", "-i"], tmp_path, PS1="ready> ", ENV="") as pty:
        pty.expect("Place your bet", after=f"'{DIST}/linux/proker'\n")
        pty.expect("Stopped", after="\x1a")
        assert pty.is_restored and pty.raw.rindex(b"?1049l") < pty.raw.index(b"Stopped")
        pty.expect("Place your bet", after="fg\n")
        pty.expect("Choose the cards", after="\r")


@pytest.mark.parametrize("change", ["moved", "upgraded"])
def test_the_menu_goes_on_when_its_file_is_moved_or_upgraded(tmp_path, change):
    shelf = Path(shutil.copy(DIST / "linux" / "shelf", tmp_path))
    with Pty([shelf], tmp_path) as pty:
        pty.expect("Options")
        shelf.rename(tmp_path / "elsewhere")
        if change == "upgraded":
            shelf.write_bytes(bytes(20_000_000))
        pty.expect("RESTORE", after="\r")


@pytest.mark.parametrize("locale", [{"LC_CTYPE": "UTF-8"}, {"LANG": "xx_YY.UTF-8"}], ids=str)
def test_a_utf8_locale_that_is_not_installed_still_gives_utf8(tmp_path, locale):
    Store(tmp_path).begin(GAME, "dbase")
    for words, shown in (([], "╔═"), (["show"], "José")):
        with Pty([DIST / "linux" / "lpoker", *words], tmp_path, LC_ALL=None, **locale) as pty:
            pty.expect(shown)


def test_the_executables_are_small_and_the_windows_one_has_our_icon_and_version():
    linux, windows = DIST / "linux" / "shelf", DIST / "windows" / "LPOKER.exe"
    assert max(linux.stat().st_size, windows.stat().st_size) <= 14_000_000
    resources = windows.read_bytes()[:1_000_000]
    assert resources.count(b"\x89PNG") == 4
    assert f"ProductVersion\0{__version__}".encode("utf-16-le") in resources


def test_the_windows_executable_installs_itself(wine, tmp_path):
    command = ["wine", DIST / "windows" / "SHELF.exe", "install", "games"]
    subprocess.run(command, env=os.environ | wine, cwd=tmp_path, check=True, capture_output=True)
    command = ["wine", tmp_path / "games" / "PASCAL.exe", "0", "3"]
    done = subprocess.run(command, env=os.environ | wine, input=b"", capture_output=True)
    assert done.stdout.split() == b"1 1 1 1 2 1".split()


@pytest.mark.parametrize(
    ("name", "first", "keys", "then"),
    [
        ("LPOKER", "QUIT", ["Down", "Enter"], "Number of players"),
        ("PROKER", "Place your bet", ["Up"], "Bet $6"),
        ("DTQ", "Play or Practise", ["Down", "Enter"], "find 2 alike"),
    ],
)
def test_keys_arrive_under_wine_in_tmux(wine, tool, tmp_path, name, first, keys, then):
    def tmux(*words):
        command = [tool("tmux"), "-u", "-f", os.devnull, "-S", tmp_path / "socket", *words]
        return subprocess.run(
            command, env=os.environ | wine, cwd=tmp_path, capture_output=True
        ).stdout

    def await_words(words):
        deadline = time.monotonic() + PATIENCE
        while words.encode() not in tmux("capture-pane", "-p"):
            assert time.monotonic() < deadline
            time.sleep(0.1)

    tmux("new-session", "-d", "-x80", "-y26", "wine", DIST / "windows" / f"{name}.exe")
    try:
        await_words(first)
        tmux("send-keys", *keys)
        await_words(then)
    finally:
        tmux("kill-server")


def test_every_binary_inside_runs_on_an_old_glibc():
    needed = glibc_needed(DIST / "linux" / "shelf")
    assert any("SDL2" in name for name in needed) and max(needed.values()) <= (2, 28)


def test_the_licences_are_carried(start):
    with start("lpoker", "--licences") as pty:
        assert pty.status() == 0
    for words in (b"pygame-ce", b"dbfread", b"GNU LESSER", b"PYTHON SOFTWARE", b"Sam Lantinga"):
        assert words in pty.raw
    assert b"Copyright 2012 Ole Martin" in pty.raw and b"pypi.org/project/pygame-ce/2." in pty.raw


@pytest.mark.parametrize("terminal", ["curses", "blessed"])
def test_a_terminals_library_is_unpacked_on_use(tmp_path, terminal):
    with Pty([DIST / "linux" / "lpoker", "--terminal", terminal], tmp_path, TERM="vt220") as pty:
        pty.expect("QUIT")
        assert pty.status("q") == 0


def under_wine(wine, folder, *words, **how):
    command = ["wine", DIST / "windows" / "SHELF.exe", *words]
    how = how or {"input": b""}
    return subprocess.run(command, env=os.environ | wine, cwd=folder, capture_output=True, **how)


def test_windows_pipes_are_utf8_and_nul_is_no_terminal(wine, tmp_path):
    Store(tmp_path).begin(GAME, "dbase")
    assert "José".encode() in under_wine(wine, tmp_path, "lpoker", "show").stdout
    assert under_wine(wine, tmp_path, "block", stdin=subprocess.DEVNULL).returncode == 2


def test_windows_never_claims_to_have_printed_without_a_printer(wine, tmp_path):
    Store(tmp_path).begin(GAME, "dbase")
    done = under_wine(wine, tmp_path, "lpoker", "print", "--printer", "lp:Nowhere")
    assert (done.returncode, done.stdout) == (1, b"") and b"Nowhere cannot be used" in done.stderr


def test_a_lock_file_that_was_left_behind_blocks_nothing_on_windows(wine, tmp_path):
    Store(tmp_path).begin(GAME, "dbase")
    (tmp_path / ".lpoker-lock").touch()
    done = under_wine(wine, tmp_path, "lpoker", "convert", "--to", "1988")
    assert done.returncode == 0, done.stderr
