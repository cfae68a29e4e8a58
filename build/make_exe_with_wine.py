"""Builds the Windows executable on Linux: make_exe.py, run by a Windows Python under Wine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON, PREFIX = ROOT / ".work" / "windows-python", ROOT / ".work" / "wine"
CONSTRAINTS = ROOT / "build" / "constraints.txt"
# pip here would pick dependencies for Linux, so those for Windows are all named.
PACKAGES = """
    aenum dbf dbfread pydyf segno windows-curses
    pyinstaller pyinstaller-hooks-contrib altgraph packaging pefile pywin32-ctypes
"""


def needed(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"The Windows build needs {' or '.join(names)}: see docs/building.md")


def fetch_python() -> None:
    done = PYTHON / ".complete"
    if done.exists() and done.read_bytes() == CONSTRAINTS.read_bytes():
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = [needed("micromamba", "mamba"), "create", "--quiet", "--yes", "--prefix", str(PYTHON)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *source, "python=3.11", "setuptools"], check=True)
    # These were laid out for Linux, and to Wine lib/ would hide Lib/.
    for stray in (PYTHON / "lib").glob("python*/site-packages"):
        shutil.copytree(stray, PYTHON / "Lib" / "site-packages", dirs_exist_ok=True)
    for folder in ("lib", "bin"):
        shutil.rmtree(PYTHON / folder, ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    wheels = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
    where = [f"--target={PYTHON / 'Lib' / 'site-packages'}", f"--constraint={CONSTRAINTS}"]
    subprocess.run([*install, *wheels, *where, "--upgrade", *PACKAGES.split()], check=True)
    shutil.copy(CONSTRAINTS, done)


def wine(*arguments: str) -> None:
    environment = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}".replace("/", "\\"),
    }
    # Wine's Python dies if its output is a file, so it is piped.
    done = subprocess.run(
        [needed("wine"), *arguments], env=environment, input=b"", capture_output=True
    )
    print((done.stdout + done.stderr).decode(errors="replace"), end="")
    if done.returncode:
        sys.exit(f"wine {arguments[0]} failed with status {done.returncode}")


def main() -> None:
    needed("wine")
    fetch_python()
    wine("winecfg", "-v", "win10")
    wine(str(PYTHON / "python.exe"), str(ROOT / "build" / "make_exe.py"))


if __name__ == "__main__":
    main()
