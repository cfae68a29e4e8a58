"""The icon and the version that a file manager shows for the Windows executable."""

import io
import re
import struct
from pathlib import Path
from typing import Any

from shared import __version__
from shared.art.emblem import emblem

_ICON_SIZES = (16, 32, 48, 256)
_US_ENGLISH, _UNICODE = 0x409, 1200


def write_icon(path: Path) -> Path:
    """An .ico file, which is a list of sizes followed by a PNG of each."""
    import pygame

    from shared.terminals.window.pictures import rendered

    header, pictures = struct.pack("<3H", 0, 1, len(_ICON_SIZES)), b""
    for size in _ICON_SIZES:
        pygame.image.save(rendered(emblem(size, size), size, size), png := io.BytesIO(), "png")
        start = 6 + 16 * len(_ICON_SIZES) + len(pictures)
        header += struct.pack("<2B2x2H2I", size % 256, size % 256, 1, 32, png.tell(), start)
        pictures += png.getvalue()
    path.write_bytes(header + pictures)
    return path


def version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall("[0-9]+", __version__)[:3]), 0)
    words = dict.fromkeys(("FileDescription", "ProductName"), "Shareware Shelf")
    words |= dict.fromkeys(("FileVersion", "ProductVersion"), __version__)
    strings = [info.StringStruct(*pair) for pair in words.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
