"""DTQ.DAT, in a format of our own: docs/formats.md has the layout."""

import os
import struct
import zlib
from pathlib import Path

from dtq.progress import TABLE_ROWS, Progress, Settings
from dtq.stages import STAGES
from shared import files
from shared.errors import FileProblem

NAME, VERSION = "DTQ.DAT", 1
_MAGIC = b"DTQ\x1a"
_BODY = struct.Struct(f"<4sBBH4?{2 * TABLE_ROWS}B")
SIZE = _BODY.size + 4


def encode(progress: Progress, settings: Settings) -> bytes:
    scores = [score for pair in progress.best for score in pair]
    body = _BODY.pack(_MAGIC, VERSION, progress.stage.number, progress.titles, *settings, *scores)
    return body + zlib.crc32(body).to_bytes(4, "little")


def decode(data: bytes) -> tuple[Progress, Settings] | None:
    """None for anything but what encode() writes."""
    if len(data) != SIZE:
        return None
    _, _, stage, titles, *rest = _BODY.unpack_from(data)
    settings, scores = Settings(*rest[:4]), rest[4:]
    if not 1 <= stage <= len(STAGES) or max(scores) > STAGES[-1].cells:
        return None
    progress = Progress(
        STAGES[stage - 1], tuple(zip(scores[::2], scores[1::2], strict=True)), titles
    )
    return (progress, settings) if encode(progress, settings) == data else None


def load(folder: Path) -> tuple[Progress, Settings] | None:
    """None if the file is missing or bad."""
    path = files.find(folder, NAME)
    with files.reporting(path.name, "read"):
        if path.is_file() and path.stat().st_size != SIZE:
            return None
    return decode(files.read(path, SIZE) or b"")


def save(folder: Path, progress: Progress, settings: Settings) -> Path | None:
    """Returns the new name of a bad file that was in the way, if there was one."""
    path, kept = files.find(folder, NAME), None
    if load(folder) is None and path.exists():
        kept = files.set_aside(path)
    if path.exists() and not os.access(path, os.W_OK):
        raise FileProblem(f"{path.name} is write-protected")
    files.save(path, encode(progress, settings))
    return kept
