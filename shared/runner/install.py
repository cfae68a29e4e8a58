"""shelf install FOLDER: the executable under each of its names."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from shared.errors import FileProblem, UsageProblem
from shared.runner import catalogue
from shared.runner.program import Program
from shared.saving import files
from shared.screen.glyphs import printable

SIZE_LIMIT = 64_000_000
# In the executable's table of contents, and in the script that pip writes.
_OUR_MARK = b"shared.launcher"
_DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Shareware Shelf
Comment=26 shareware programs of the DOS years, recreated
Exec="{}" --window
Icon=shareware-shelf
Categories=Game;
StartupWMClass=shelf
"""


def file_name(name: str) -> str:
    return f"{name.upper()}.exe" if sys.platform == "win32" else name


def _is_ours(path: Path) -> bool:
    with suppress(FileProblem):
        return _OUR_MARK in (files.read(path, SIZE_LIMIT) or b"")
    return False


def _own_file() -> Path:
    if getattr(sys, "frozen", False):
        return Path(sys.executable)
    return Path(sys.argv[0]).with_suffix(".exe" if sys.platform == "win32" else "")


def _put(target: Path, source: Path, may_link: bool) -> None:
    # A Windows user needs rights for a symbolic link, but not for a hard one.
    symbolic, hard = partial(os.symlink, source.name), partial(os.link, source)
    links = [hard] if sys.platform == "win32" else [symbolic, hard]
    with files.reporting(target, "written"), files.replacing(target) as staged:
        for link in links if may_link else ():
            with suppress(OSError):
                link(staged)
                return
        files.write_through(staged, source.read_bytes(), files.mode_of(source))


def _add_desktop_entry(shelf: Path) -> None:
    """List the shelf among the desktop's applications, as freedesktop.org describes."""
    from platformdirs import user_data_path

    from shared.art.emblem import emblem

    path = str(shelf.absolute())
    if not path.isprintable():
        raise FileProblem("a desktop entry cannot name a folder with a control character in it")
    # The path is escaped twice: as an argument, and then as one of the entry's strings.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", path).replace("\\", "\\\\").replace("%", "%%")
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{emblem(64, 64)}</svg>'
    for name, text in (
        ("icons/hicolor/scalable/apps/shareware-shelf.svg", icon),
        ("applications/shareware-shelf.desktop", _DESKTOP_ENTRY.format(quoted)),
    ):
        target = user_data_path() / name
        with files.reporting(target.parent, "made"):
            target.parent.mkdir(parents=True, exist_ok=True)
        files.save(target, text.encode())
    print("Shareware Shelf is now among the desktop's applications.")


def install(options: Namespace) -> bool:
    folder, source = options.folder, _own_file()
    if not _is_ours(source):
        raise UsageProblem("run this as the shelf executable, or as the shelf command")
    if options.desktop and sys.platform in ("win32", "darwin"):
        raise UsageProblem("--desktop is for Linux desktops")
    with files.reporting(folder, "made"):
        folder.mkdir(parents=True, exist_ok=True)
    shelf, *others = (folder / file_name(name) for name in ("shelf", *catalogue.NAMES))
    # The 1988 LPOKER.EXE, say, or a real makefile.
    foreign = [path for path in (shelf, *others) if os.path.exists(path) and not _is_ours(path)]
    if shelf in foreign:
        raise FileProblem(f"{shelf} is not ours, and is in the way")
    if shelf.is_symlink() or not (shelf.exists() and shelf.samefile(source)):
        _put(shelf, source, may_link=False)
    for path in others:
        if path not in foreign and not (path.exists() and path.samefile(shelf)):
            _put(path, shelf, may_link=True)
    print(printable(f"Installed in {folder}. Start with {shelf.name}, or any program's own name."))
    if options.desktop:
        _add_desktop_entry(shelf)
    if foreign:
        names = ", ".join(path.name for path in foreign)
        raise FileProblem(f"not ours, so left alone and not installed: {names}")
    return True


def _arguments(parser: ArgumentParser) -> None:
    parser.prog = "shelf install"
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it is not there")
    listed = "on Linux, also list the shelf among the desktop's applications"
    parser.add_argument("--desktop", action="store_true", help=listed)


PROGRAM = Program("install", lambda _: None, _arguments, as_tool=install)
