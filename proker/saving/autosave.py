"""The saves that the player never asks for: the game after each hand, and the settings.

Last.game is the game that was played most recently. Any other that it finds there, from an
earlier run or from another copy, moves to Earlier-N.game first. No game is ever deleted here.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from proker.poker.game import Game
from proker.saving import saves
from proker.saving.saves import Config
from shared.errors import FileProblem
from shared.saving import files
from shared.saving.saved_file import LEFT_ALONE, SavedFile, merged


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.game: Game | None = None  # the game in play, as it was last saved or loaded
        self.path: Path | None = None  # where it was saved
        self.config = Config()  # likewise
        self.set_aside: list[Path] = []

    def last_game(self) -> Game | None:
        with suppress(FileProblem):
            return self._file(saves.LAST_GAME_FILE).read()
        return None

    def save_game(self, game: Game) -> None:
        if game == self.game:
            return
        is_displaced = False

        def make_room(found: Game | None) -> Game:
            nonlocal is_displaced
            is_displaced = found != self.game
            if found and found not in (self.game, game):
                earlier = self._next_earlier()
                files.save(earlier.path, earlier.encode(found) or b"", like=file.path)
                with suppress(OSError):  # Load shows this time as the game's date
                    os.utime(earlier.path, (file.path.stat().st_mtime,) * 2)
            return game

        file = self._file(saves.LAST_GAME_FILE)
        try:
            kept = file.update(make_room).kept
        except LEFT_ALONE:
            file = self._next_earlier()
            kept, is_displaced = file.update(make_room).kept, True
        superseded, self.game, self.path = self.game, game, file.path
        self.set_aside += filter(None, [kept])
        if is_displaced and superseded and superseded.has_begun:
            self._remove_copy_of(superseded)

    def save_config(self, config: Config) -> None:
        def merge(theirs: Config | None) -> Config:
            theirs = theirs or self.config
            preferences = merged(self.config.preferences, config.preferences, theirs.preferences)
            return merged(self.config, config, theirs)._replace(preferences=preferences)

        with suppress(*LEFT_ALONE):  # the player was told at the start
            self.set_aside += filter(None, [saves.config_file(self._folder).update(merge).kept])
        self.config = config

    def _file(self, name: str) -> SavedFile[Game]:
        return saves.game_file(saves.data_file(self._folder, name))

    def _earlier(self) -> list[tuple[int, Path]]:
        """The number and path of each Earlier-N.game, newest first."""
        data = saves.data_folder(self._folder)
        with files.reporting(data.name, "read"):
            names = os.listdir(data)
        found = (re.fullmatch(r"earlier-([0-9]+)\.game", name, re.IGNORECASE) for name in names)
        return sorted(((int(name[1]), data / name[0]) for name in found if name), reverse=True)

    def _next_earlier(self) -> SavedFile[Game]:
        newest = max((number for number, _ in self._earlier()), default=0)
        return self._file(f"Earlier-{newest + 1:03}.game")

    def _remove_copy_of(self, superseded: Game) -> None:
        """Remove the file that holds an older state of the game that was just saved."""
        for _, path in self._earlier():
            with suppress(FileProblem, OSError):
                if saves.game_file(path).read() == superseded:
                    files.require_writable(path)
                    path.unlink()
                    return
