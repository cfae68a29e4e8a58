"""BJGAME in version 1, where Tab before a bet turned doubling and splitting on and off."""

from pasgames.bjgame.rules import LEAST_BET, PURSE, Move, Table
from pasgames.kit.purse import Purse
from shared.migration import keys
from shared.migration.log import Log
from shared.migration.purse import ask_bet, settle

_KEYS = {Move.HIT: "H", Move.STAY: "S", Move.DOUBLE: "D", Move.SPLIT: "P"}


def replay(log: Log) -> None:
    def switch(key: str) -> None:
        if key == keys.TAB:
            log.options["double_split"] = not log.options["double_split"]

    log.options["double_split"] = log.setup("double_split", False)
    deck: list[int] = []  # a fresh purse went on with the same deck
    while True:
        purse = Purse(log.carried("cents", PURSE), log.carried("last_bet", 0))
        table = log.position = Table(purse, deck=deck)
        while not table.is_over:
            table.deal(ask_bet(log, LEAST_BET, table.bets[-1], purse.last_bet, switch), log.chance)
            while table.is_under_way:
                moves = {_KEYS[it]: it for it in table.moves(bool(log.options["double_split"]))}
                table.play(moves[log.choose(moves)], log.chance)
            settle(log, table.gain, purse.cents, PURSE)
        deck = table.deck
        log.again()
