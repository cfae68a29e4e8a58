"""The people who play on this computer. Each has a folder, which is named by number alone."""

import os
import re
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shared.errors import FileProblem, Refused, UsageProblem
from shared.saving import files
from shared.saving.json_file import json_file
from shared.saving.lock import locked
from shared.saving.saved_file import SavedFile
from shared.saving.user import user_folder
from shared.screen.pastes import in_dos_letters

LONGEST_NAME, MOST_PLAYERS = 16, 20
# The rest of that folder is the whole household's.
_FIRST_PLAYERS_OWN = (
    "waiting",
    "records.json",
    "options.json",
    "lpoker-practice.json",
    "player.json",
)


class Player(NamedTuple):
    number: int

    @property
    def folder(self) -> Path:
        """Where this player's files are. The first has all that was stored without a name."""
        return user_folder() if self == FIRST else _others_folder() / str(self.number)

    def place(self, first_players: Path) -> Path:
        """The folder for a file such as DTQ.DAT, which the first player keeps with the game."""
        return first_players if self == FIRST else self.folder

    @property
    def _given_name(self) -> str | None:
        with suppress(FileProblem):  # without it, a player still has everything else
            return _name_file(self.folder).read()
        return None

    @property
    def has_name(self) -> bool:
        return bool(self._given_name)

    @property
    def name(self) -> str:
        return self._given_name or f"Player {self.number}"

    @property
    def shown_name(self) -> str:
        """The name for the screen. Among named players, the first may be a guest."""
        if self == FIRST and not self.has_name and len(everyone()) > 1:
            return "Guest"
        return in_dos_letters(self.name)

    def renamed(self, name: str) -> "Player":
        if called(name) not in (None, self):
            raise Refused("Another player has that name.")
        _name_file(self.folder).update(lambda _: name)
        return self


FIRST = Player(1)


def parse_name(text: str) -> str:
    from unicodedata import normalize

    name = " ".join(normalize("NFC", text).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refused(f"A name has from 1 to {LONGEST_NAME} characters.")
    if not name.isprintable():
        raise Refused("A name may have only characters that can be shown.")
    return name


def everyone() -> list[Player]:
    """The players, by their numbers. An empty folder, which a full disk may leave, is nobody's."""
    others = (Player(number) for number in _numbers_in(_others_folder()) if number != FIRST.number)
    return [FIRST, *sorted(it for it in others if _names_in(it.folder))]


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return [name for name in os.listdir(folder) if not name.startswith(".")]
    return []


def _numbers_in(folder: Path) -> list[int]:
    return [int(name) for name in _names_in(folder) if re.fullmatch("[1-9][0-9]{0,8}", name)]


def same_name(one: str, other: str) -> bool:
    """Whether they match in any letter case, as far as the screen can tell them apart."""
    return in_dos_letters(one.casefold()) == in_dos_letters(other.casefold())


def called(name: str) -> Player | None:
    return next((it for it in everyone() if same_name(it.name, name)), None)


def enrol(name: str) -> Player:
    """The player of this name, who is added if there is none."""
    return called(name) or _add(name, lambda it: _name_file(it.folder).update(lambda _: name))


def _add(name: str, make_folder: Callable[[Player], object]) -> Player:
    with files.reporting(_others_folder().name, "made"):
        _others_folder().mkdir(parents=True, exist_ok=True)
    with locked(_others_folder()):
        if player := called(name):  # another copy was quicker
            return player
        if len(known := everyone()) >= MOST_PLAYERS:
            raise Refused(f"There is room for only {MOST_PLAYERS} players.")
        # A number is never used again, since a game for two may still name it.
        player = Player(1 + max([known[-1].number, *_numbers_in(_removed_folder())]))
        with files.reporting(player.folder.name, "made"):
            make_folder(player)
        return player


def remove(player: Player) -> Path:
    """Moves the player's files aside, and returns where they are. The first is left nameless."""
    with files.reporting(_removed_folder().name, "written"):
        _removed_folder().mkdir(parents=True, exist_ok=True)
        with locked(_others_folder()):
            kept = files.unused(_removed_folder() / str(player.number))
            if player != FIRST:
                files.replace(player.folder, kept)
                return kept
            kept.mkdir()
            for name in _FIRST_PLAYERS_OWN:
                if (player.folder / name).exists():
                    files.replace(player.folder / name, kept / name)
            return kept


def removed(name: str) -> Path | None:
    """The folder in which the files of a removed player of this name are kept."""
    for folder in sorted(_removed_folder() / it for it in _names_in(_removed_folder())):
        with suppress(FileProblem):
            if same_name(_name_file(folder).read() or "", name):
                return folder
    return None


def bring_back(kept: Path, name: str) -> Player:
    """Makes a player of the files that `remove` kept, under a new number."""

    def move(player: Player) -> None:
        with suppress(OSError):  # a full disk may have left it, empty
            player.folder.rmdir()
        files.replace(kept, player.folder)

    return _add(name, move)


def named_in(options: Namespace) -> Player:
    """The player whom --player names, for a command. A slip in the name must not add one."""
    if player := called(options.player_name) if options.player_name else FIRST:
        return player
    names = ", ".join(player.name for player in everyone())
    raise UsageProblem(f"no player is called {options.player_name}. The players are: {names}")


def _others_folder() -> Path:
    return user_folder() / "players"


def _removed_folder() -> Path:
    return _others_folder() / "removed"


def _name_file(folder: Path) -> SavedFile[str]:
    return json_file(
        folder / "player.json",
        lambda stored: stored["name"].text(parse_name),
        lambda name: {"name": name},
    )
