"""The configuration, rules and saved games: JSON files that name their kind and version."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from proker.poker import rules
from proker.poker.game import HIGHEST_BET, MOST_MISTAKES, Game, Mistake
from proker.poker.hands import HIGHEST_PAY
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import Preferences, Rules
from proker.poker.variants import GAMES, JACKS, Variant
from proker.words import saving as words
from proker.words.phrase import Complaint
from shared.saving import files
from shared.saving.json_file import Damaged, Value, json_file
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


def _rules(stored: Value) -> Rules:
    part = stored["rules"]
    variant = GAMES[part["game"].word(GAMES)] if "game" in part else JACKS
    count = len(variant.categories)
    pays = [pay.whole(0, HIGHEST_PAY) for pay in part["pays"].items(count, count)]
    return Rules(
        risk=part["risk"].word(rules.RISKS),
        equal_card=part["equal_card"].word(rules.EQUAL_CARDS),
        hands=part["hands"].whole(0, rules.MOST_HANDS),
        credit=part["credit"].whole(0, rules.MOST_CREDIT),
    ).paying(PayTable(variant, pays))


def _config(stored: Value) -> Config:
    part = stored["preferences"]
    preferences = Preferences(
        part["computer"].flag(),
        part["french"].flag(),
        part["show_best"].flag(),
        part["for_chance"].flag(),
        part["coach"].flag(),
        part["last_card_percent"].whole(0, 100),
        part["eight_count"].whole(0, rules.MOST_RISKS),
        part["view"].word(rules.VIEWS),
        part["notation"].word(rules.NOTATIONS),
    )
    return Config(preferences, _rules(stored))


def _mistake(stored: Value, variant: Variant) -> Mistake:
    hand = stored["hand"].text(lambda typed: parse_hand(typed, variant))
    return Mistake(hand, stored["hold"].whole(0, 31), stored["bet"].whole(1, HIGHEST_BET))


def _game(stored: Value) -> Game:
    game = Game(_rules(stored), stored["seed"].whole(0, _HUGE))
    game.money = stored["money"].whole(-game.rules.credit, _HUGE)
    game.bet = stored["bet"].whole(1, max(1, int(game.highest_bet)))
    game.risk_winnings = stored["risk_winnings"].whole(-_HUGE, _HUGE)
    count = len(game.results)
    game.results = [it.whole(0, 10**9) for it in stored["results"].items(count, count)]
    game.hands_won = stored["hands_won"].whole(0, game.hands)
    game.graded = stored["graded"].whole(0, game.hands)
    game.graded_right = stored["graded_right"].whole(0, game.graded)
    listed = stored["mistakes"].items(MOST_MISTAKES)
    game.mistakes = [_mistake(mistake, game.table.variant) for mistake in listed]
    return game


def _file(
    path: Path, kind: str, reader: Callable[[Value], T], writer: Callable[[T], dict[str, Any]]
) -> SavedFile[T]:
    def read(stored: Value) -> T:
        stored["proker"].word([kind])
        if "game" in stored["rules"] and stored["rules"]["game"].text(str) not in GAMES:
            raise NewerVersion(path.name)
        return reader(stored)

    return json_file(
        path, read, lambda it: {"proker": kind, **writer(it)}, SIZE_LIMIT, _WITH_A_GAME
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


def _rules_members(chosen: Rules) -> dict[str, object]:
    """In the oldest version that can hold them."""
    table = chosen.table
    part = chosen._asdict() | {"pays": table.pays}
    if table.variant is JACKS:
        return {"version": VERSION, "rules": part}
    return {"version": _WITH_A_GAME, "rules": part | {"game": table.variant.name}}


def _config_members(config: Config) -> dict[str, object]:
    return {"preferences": config.preferences._asdict()} | _rules_members(config.rules)


def _game_members(game: Game) -> dict[str, object]:
    mistakes = [
        mistake._asdict() | {"hand": " ".join(map(str, mistake.hand))} for mistake in game.mistakes
    ]
    members = {name: it for name, it in vars(game).items() if name not in ("lines", "machine")}
    return members | _rules_members(game.rules) | {"mistakes": mistakes}


def config_file(folder: Path) -> SavedFile[Config]:
    return _file(data_file(folder, CONFIG_FILE), "config", _config, _config_members)


def _rules_file(path: Path) -> SavedFile[Rules]:
    return _file(path, "rules", _rules, _rules_members)


def game_file(path: Path) -> SavedFile[Game]:
    return _file(path, "game", _game, _game_members)


def data_folder(folder: Path) -> Path:
    return files.find(folder, DATA_FOLDER)


def data_file(folder: Path, name: str) -> Path:
    data = data_folder(folder)
    return files.find(data, name) if data.is_dir() else data / name


def load_config(folder: Path) -> Config:
    file = config_file(folder)
    return _load(file, "config") if file.path.exists() else Config()


def save_config(folder: Path, config: Config) -> Path | None:
    """Like the other saves, returns the new name of an unreadable file that was in the way."""
    return config_file(folder).update(lambda _: config).kept


def load_rules(path: Path) -> Rules:
    return _load(_rules_file(path), "rules")


def save_rules(path: Path, chosen: Rules) -> Path | None:
    return _rules_file(path).update(lambda _: chosen).kept


def load_game(path: Path) -> Game:
    return _load(game_file(path), "game")


def save_game(path: Path, game: Game) -> Path | None:
    return game_file(path).update(lambda _: game).kept
