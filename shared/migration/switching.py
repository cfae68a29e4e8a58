"""How the puzzles of version 1 went from a game alone to a game for two."""

from shared.migration import keys
from shared.migration.field import Field

FOR_TWO = keys.F2, keys.TAB


class TwoWillPlay(Exception):
    pass


def watch_for_two(key: str, _: Field | None = None) -> None:
    if key in FOR_TWO:
        raise TwoWillPlay
