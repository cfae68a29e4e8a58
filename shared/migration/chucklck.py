"""CHUCKLCK in version 1."""

from pasgames.chucklck import PURSE, Table
from pasgames.kit.purse import Purse
from shared.migration.log import Log
from shared.migration.purse import ask_bet, settle


def replay(log: Log) -> None:
    while True:
        purse = Purse(log.carried("cents", PURSE), log.carried("last_bet", 0))
        table = log.position = Table(purse)
        while not table.is_over:
            table.place_bet(ask_bet(log, 1, purse.bets()[-1], purse.last_bet))
            settle(log, table.roll(log.number("number", 1, 6), log.chance), purse.cents, PURSE)
        log.again()
