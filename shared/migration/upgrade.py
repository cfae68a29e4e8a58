"""Replaces a player's waiting games of version 1 by files of the present version."""

from io import FileIO
from pathlib import Path
from random import SystemRandom

from shared import migration
from shared.errors import FileProblem
from shared.saving import files, plain_data, saved_game
from shared.saving.json_file import document
from shared.saving.lock import claim, locked
from shared.saving.options_file import remember_options
from shared.saving.players import Player
from shared.saving.saved_game import Header
from shared.saving.waiting import Slot, game_of, remove


def upgrade(player: Player, path: Path) -> None:
    """Does nothing while an older release is playing the game. Raises FileProblem.

    The file is rewritten and then renamed, so a kill at any moment leaves exactly one game.
    """
    with locked(path.parent):
        if (data := files.read(path, saved_game.SIZE_LIMIT)) is None or _is_in_play(path):
            return
        first_line = data.partition(b"\n")[0]
        if data and document(first_line, path.name, saved_game.VERSION)["version"].simple() == 1:
            data = _converted(player, path, data)
            files.save(path, data)
        if not data or not (found := saved_game.read(path)):
            remove(path)
            return
        slot = Slot.unused(player, game_of(path), bool(found[0].pair))
        try:
            with files.reporting(path.name, "renamed"):
                files.replace(path, slot.path)
        finally:
            slot.release()


def _is_in_play(path: Path) -> bool:
    with files.reporting(path.name, "opened"), FileIO(path, "r+") as file:
        return not claim(file.fileno())


def _converted(player: Player, path: Path, data: bytes) -> bytes:
    """The new file's bytes, which are none if nothing is waiting."""
    try:
        position, pair, options = migration.read(game_of(path), data, path.name)
    except FileProblem:
        raise
    except Exception as bug:  # which must neither cost the file nor keep the game from starting
        raise FileProblem(f"a bug of ours keeps {path.name} from opening ({bug!r:.60})") from bug
    if position is None and pair is None:
        return b""
    if options:
        remember_options(player, game_of(path), options)
    header = Header.of(SystemRandom().getrandbits(saved_game.SEED_BITS), pair)
    return saved_game.encode(header, plain_data.as_json(position))
