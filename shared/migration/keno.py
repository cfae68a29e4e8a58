"""KENO in version 1, where S played the same spots and N ended the game."""

from pasgames.keno.rules import Ticket
from shared.migration.log import Log
from shared.migration.parsing import whole_numbers


def replay(log: Log) -> None:
    def parse(text: str) -> set[int]:
        if text:
            return ticket.spots_after(whole_numbers(text, 1, 80))
        return ticket.quick_pick(log.chance)

    ticket = log.position = Ticket()
    while True:
        while not ticket.balls:
            ticket.mark(log.ask(("spot", len(ticket.spots)), parse, 40), log.chance)
        log.finish(ticket.prize > 0, ticket.hits or None)
        if (choice := log.choose("YSN", "S")) == "N":
            log.leave()
        ticket.mark(ticket.spots if choice == "S" else set(), log.chance)
