"""Builds the one-file executable for the system that this runs on, into dist/."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import conda_python
import licences
import parcels

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from shared.runner.install import file_name  # noqa: E402

WINDOWS = sys.platform == "win32"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
WORK, DIST = ROOT / ".work" / SYSTEM, ROOT / "dist" / SYSTEM
ALSO_CALLED = ("lpoker", "proker", "dtq", "pasgames")
PACKAGES = ("shared", "lpoker", "proker", "dtq", "pasgames")

# Every extension module is unpacked at every start, whether it is used or not. What is left out
# here is never imported by us, or is optional to the module that imports it.
UNUSED = """
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma tkinter pydoc doctest pdb readline sqlite3
    multiprocessing _multiprocessing _posixshmem setuptools pkg_resources distutils PIL numpy
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_kr _codecs_tw _asyncio
    _pydecimal _pickle _uuid
    _queue _statistics _codecs_jp _elementtree tracemalloc ftplib tarfile mmap resource grp
    email._header_value_parser email.headerregistry email.policy email.contentmanager
    email.generator statistics stringprep wcwidth._wcwidth_c
"""
UNUSED_PYGAME = """
    font _freetype freetype ftfont sysfont gfxdraw surfarray sndarray camera
    _camera midi pypm docs examples tests _sdl2
"""
ONLY_ELSEWHERE = "blessed jinxed wcwidth" if WINDOWS else "_ctypes ctypes"
# By the module whose import needs them: files that most starts can do without. The first pattern
# that fits a file takes it.
_PARCELS = {
    "pygame.mixer": "mixer|lib(FLAC|fluidsynth|mpg123|ogg|opus|sndfile|vorbis|wavpack|xmp)",
    "pygame": "pygame|SDL2",
    "unicodedata": "unicodedata",
    "pyexpat": "expat",
}
if not WINDOWS:
    _PARCELS |= {"_curses": "curses|libtinfo"}
# Python's own extension modules that few starts need.
_SELDOM_USED = """
    _blake2 _contextvars _csv _datetime _decimal _md5 _multibytecodec _opcode _posixsubprocess
    _sha1 _sha256 _sha3 _socket array cmath
"""
_PARCELS |= {name: rf"(^|[/\\]){name}\.[^/\\]*(so|pyd)$" for name in _SELDOM_USED.split()}
_NOT_FOR_PLAYERS = re.compile(r"__pycache__|__main__\.py|py\.typed|\..*")
# pygame's hook takes these whether they are needed or not.
_UNWANTED_FILES = re.compile(
    r"libstdc\+\+|libgcc_s|"  # the graphics drivers need the system's own
    r"freesansbold|SDL2_ttf|(freetype|portmidi|lib(jpeg|png|webp|tiff|ogg|opus|xmp|modplug|wavpack)).*\.dll"
)


def own_files() -> list[Path]:
    """Everything in our packages, since programs are imported by name and read their data."""
    found = (path.relative_to(ROOT) for name in PACKAGES for path in (ROOT / name).rglob("*"))
    return sorted(
        path
        for path in found
        if (ROOT / path).is_file() and not any(map(_NOT_FOR_PLAYERS.fullmatch, path.parts))
    )


def module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def analysed() -> Any:
    """What goes into the executable. shelf.spec calls this."""
    from PyInstaller.building.build_main import Analysis
    from PyInstaller.utils.hooks import collect_submodules

    modules = [module_name(path) for path in own_files() if path.suffix == ".py"]
    modules += [] if WINDOWS else collect_submodules("jinxed.terminfo")
    unused = [*f"{UNUSED} {ONLY_ELSEWHERE}".split(), *map("pygame.".__add__, UNUSED_PYGAME.split())]
    found = Analysis(
        [str(ROOT / "build" / "entry.py")],
        pathex=[str(ROOT)],
        datas=[
            (str(ROOT / path), str(path.parent)) for path in own_files() if path.suffix != ".py"
        ],
        hiddenimports=[*modules, "pygame._render", "pygame.imageext", "pygame.mixer_music"],
        excludes=unused,
        optimize=2,
    )
    for files in (found.binaries, found.datas):
        files[:] = [entry for entry in files if not _UNWANTED_FILES.search(entry[0])]
    sources = [Path(entry[1]) for entry in (*found.binaries, *found.pure) if entry[1] != "-"]
    (WORK / "LICENCES.txt").write_text(licences.of_all(sources), "utf-8")
    found.datas.append(("shared/runner/LICENCES.txt", str(WORK / "LICENCES.txt"), "DATA"))
    parcels.pack(found, _PARCELS, WORK / "parcels", strip=SYSTEM == "linux")
    # These import inspect and zipfile at every start, to mend what we never use.
    found.scripts[:] = [
        it for it in found.scripts if it[0] not in ("pyi_rth_inspect", "pyi_rth_pkgutil")
    ]
    return found


def glibc_needed(executable: Path) -> dict[str, tuple[int, ...]]:
    """The newest glibc that the executable, and each binary inside it, asks for."""
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(executable))
    parts = {name: archive.extract(name) for name, entry in archive.toc.items() if entry[-1] == "b"}
    parts |= parcels.unpacked(archive)
    parts[executable.name] = executable.read_bytes()
    asked = {name: re.findall(rb"GLIBC_([0-9]+)\.([0-9]+)", data) for name, data in parts.items()}
    return {name: max((int(a), int(b)) for a, b in found) for name, found in asked.items() if found}


def _build_here() -> None:
    import PyInstaller.__main__

    places = [f"--distpath={DIST}", f"--workpath={WORK}"]
    spec = str(ROOT / "build" / "shelf.spec")
    PyInstaller.__main__.run(["--noconfirm", "--clean", "--log-level=WARN", *places, spec])
    shelf = DIST / file_name("shelf")
    for name in ALSO_CALLED:
        (DIST / file_name(name)).unlink(missing_ok=True)
        shutil.copy(shelf, DIST / file_name(name))
    print(f"{shelf.relative_to(ROOT)}: {shelf.stat().st_size:,} bytes")
    if SYSTEM == "linux":
        print("It runs on glibc {}.{} or later.".format(*max(glibc_needed(shelf).values())))


def main() -> None:
    """On Linux, conda-forge's Python is used if it can be had, since it asks for an old glibc."""
    prefix = ROOT / ".work" / "linux-python"
    is_portable = (SYSTEM, platform.machine()) == ("linux", "x86_64")
    if is_portable and conda_python.mamba() and Path(sys.prefix) != prefix:
        conda_python.fetch(prefix, "linux-64")
        environment = os.environ | {"LD_LIBRARY_PATH": str(prefix / "lib")}
        sys.exit(
            subprocess.run([prefix / "bin" / "python", "-s", __file__], env=environment).returncode
        )
    if is_portable and not conda_python.mamba():
        print("Without micromamba, this is built for systems about as new as this one.")
    _build_here()


if __name__ == "__main__":
    main()
