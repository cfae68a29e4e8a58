"""The configuration, rules and saved games: JSON files that name their kind and version."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from proker.poker import rules
from proker.poker.game import HIGHEST_BET, MOST_MISTAKES, Game, Mistake
from proker.poker.hands import HIGHEST_PAY
from proker.poker.parsing import parse_hand
from proker.poker.rules import Preferences, Rules
from proker.poker.variants import GAMES, JACKS, Variant, variant_of
from proker.words import saving as words
from proker.words.phrase import Complaint
from shared.saving import files
from shared.saving.saved_file import NewerVersion, SavedFile

T = TypeVar("T")

VERSION = 1
_WITH_A_GAME = 2  # the version of files that name a game other than Jacks or Better
SIZE_LIMIT = 100_000
DATA_FOLDER, CONFIG_FILE, LAST_GAME_FILE = "Proker_Data", "Proker.config", "Last.game"
_HUGE = 10**20


class Config(NamedTuple):
    preferences: Preferences = Preferences()
    rules: Rules = Rules()


class _BadValue(Exception):
    pass


class _Fields:
    """A JSON object whose values are checked as they are taken."""

    def __init__(self, values: object) -> None:
        self._values = values if isinstance(values, dict) else {}

    def take(self, name: str, is_right: Callable[[Any], bool]) -> Any:
        if name not in self._values or not is_right(self._values[name]):
            raise _BadValue(name)
        return self._values[name]

    def number(self, name: str, lowest: int, highest: int) -> int:
        return int(self.take(name, lambda value: _is_between(value, lowest, highest)))

    def numbers(self, name: str, count: int, highest: int) -> list[int]:
        values = self.take(name, lambda value: isinstance(value, list) and len(value) == count)
        self.take(name, lambda _: all(_is_between(value, 0, highest) for value in values))
        return list(values)

    def flag(self, name: str) -> bool:
        return bool(self.take(name, lambda value: isinstance(value, bool)))

    def word(self, name: str, choices: Collection[str]) -> str:
        return str(self.take(name, lambda value: value in choices))

    def part(self, name: str) -> "_Fields":
        return _Fields(self.take(name, lambda value: isinstance(value, dict)))


def _is_between(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest


def _variant(fields: _Fields) -> Variant | None:
    with suppress(_BadValue):
        return GAMES[fields.part("rules").word("game", list(GAMES))]
    return None


def _rules(fields: _Fields) -> Rules:
    part = fields.part("rules")
    variant = _variant(fields) or JACKS
    return Rules(
        variant.table(part.numbers("pays", len(variant.categories), HIGHEST_PAY)),
        part.word("risk", rules.RISKS),
        part.word("equal_card", rules.EQUAL_CARDS),
        part.number("hands", 0, rules.MOST_HANDS),
        part.number("credit", 0, rules.MOST_CREDIT),
    )


def _config(fields: _Fields) -> Config:
    part = fields.part("preferences")
    preferences = Preferences(
        part.flag("computer"),
        part.flag("french"),
        part.flag("show_best"),
        part.flag("for_chance"),
        part.flag("coach"),
        part.number("last_card_percent", 0, 100),
        part.number("eight_count", 0, rules.MOST_RISKS),
        part.word("view", rules.VIEWS),
        part.word("notation", rules.NOTATIONS),
    )
    return Config(preferences, _rules(fields))


def _mistake(fields: _Fields, variant: Variant) -> Mistake:
    try:
        hand = parse_hand(fields.take("hand", lambda value: isinstance(value, str)), variant)
    except Complaint:
        raise _BadValue("hand") from None
    return Mistake(hand, fields.number("hold", 0, 31), fields.number("bet", 1, HIGHEST_BET))


def _game(fields: _Fields) -> Game:
    game = Game(_rules(fields), fields.number("seed", 0, _HUGE))
    game.money = fields.number("money", -game.rules.credit, _HUGE)
    game.bet = fields.number("bet", 1, max(1, game.highest_bet))
    game.risk_winnings = fields.number("risk_winnings", -_HUGE, _HUGE)
    game.results = fields.numbers("results", len(game.results), 10**9)
    game.hands_won = fields.number("hands_won", 0, game.hands)
    game.graded = fields.number("graded", 0, game.hands)
    game.graded_right = fields.number("graded_right", 0, game.graded)
    listed = fields.take(
        "mistakes", lambda all: isinstance(all, list) and len(all) <= MOST_MISTAKES
    )
    game.mistakes = [_mistake(_Fields(mistake), variant_of(game.rules.pays)) for mistake in listed]
    return game


def _decode(name: str, kind: str, reader: Callable[[_Fields], T], data: bytes) -> T:
    try:
        fields = _Fields(json.loads(data))
        fields.word("proker", [kind])
    except (ValueError, RecursionError, _BadValue):
        raise Complaint(words.NOT_OURS, name, kind) from None
    try:
        if fields.number("version", 1, _HUGE) > (_WITH_A_GAME if _variant(fields) else VERSION):
            raise NewerVersion(name)
        return reader(fields)
    except _BadValue as bad:
        raise Complaint(words.BAD_VALUE, name, bad) from None


def _file(
    path: Path, kind: str, reader: Callable[[_Fields], T], writer: Callable[[T], dict[str, Any]]
) -> SavedFile[T]:
    def encode(value: T) -> bytes:
        document = {"proker": kind, "version": VERSION, **writer(value)}
        if (variant := variant_of(document["rules"]["pays"])) is not JACKS:
            document["version"], document["rules"]["game"] = _WITH_A_GAME, variant.name
        return json.dumps(document, indent=1).encode() + b"\n"

    decode = partial(_decode, path.name, kind, reader)
    return SavedFile(path, decode, encode, SIZE_LIMIT, f"{path.suffix}.bad")


def _load(file: SavedFile[T]) -> T:
    try:
        value = file.read()
    except NewerVersion:
        raise Complaint(words.TOO_NEW, file.path.name) from None
    if value is None:
        raise Complaint(words.NOT_FOUND, file.path.name)
    return value


def _config_members(config: Config) -> dict[str, object]:
    return {name: part._asdict() for name, part in config._asdict().items()}


def _game_members(game: Game) -> dict[str, object]:
    mistakes = [
        mistake._asdict() | {"hand": " ".join(map(str, mistake.hand))} for mistake in game.mistakes
    ]
    return vars(game) | {"rules": game.rules._asdict(), "mistakes": mistakes}


def _config_file(folder: Path) -> SavedFile[Config]:
    return _file(data_file(folder, CONFIG_FILE), "config", _config, _config_members)


def _rules_file(path: Path) -> SavedFile[Rules]:
    return _file(path, "rules", _rules, lambda chosen: {"rules": chosen._asdict()})


def _game_file(path: Path) -> SavedFile[Game]:
    return _file(path, "game", _game, _game_members)


def data_folder(folder: Path) -> Path:
    return files.find(folder, DATA_FOLDER)


def data_file(folder: Path, name: str) -> Path:
    data = data_folder(folder)
    return files.find(data, name) if data.is_dir() else data / name


def load_config(folder: Path) -> Config:
    file = _config_file(folder)
    return _load(file) if file.path.exists() else Config()


def save_config(folder: Path, config: Config) -> Path | None:
    """Like the other saves, returns the new name of an unreadable file that was in the way."""
    return _config_file(folder).update(lambda _: config).kept


def load_rules(path: Path) -> Rules:
    return _load(_rules_file(path))


def save_rules(path: Path, chosen: Rules) -> Path | None:
    return _rules_file(path).update(lambda _: chosen).kept


def load_game(path: Path) -> Game:
    return _load(_game_file(path))


def save_game(path: Path, game: Game) -> Path | None:
    return _game_file(path).update(lambda _: game).kept
