import gc
import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from shared.runner.program import load
from tests.driver import Played

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Many tests start Python anew, and without bytecode each would compile the product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)  # at the usual 700, collecting takes a twentieth of the tests' time


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One to spare, since a test on a real terminal spends most of its time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Where this user's choices and records go. No test sees the real place, or a real display."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. A test of syncing puts its own stand-in here."""
    monkeypatch.setattr(os, "fsync", os.fstat)  # which still refuses a closed file


@pytest.fixture(autouse=True)
def time_limit(request):
    """Fails a test that spins. It counts processor time, so a busy machine changes nothing."""
    if not hasattr(signal, "SIGPROF"):  # Windows
        yield
        return
    is_quick = not any(map(request.node.get_closest_marker, ("slow", "executables")))
    seconds = 60 if is_quick else 900
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"still running after {seconds} s"))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)


@pytest.fixture
def play(tmp_path):
    def play(name, keys, *flags, **settings):
        return Played(name, keys, tmp_path, *flags, **settings)

    return play


@pytest.fixture
def command(tmp_path, capsys):
    """Run a command line in the test's folder: status, output and errors."""

    def command(name, *arguments):
        status = load(name).main([*arguments, "--dir", str(tmp_path)])
        return (status, *capsys.readouterr())

    return command


@pytest.fixture
def tool():
    """The path of another program. CI must have it; elsewhere the test skips without it."""

    def tool(name):
        path = shutil.which(name)
        if not path:
            (pytest.fail if os.environ.get("SHELF_ALL_TOOLS") else pytest.skip)(f"needs {name}")
        return path

    return tool


@pytest.fixture
def start(tmp_path):
    """Start a program on a real pseudo-terminal."""
    from tests.pty_driver import ROOT, SHELF, Pty

    def start(*arguments, **settings):
        return Pty([*SHELF, *arguments], tmp_path, PYTHONPATH=ROOT, **settings)

    return start


@pytest.fixture(params=["blessed", "curses"])
def either(request, start):
    if request.param == "curses":
        pytest.importorskip("curses")
    return lambda *arguments, **settings: start(*arguments, "--terminal", request.param, **settings)


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The environment of a clean prefix, with no Python in it."""
    settings = {"WINEPREFIX": str(tmp_path_factory.mktemp("wine")), "WINEDEBUG": "-all"}
    settings |= {"WINEDLLOVERRIDES": "mscoree,mshtml=", "WINEPATH": "", "COMSPEC": ""}
    environment = os.environ | settings
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment, check=True)
    yield settings
    subprocess.run(["wineserver", "-k"], env=environment, check=False)
