"""Each player's sheet of numbers, as the 1988 program laid it out."""

from contextlib import suppress

from lpoker.game import Game, Player
from lpoker.store import Store
from shared.errors import FileProblem
from shared.printing import PAGE_LINES

TITLE = "L I A R S   P O K E R   L I S T"
COLUMN_GAMES = 10
# Six and a sixth inches, which brings the last sheet past the tractor to be torn off.
ADVANCE = [""] * 37


def game_line(game: int, number: str) -> str:
    return f"Game No. {game:<2} ..... {number}"


def sheet(player: Player, label: str = "") -> list[str]:
    """The rest of the page after ADVANCE."""
    games = [game_line(game, number) for game, number in enumerate(player.numbers, 1)]
    games += [""] * (2 * COLUMN_GAMES - len(games))
    owner = f"for {player.name}"
    lines = [" " * 26 + TITLE, " " * (41 - len(owner) // 2) + owner]
    for left, right in zip(games[:COLUMN_GAMES], games[COLUMN_GAMES:], strict=True):
        lines += ["", " " * 9 + left.ljust(40) + right]
    if label:
        lines += ["", label.center(80).rstrip()]
    return lines + [""] * (PAGE_LINES - len(ADVANCE) - len(lines))


def at_the_table(store: Store, game: Game) -> tuple[list[Player], str]:
    """Those who need a sheet, and a word about anyone who does not."""
    away: frozenset[int] = frozenset()
    with suppress(FileProblem):
        away = store.open_books(game).table.seating.away
    absent = ", ".join(name.strip() for place, name in enumerate(game.names) if place in away)
    present = [player for place, player in enumerate(game.players) if place not in away]
    return present, f"Away, so no sheet: {absent}." if away else ""
