"""A game as two dBase III tables."""

from lpoker.formats import DBASE, File, Saved, tables
from lpoker.game import DIGITS, MOST_GAMES, NAME_WIDTH, Damaged, Game, from_rows

_GAME_COLUMNS = [f"GAME{game:02}" for game in range(1, MOST_GAMES + 1)]
_LAYOUT = "; ".join([f"NAME C({NAME_WIDTH})", *(f"{name} C({DIGITS})" for name in _GAME_COLUMNS)])
_COUNTS_LAYOUT = "PLAYERS N(2,0); GAMES N(2,0)"


def encode(game: Game) -> tuple[bytes, bytes]:
    unused = ("",) * (MOST_GAMES - game.games)
    players = tables.write(_LAYOUT, [(name, *numbers, *unused) for name, numbers in game.players])
    return players, tables.write(_COUNTS_LAYOUT, [(len(game.players), game.games)])


def decode(file: File) -> Saved:
    table = tables.read(file)
    table.require("a Liars Poker game", "NAME", _GAME_COLUMNS[0])
    columns = [_numbers(table, column) for column in _GAME_COLUMNS]
    names = [row["NAME"] for row in table.rows]
    if table.types["NAME"] != "C":
        names = [name.lstrip() for name in names]
    game = from_rows(zip(names, zip(*columns, strict=True), strict=True))
    warnings = [f"{file.path.name}: skipped {table.deleted} deleted row(s)."] * bool(table.deleted)
    has_extras = bool(table.deleted or table.types.keys() - {"NAME", *_GAME_COLUMNS})
    return Saved(game, DBASE, tuple(warnings), has_extras)


def _numbers(table: tables.Table, column: str) -> list[str]:
    cells = [row.get(column, "").strip() for row in table.rows]
    if table.types.get(column) not in ("N", "F"):
        return cells
    # A numeric column has lost its leading zeros, and its blanks may have become 0 or stars.
    if not any(cell.strip("0.,*") for cell in cells):
        return [""] * len(cells)
    values = map(tables.whole, cells)
    return [
        cell if value is None else f"{value:0{DIGITS}}"
        for cell, value in zip(cells, values, strict=True)
    ]


def decode_counts(file: File) -> tuple[int, int]:
    table = tables.read(file)
    table.require("a count of players and games", "PLAYERS", "GAMES")
    counts = [tables.whole(row[column]) for row in table.rows for column in ("PLAYERS", "GAMES")]
    match counts:
        case [int(players), int(games)]:
            return players, games
    raise Damaged("does not hold one row of two counts")
