"""The ledger as a dBase III table, one row a result."""

import zlib

from lpoker.bidding import Bid
from lpoker.formats import File, tables
from lpoker.game import DIGITS, Damaged, Game
from lpoker.released.ledger import HIGHEST_STAKE, LOWEST_STAKE, Result

VERSION = 1
_NUMBERS = ("VERSION", "GAME", "PLAYERS", "BIDDER", "BIDCOUNT", "BIDDIGIT", "TOTAL", "STAKE")
_LAYOUT = "; ".join(["DEAL C(9)", *(f"{column} N(3,0)" for column in _NUMBERS)])


class AnotherDeal(Damaged):
    pass


def fingerprint(game: Game, players: int) -> str:
    """Names the numbers of those who were at the table, so that EDIT and ADD do not change it.

    The letter keeps a spreadsheet from taking it for a number.
    """
    numbers = " ".join("".join(player.numbers) for player in game.players[:players])
    return f"X{zlib.crc32(numbers.encode()):08X}"


def encode(game: Game, results: list[Result]) -> bytes:
    rows = [
        (
            *(fingerprint(game, result.players), VERSION, result.game, result.players),
            *(result.bidder + 1, result.bid.count, result.bid.digit, result.total, result.stake),
        )
        for result in results
    ]
    return tables.write(_LAYOUT, rows)


def decode(file: File, game: Game) -> list[Result]:
    """The results of this deal, from a ledger of any version."""
    from lpoker.formats.early_ledgers import decode as decode_books

    return [entry.as_result() for entry in decode_books(file, game)[0].current]


def _result(number: int, row: dict[str, str], game: Game) -> Result:
    values = [value for column in _NUMBERS if (value := tables.whole(row[column])) is not None]
    if len(values) < len(_NUMBERS):
        raise Damaged(f"lacks a number in row {number}")
    version, played, players, bidder, count, digit, total, stake = values
    if version != VERSION:
        raise Damaged(f"is a version {version} ledger; we read version {VERSION}")
    if players > len(game.players) or row["DEAL"].strip().upper() != fingerprint(game, players):
        raise AnotherDeal("belongs to another deal")
    result = Result(played, players, bidder - 1, Bid(count, digit), total, stake)
    if not (
        1 <= played <= game.games
        and 1 <= bidder <= players
        and 1 <= count <= DIGITS * players
        and LOWEST_STAKE <= stake <= HIGHEST_STAKE
        and digit <= 9
        and total == sum(result.counts(game))
    ):
        raise Damaged(f"has an impossible result in row {number}")
    return result
