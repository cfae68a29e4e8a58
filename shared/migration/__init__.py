"""Turns a waiting game of version 1, which is a seed and a log of keys, into a position.

Each game has a module here with `replay(log)`, which asks the log what version 1 asked the
player, and applies the answers to `log.position`. It draws nothing, and ends when the keys do.
Old files depend on every detail of how keys were taken, so this code must not follow the games.
"""

from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from shared.migration.log import EndOfLog, Log, Position
from shared.saving.positions import Pair


class Migrated(NamedTuple):
    position: Position | None  # None between rounds
    pair: Pair | None  # in a game for two
    options: dict[str, str | bool]  # extras that were switched on in it, which are now options


def read(game: str, data: bytes, file_name: str) -> Migrated:
    """Raises Unreadable if the file is damaged, or its rounds do not end as it says they did."""
    log = Log(data, file_name)
    with suppress(EndOfLog):
        import_module(f"{__name__}.{game}").replay(log)
    log.require(log.is_at_end)
    is_waiting = log.position and not log.position.is_over
    return Migrated(log.position if is_waiting else None, log.pair, log.options)
