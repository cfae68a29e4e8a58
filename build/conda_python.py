"""A conda-forge Python to build the executable with, kept in .work/."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "build" / "constraints.txt"
# pip would pick dependencies for the Python that runs it, so they are all named.
PACKAGES = """
    aenum dbf dbfread platformdirs pydyf pygame-ce segno
    pyinstaller pyinstaller-hooks-contrib altgraph packaging
"""
_OWN_PACKAGES = {
    "linux-64": "blessed jinxed wcwidth",
    "win-64": "windows-curses pefile pywin32-ctypes",
}
_WHEELS = {"linux-64": "manylinux2014_x86_64", "win-64": "win_amd64"}


def mamba() -> str | None:
    return shutil.which("micromamba") or shutil.which("mamba")


def fetch(prefix: Path, platform: str) -> None:
    done, recipe = prefix / ".complete", CONSTRAINTS.read_bytes() + Path(__file__).read_bytes()
    if done.exists() and done.read_bytes() == recipe:
        return
    shutil.rmtree(prefix, ignore_errors=True)
    create = [str(mamba()), "create", "--quiet", "--yes", "--prefix", str(prefix)]
    source = ["--platform", platform, "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *source, "python=3.11", "setuptools"], check=True)
    packages = prefix / "lib" / "python3.11" / "site-packages"
    if platform == "win-64":
        packages = prefix / "Lib" / "site-packages"
        # These were laid out for Linux, and to Wine lib/ would hide Lib/.
        for stray in (prefix / "lib").glob("python*/site-packages"):
            shutil.copytree(stray, packages, dirs_exist_ok=True)
        for folder in ("lib", "bin"):
            shutil.rmtree(prefix / folder, ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    wheels = [f"--platform={_WHEELS[platform]}", "--python-version=3.11", "--only-binary=:all:"]
    where = [f"--target={packages}", f"--constraint={CONSTRAINTS}", "--upgrade"]
    names = f"{PACKAGES} {_OWN_PACKAGES[platform]}".split()
    subprocess.run([*install, *wheels, *where, *names], check=True)
    done.write_bytes(recipe)
