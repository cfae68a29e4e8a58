"""Running the system's own programs."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from shared.console import Console
from shared.errors import FileProblem
from shared.saving import files


def clean_environment(inherited: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The environment as the user had it, without what a PyInstaller executable adds."""
    environment = dict(inherited)
    if getattr(sys, "frozen", False):
        environment = {name: value for name, value in inherited.items() if name[:5] != "_PYI_"}
        environment.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in environment:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    return environment


def open_shell(console: Console, folder: Path, greeting: str) -> None:
    """Run COMSPEC or SHELL in the folder until the user leaves it."""
    import subprocess

    if sys.platform == "win32":
        import ctypes

        shell = os.environ.get("COMSPEC") or os.environ.get("SHELL") or "cmd.exe"
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        shell = os.environ.get("COMSPEC") or os.environ.get("SHELL") or "/bin/sh"
    with console.terminal.suspended(), files.reporting(f"The shell {shell}", "started"):
        print(greeting if sys.platform == "win32" else f"\x1b[H\x1b[2J{greeting}", flush=True)
        subprocess.run([shell], cwd=folder, env=clean_environment(), check=False)


def pipe_to(command: list[str], data: bytes, seconds: int) -> None:
    import subprocess

    with files.reporting(command[0], "started"):
        try:
            done = subprocess.run(
                command, input=data, capture_output=True, env=clean_environment(), timeout=seconds
            )
        except subprocess.TimeoutExpired:
            raise FileProblem(f"{command[0]} did not answer in {seconds} seconds") from None
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:200]
        raise FileProblem(f"{command[0]} failed: {said or f'status {done.returncode}'}")
