"""The configuration, rules and saved games: JSON files that name their kind and version."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from proker.poker.game import Game
from proker.poker.rules import WITH_THE_8, GameRules, Preferences
from proker.poker.variants import GAMES, JACKS
from proker.saving import members
from proker.words import saving as words
from proker.words.phrase import Complaint
from shared.errors import FileProblem
from shared.saving import files
from shared.saving.json_file import Damaged, Value, json_file
from shared.saving.saved_file import NewerVersion, SavedFile

T = TypeVar("T")

SIZE_LIMIT = 100_000
DATA_FOLDER, CONFIG_FILE, LAST_GAME_FILE = "Proker_Data", "Proker.config", "Last.game"
GAME_SUFFIX, GLASS_SUFFIX = ".game", ".glass"


class Config(NamedTuple):
    preferences: Preferences = Preferences()
    rules: GameRules = GameRules(risk=WITH_THE_8)


def _file(
    path: Path, kind: str, reader: Callable[[Value], T], writer: Callable[[T], dict[str, Any]]
) -> SavedFile[T]:
    def read(stored: Value) -> T:
        stored["proker"].word([kind])
        game = stored["rules"]["game"].text(str) if "game" in stored["rules"] else JACKS.name
        if game not in GAMES and "\n" not in game:  # neither one of ours nor a glass
            raise NewerVersion(path.name)
        return reader(stored)

    return json_file(
        path, read, lambda it: {"proker": kind, **writer(it)}, SIZE_LIMIT, members.NEWEST
    )


def _load(file: SavedFile[T], kind: str) -> T:
    try:
        value = file.read()
    except NewerVersion:
        raise Complaint(words.TOO_NEW, file.path.name) from None
    except Damaged as damage:
        if damage.member in (None, "proker"):
            raise Complaint(words.NOT_OURS, damage.name, kind) from None
        raise Complaint(words.BAD_VALUE, damage.name, damage.member) from None
    if value is None:
        raise Complaint(words.NOT_FOUND, file.path.name)
    return value


def _config(stored: Value) -> Config:
    return Config(members.read_preferences(stored["preferences"]), members.read_rules(stored))


def _config_members(config: Config) -> dict[str, object]:
    return {"preferences": config.preferences._asdict()} | members.rules_members(config.rules)


def config_file(folder: Path) -> SavedFile[Config]:
    return _file(data_file(folder, CONFIG_FILE), "config", _config, _config_members)


def _rules_file(path: Path) -> SavedFile[GameRules]:
    return _file(path, "rules", members.read_rules, members.rules_members)


def game_file(path: Path) -> SavedFile[Game]:
    return _file(path, "game", members.read_game, members.game_members)


def data_folder(folder: Path) -> Path:
    return files.find(folder, DATA_FOLDER)


def data_file(folder: Path, name: str) -> Path:
    data = data_folder(folder)
    return files.find(data, name) if data.is_dir() else data / name


def glass_files(folder: Path) -> list[Path]:
    """The games that the player has defined, by name."""
    try:
        paths = list(data_folder(folder).iterdir())
    except (OSError, FileProblem):
        return []
    return sorted(it for it in paths if it.suffix.lower() == GLASS_SUFFIX)


def load_config(folder: Path) -> Config:
    file = config_file(folder)
    return _load(file, "config") if file.path.exists() else Config()


def save_config(folder: Path, config: Config) -> Path | None:
    """Like the other saves, returns the new name of an unreadable file that was in the way."""
    return config_file(folder).update(lambda _: config).kept


def load_rules(path: Path) -> GameRules:
    return _load(_rules_file(path), "rules")


def save_rules(path: Path, chosen: GameRules) -> Path | None:
    return _rules_file(path).update(lambda _: chosen).kept


def load_game(path: Path) -> Game:
    return _load(game_file(path), "game")


def save_game(path: Path, game: Game) -> Path | None:
    return game_file(path).update(lambda _: game).kept
