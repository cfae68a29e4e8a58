import io
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from shared import shell
from shared.console import Console
from shared.errors import FileProblem
from shared.terminals.headless import HeadlessTerminal

needs_sh = pytest.mark.skipif(os.name == "nt", reason="needs /bin/sh")


def test_outside_an_executable_a_shell_gets_the_environment_as_it_is():
    inherited = {"LD_LIBRARY_PATH": "/opt/mine", "HOME": "/home/ann"}
    assert shell.clean_environment(inherited) == inherited


def test_a_shell_does_not_get_an_executables_own_libraries(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    inherited = {"LD_LIBRARY_PATH": "/unpacked", "_PYI_ARCHIVE_FILE": "shelf", "HOME": "/home/ann"}
    clean = {"HOME": "/home/ann", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    assert shell.clean_environment(inherited) == clean
    inherited["LD_LIBRARY_PATH_ORIG"] = "/opt/mine"
    assert shell.clean_environment(inherited) == clean | {"LD_LIBRARY_PATH": "/opt/mine"}


@pytest.mark.parametrize(
    ("platform", "comspec", "users", "started"),
    [
        ("win32", "4dos", "bash", "4dos"),
        ("win32", "", "bash", "bash"),
        ("win32", "", "", "cmd.exe"),
        ("linux", "4dos", "bash", "4dos"),
        ("linux", "", "bash", "bash"),
        ("linux", "", "", "/bin/sh"),
    ],
)
def test_the_users_shell_starts_under_the_greeting_and_may_end_badly(
    monkeypatch, tmp_path, platform, comspec, users, started
):
    def run(command, cwd, env, check=False):
        seen.append((command, cwd, screen.buffer.getvalue()))
        if check:
            raise subprocess.CalledProcessError(1, command)

    seen, windows, screen = [], Mock(), io.TextIOWrapper(io.BytesIO(), "ascii", newline="")
    monkeypatch.setenv("COMSPEC", comspec)
    monkeypatch.setenv("SHELL", users)
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(sys, "stdout", screen)
    shell.open_shell(Console(HeadlessTerminal([])), tmp_path, "Type EXIT")
    greeting = b"Type EXIT\n" if platform == "win32" else b"\x1b[H\x1b[2JType EXIT\n"
    assert seen == [([started], tmp_path, greeting)]
    # Or the shell's programs would load the executable's DLLs.
    assert windows.kernel32.SetDllDirectoryW.called == (platform == "win32")


def test_a_program_that_is_missing_is_named(tmp_path):
    with pytest.raises(FileProblem, match="no-lp cannot be started"):
        shell.pipe_to([str(tmp_path / "no-lp"), "-s"], b"", 60)


@needs_sh
@pytest.mark.parametrize(
    ("complaint", "told"),
    [(b"", "status 3"), (b"no\n  caf\xe9\n", "no caf\ufffd"), (b"x" * 999, "x" * 200)],
    ids=["silent", "not UTF-8", "long"],
)
def test_a_programs_complaint_is_told_on_one_short_line(complaint, told):
    with pytest.raises(FileProblem) as problem:
        shell.pipe_to(["/bin/sh", "-c", "cat >&2; exit 3"], complaint, 60)
    assert str(problem.value) == f"/bin/sh failed: {told}"
