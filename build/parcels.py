"""Keeps large libraries out of what the executable unpacks at every start.

Each file becomes a module that holds its bytes, and modules are read only when they are imported.
The module `parcel_list` tells entry.py which of them to write out for which import.
"""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def pack(analysis: Any, patterns: Mapping[str, str], folder: Path, strip: bool) -> None:
    """Move the files that fit each pattern into the parcel of the module that needs them."""
    from PyInstaller.building.utils import process_collected_binary

    def add_module(name: str, content: object) -> str:
        (source := folder / f"{name}.py").write_text(f"CONTENT = {content!r}\n")
        analysis.pure.append((name, str(source), "PYMODULE-2"))
        return name

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    listing: dict[str, dict[str, str]] = {}
    for module, pattern in patterns.items():
        parcel = listing[module] = {}
        for files in (analysis.binaries, analysis.datas):
            for name, source, kind in [it for it in files if re.search(pattern, it[0])]:
                files.remove((name, source, kind))
                if kind in ("BINARY", "EXTENSION"):
                    # On macOS this drops the other processor's code. Stripping would break the
                    # libraries of pygame's wheel, which have been patched.
                    may_strip = strip and not module.startswith("pygame")
                    source = process_collected_binary(source, name, use_strip=may_strip)
                content = source if kind == "SYMLINK" else Path(source).read_bytes()
                parcel[name] = add_module(f"parcel_{len(analysis.pure)}", content)
    add_module("parcel_list", listing)


def unpacked(archive: Any) -> dict[str, bytes]:
    """The files in a built executable's parcels, by name."""
    modules = archive.open_embedded_archive("PYZ.pyz")

    def content_of(module: str) -> Any:
        exec(modules.extract(module), names := dict[str, Any]())
        return names["CONTENT"]

    listed = (pair for parcel in content_of("parcel_list").values() for pair in parcel.items())
    contents = {name: content_of(module) for name, module in listed}
    return {name: content for name, content in contents.items() if isinstance(content, bytes)}
