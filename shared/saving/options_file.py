"""The options that one player has chosen, for each game."""

from collections.abc import Mapping
from pathlib import Path

from shared.saving.json_file import Value, json_file
from shared.saving.players import Player
from shared.saving.saved_file import SavedFile

Chosen = dict[str, str | int | bool]  # by the options' names


def options_file(player: Player) -> SavedFile[dict[str, Chosen]]:
    def read(stored: Value) -> dict[str, Chosen]:
        return {
            game: {name: value.simple() for name, value in chosen.members().items()}
            for game, chosen in stored["games"].members().items()
        }

    return json_file(player.folder / "options.json", read, lambda games: {"games": games})


def remember_options(
    player: Player, game: str, changes: Mapping[str, str | int | bool]
) -> Path | None:
    """Saves these, and keeps the rest. Returns the new name of a damaged file that was there."""

    def with_changes(games: dict[str, Chosen] | None) -> dict[str, Chosen]:
        games = games or {}
        return games | {game: {**games.get(game, {}), **changes}}

    return options_file(player).update(with_changes).kept
