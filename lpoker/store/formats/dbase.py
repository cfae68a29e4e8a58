"""A game as two dBase III tables."""

from lpoker.game import DIGITS, MOST_GAMES, NAME_WIDTH, Damaged, Game, from_rows, is_number
from lpoker.store.formats import DBASE, File, Saved, UnknownEncoding, tables
from shared.errors import FileProblem
from shared.wording import counted

_GAME_COLUMNS = [f"GAME{game:02}" for game in range(1, MOST_GAMES + 1)]
_LAYOUT = "; ".join([f"NAME C({NAME_WIDTH})", *(f"{name} C({DIGITS})" for name in _GAME_COLUMNS)])
_COUNTS_LAYOUT = "PLAYERS N(2,0); GAMES N(2,0)"


def encode(game: Game) -> tuple[bytes, bytes]:
    unused = ("",) * (MOST_GAMES - game.games)
    players = tables.write(_LAYOUT, [(name, *numbers, *unused) for name, numbers in game.players])
    return players, tables.write(_COUNTS_LAYOUT, [(len(game.players), game.games)])


def decode(file: File, encoding: str | None = None) -> Saved:
    table = tables.read(file, ("NAME", *_GAME_COLUMNS), encoding)
    table.require("a Liars Poker game", "NAME", _GAME_COLUMNS[0])
    columns = [_numbers(table, column) for column in _GAME_COLUMNS]
    names = [row["NAME"] for row in table.rows]
    if table.types["NAME"] in "NF":
        names = [name.lstrip() for name in names]
    game = from_rows(zip(names, zip(*columns, strict=True), strict=True))
    cells = [
        (table.types[column], row[column].strip())
        for row in table.rows
        for column in _GAME_COLUMNS[: game.games]
    ]
    doubt: FileProblem | None = None
    warnings = []
    if table.deleted:
        warnings.append(f"skipped {counted(len(table.deleted), 'deleted row')}")
    if any(kind in "CV" and not is_number(cell) for kind, cell in cells):
        warnings.append("numbers had lost their leading zeros, which are put back")
    if any(tables.may_be_rounded(cell) for _, cell in cells):
        warnings.append(rounded := "numbers with an exponent may have been rounded")
        doubt = FileProblem(f"{file.path.name}: {rounded}. Save them with all 8 digits, or BEGIN")
    if table.guessed:
        warnings.append("names no code page, so accents are shown as 437: see --encoding")
        doubt = UnknownEncoding(file.path.name, table.guessed)
    is_foreign = encoding and not "".join(names).isascii()  # the encoding may have been wrong
    has_extras = bool(warnings or is_foreign or table.types.keys() - {"NAME", *_GAME_COLUMNS})
    return Saved(
        game, DBASE, tuple(f"{file.path.name}: {it}." for it in warnings), has_extras, doubt
    )


def _numbers(table: tables.Table, column: str) -> list[str]:
    cells = [row.get(column, "").strip() for row in table.rows]
    values = list(map(tables.whole, cells))
    # The blanks of a numeric column may have become 0 or stars.
    is_blank = all(
        value == 0 or not cell.strip("*.") for cell, value in zip(cells, values, strict=True)
    )
    if is_blank and table.types.get(column) not in ("C", "V"):
        return [""] * len(cells)
    return [
        cell if value is None else f"{value:0{DIGITS}}"
        for cell, value in zip(cells, values, strict=True)
    ]


def decode_counts(file: File) -> tuple[int, int]:
    table = tables.read(file, ("PLAYERS", "GAMES"))
    table.require("a count of players and games", "PLAYERS", "GAMES")
    counts = [tables.whole(row[column]) for row in table.rows for column in ("PLAYERS", "GAMES")]
    match counts:
        case [int(players), int(games)]:
            return players, games
    raise Damaged("does not hold one row of two counts")
