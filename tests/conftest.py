import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from shared import catalogue
from tests.driver import Played

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def play(tmp_path):
    def play(name, keys, *flags, **settings):
        return Played(name, keys, tmp_path, *flags, **settings)

    return play


@pytest.fixture
def command(tmp_path, capsys):
    """Run a command line in the test's folder: status, output and errors."""

    def command(name, *arguments):
        status = catalogue.load(name).main([*arguments, "--dir", str(tmp_path)])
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
