"""DTQ.DAT, in a format of our own: docs/formats.md has the layout."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

from dtq.progress import TABLE_ROWS, Progress, Settings
from dtq.stages import STAGES
from shared.errors import TooLarge
from shared.saving import files
from shared.saving.saved_file import NewerVersion, SavedFile, Unreadable, Updated, merged

NAME, VERSION = "DTQ.DAT", 1
_MAGIC = b"DTQ\x1a"
_BODY = struct.Struct(f"<4sBBH4?{2 * TABLE_ROWS}B")
SIZE = _BODY.size + 4
_SIZE_LIMIT = 1_000_000  # room for any later version


def encode(progress: Progress, settings: Settings) -> bytes:
    scores = [score for pair in progress.best for score in pair]
    body = _BODY.pack(_MAGIC, VERSION, progress.stage.number, progress.titles, *settings, *scores)
    return body + zlib.crc32(body).to_bytes(4, "little")


def decode(data: bytes) -> tuple[Progress, Settings] | None:
    """Read the file's bytes. Returns None unless they are just as `encode` writes them."""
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


def _decoded(data: bytes) -> tuple[Progress, Settings]:
    if saved := decode(data):
        return saved
    if data.startswith(_MAGIC) and data[len(_MAGIC) :][:1] > bytes([VERSION]):
        raise NewerVersion(NAME)
    raise Unreadable(f"{NAME} is damaged")


def _file(folder: Path) -> SavedFile[tuple[Progress, Settings]]:
    return SavedFile(files.find(folder, NAME), _decoded, lambda saved: encode(*saved), _SIZE_LIMIT)


def load(folder: Path) -> tuple[Progress, Settings] | None:
    """Read the file. Returns None if it is missing, bad, or from a newer version."""
    with suppress(Unreadable, TooLarge, NewerVersion):
        return _file(folder).read()
    return None


def save(folder: Path, progress: Progress, settings: Settings) -> Path | None:
    """Write the file. Returns the new name of a bad file that was in the way, if there was one."""
    return _file(folder).update(lambda _: (progress, settings)).kept


def merge(
    folder: Path, base: tuple[Progress, Settings], progress: Progress, settings: Settings
) -> Updated[tuple[Progress, Settings]]:
    """Save what has changed here since `base`, beside what another copy may have saved."""

    def combine(theirs: tuple[Progress, Settings] | None) -> tuple[Progress, Settings]:
        their_progress, their_settings = theirs or base
        furthest = progress
        if their_progress != base[0]:
            furthest = their_progress if progress == base[0] else progress.joined(their_progress)
        return furthest, merged(base[1], settings, their_settings)

    return _file(folder).update(combine)
