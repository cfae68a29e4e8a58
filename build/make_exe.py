"""Builds the one-file executable for the system that this runs on, into dist/."""

import os
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from shared import catalogue, launcher  # noqa: E402
from shared.install import file_name  # noqa: E402

WINDOWS = sys.platform == "win32"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
ALSO_CALLED = ("lpoker", "proker", "dtq", "pasgames")
DATA = ("dtq/icons.txt", "pasgames/LANDINST.DAT")

# Every extension module is unpacked at every start, whether it is used or not. What is left out
# here is never imported by us, or is optional to the module that imports it.
UNUSED = """
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma tkinter pydoc doctest pdb readline sqlite3
    multiprocessing _multiprocessing _posixshmem setuptools pkg_resources distutils PIL numpy
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_kr _codecs_tw asyncio _asyncio
    _decimal _pickle _uuid
    _queue _statistics _codecs_jp _elementtree tracemalloc ftplib tarfile mmap resource grp
"""
ONLY_ELSEWHERE = "blessed jinxed wcwidth" if WINDOWS else "_ctypes ctypes"


def main() -> None:
    work, dist = ROOT / ".work" / SYSTEM, ROOT / "dist" / SYSTEM
    programs = [catalogue.module_of(name) for name in (*launcher.NAMES, "install")]
    PyInstaller.__main__.run(
        [
            *("--onefile", "--noconfirm", "--clean", "--noupx", "--optimize=2", "--log-level=WARN"),
            *(f"--name={Path(file_name('shelf')).stem}", f"--paths={ROOT}"),
            *(f"--distpath={dist}", f"--workpath={work}", f"--specpath={work}"),
            *([] if WINDOWS else ["--collect-submodules=jinxed.terminfo"]),
            *(["--strip"] if SYSTEM == "linux" else []),
            *(f"--hidden-import={module}" for module in programs),
            *(f"--exclude-module={module}" for module in f"{UNUSED} {ONLY_ELSEWHERE}".split()),
            *(f"--add-data={ROOT / path}{os.pathsep}{Path(path).parent}" for path in DATA),
            str(ROOT / "build" / "entry.py"),
        ]
    )
    shelf = dist / file_name("shelf")
    for name in ALSO_CALLED:
        (dist / file_name(name)).unlink(missing_ok=True)
        shutil.copy(shelf, dist / file_name(name))
    print(f"{shelf.relative_to(ROOT)}: {shelf.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
