"""BACCARAT in version 1, where Enter took no side."""

from pasgames.baccarat.rules import STAKE, Table
from pasgames.kit.purse import Purse
from shared.migration.log import Log
from shared.migration.purse import ask_bet, settle


def replay(log: Log) -> None:
    while True:
        purse = Purse(log.carried("cents", STAKE), log.carried("last_bet", 0))
        table = log.position = Table(purse)
        while not table.is_over:
            table.take_side(log.choose("BP") == "B", log.chance)
            if table.step == "bet":
                table.place_bet(ask_bet(log, 1, table.bets[-1], purse.last_bet), log.chance)
            if table.step == "draw":
                table.decide(log.choose("YN", "Y" if table.is_draw_advised else "N") == "Y")
            settle(log, table.gain, purse.cents, STAKE)
        log.again()
