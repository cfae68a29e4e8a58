"""OVERUNDR in version 1."""

from functools import partial

from pasgames.kit.purse import Purse
from pasgames.overundr import PURSE, Table
from shared.migration.log import Log
from shared.migration.purse import ask_bet, settle

_PICKS = {f"<Pick:{number}>": number for number in range(2, 13)}


def replay(log: Log) -> None:
    while True:
        purse = Purse(log.carried("cents", PURSE), log.carried("last_bet", 0))
        table = log.position = Table(purse)
        while not table.is_over:
            table.number = log.number("number", 2, 12)
            bet = ask_bet(log, 1, purse.bets()[-1], purse.last_bet, partial(_move_bet, table))
            settle(log, table.roll(bet, log.chance), purse.cents, PURSE)
        log.again()


def _move_bet(table: Table, key: str) -> None:
    table.number = _PICKS.get(key, table.number)
