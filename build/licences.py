"""Gathers the licence of everything that goes into the executable."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

# What a package's wheel lacks: its own notice, or those of the libraries inside it.
_LACKING = Path(__file__).with_name("licence_texts")
_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)

Found = Iterator[tuple[str, list[Path | str]]]


def _of_wheels(bundled: set[Path]) -> Found:
    for wheel in metadata.distributions():
        files = [Path(str(wheel.locate_file(file))).resolve() for file in wheel.files or ()]
        if wheel.name.lower() == "pyinstaller" or not bundled.isdisjoint(files):
            bundled -= set(files)
            texts: list[Path | str] = [file for file in files if _LICENCE.match(file.name)]
            if wheel.name != "shareware-shelf":
                yield from _of_a_wheel(wheel.name, wheel.version, texts)


def _of_a_wheel(name: str, version: str, texts: list[Path | str]) -> Found:
    added = sorted((_LACKING / name).glob("*.txt"))
    if not (texts or added):
        sys.exit(f"{name} comes without its licence: put it in {_LACKING / name}")
    source = f"Its source code: https://pypi.org/project/{name}/{version}/#files\n"
    yield f"{name} {version}", [source, *(texts or added)]
    for text in added if texts else ():
        yield f"{text.stem}, in {name}", [text]


def _of_conda_packages(bundled: set[Path]) -> Found:
    for record in sorted(Path(sys.prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_text("utf-8"))
        files = {Path(sys.prefix, name).resolve() for name in package["files"]}
        if not bundled.isdisjoint(files):
            bundled -= files
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            found: list[Path | str] = [*sorted(filter(Path.is_file, texts))]
            yield f"{package['name']} {package['version']}", found or [package["license"]]


def _of_the_system(bundled: set[Path]) -> Found:
    """What is left is from a Python that is not conda's, or from the libraries that it uses."""
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    if not Path(sys.prefix, "conda-meta").exists():
        texts = [Path(place, "LICENSE.txt") for place in places]
        yield f"Python {sys.version.split()[0]}", [*filter(Path.exists, texts)]
    for library in sorted(bundled) if shutil.which("dpkg") else ():
        if ".so" in library.name and library.is_relative_to("/usr/lib"):
            owner = subprocess.run(
                ["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True
            )
            package = owner.stdout.split(":")[0]
            yield (
                library.name,
                [*filter(Path.exists, [Path("/usr/share/doc", package, "copyright")])],
            )


def of_all(sources: list[Path]) -> str:
    bundled = {source.resolve() for source in sources}
    parts = dict((*_of_wheels(bundled), *_of_conda_packages(bundled), *_of_the_system(bundled)))
    sections = ["This executable has the following in it. Each keeps its own licence.", *parts]
    for title, texts in parts.items():
        read = (it.read_text("utf-8", "replace") if isinstance(it, Path) else it for it in texts)
        sections.append("\n".join(["", "=" * 79, title, "=" * 79, *read]))
    return "\n".join(sections)
