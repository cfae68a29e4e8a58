"""Builds the Windows executable on Linux: make_exe.py, run by a Windows Python under Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import conda_python

ROOT, CONSTRAINTS, PACKAGES = conda_python.ROOT, conda_python.CONSTRAINTS, conda_python.PACKAGES
PYTHON, PREFIX = ROOT / ".work" / "windows-python", ROOT / ".work" / "wine"


def needed(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"The Windows build needs {' or '.join(names)}: see docs/building.md")


def fetch_python() -> None:
    needed("micromamba", "mamba")
    conda_python.fetch(PYTHON, "win-64")


def started(*arguments: str, folder: Path = ROOT) -> "subprocess.Popen[bytes]":
    environment = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}".replace("/", "\\"),
    }
    environment.pop("PYTHONPATH", None)
    # Wine's Python dies if its output is a file, so it is piped.
    return subprocess.Popen(
        [needed("wine"), *arguments],
        env=environment,
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def wine(*arguments: str, folder: Path = ROOT) -> None:
    with started(*arguments, folder=folder) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(f"wine {arguments[0]} failed with status {process.returncode}")


def main() -> None:
    needed("wine")
    fetch_python()
    wine("winecfg", "-v", "win10")
    wine(str(PYTHON / "python.exe"), str(ROOT / "build" / "make_exe.py"))


if __name__ == "__main__":
    main()
