"""KENO's questions, and its run of tickets."""

from pasgames.keno import screen
from pasgames.keno.rules import NUMBERS, PRICE, SPOTS, Ticket
from pasgames.kit.program import game
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.money import dollars
from shared.parsing import whole_numbers
from shared.runner.help import Help
from shared.saving.records import Measure, in_units
from shared.screen import keys

HELP = Help(
    (
        "Mark eight of the numbers from 1 to 80.",
        "Twenty balls are then drawn.",
        "Five hits or more win a prize.",
    ),
    """
A ticket costs $1.20, and the house gives credit. Type the numbers one at a time or several on \
a line, or click them. Enter alone picks the rest for you. A marked number, given again, is \
rubbed out.

Five hits pay $10, six $100, seven $2,200 and all eight $25,000. In the long run a ticket \
brings back 73.4% of its price.
""",
)


def _ask_spots(ui: UI, ticket: Ticket) -> set[int]:
    """The spots after one answer."""

    def parse(text: str) -> set[int]:
        if not text:
            return ticket.quick_pick(ui.chance)
        return ticket.spots_after(whole_numbers(text, NUMBERS[0], NUMBERS[-1], "Each spot"))

    screen.draw(ui, ticket.spots, [])
    screen.offer(ui, {keys.answer(""): "Pick the rest" if ticket.spots else "Pick for me"})
    hints = [("Enter", "Mark them; alone, it picks the rest for you")]
    return ui.ask.text(f"Spot {len(ticket.spots) + 1} of {SPOTS} (1-80)?", parse, 40, hints)


def _ask_another(ui: UI, ticket: Ticket) -> set[int]:
    """The spots with which the next ticket begins: the same eight, or none."""
    screen.draw(ui, ticket.spots, ticket.balls)
    screen.offer(ui, {"Y": "New", keys.ENTER: "Same"}, keys.ENTER)
    return set() if ui.ask.again("Another ticket?", {"Y": "New spots"}) else ticket.spots


def _outcome(ticket: Ticket) -> str:
    prize = f"You win {dollars(ticket.prize)}!" if ticket.prize else "It takes five to win."
    return f"Hits: {ticket.hits}. {prize}"


def play(ui: UI, save: Save[Ticket]) -> None:
    ticket, price = save.waiting or Ticket(), f"A ticket costs {dollars(PRICE)}."
    ui.say(_outcome(ticket) if ticket.balls else price)
    while True:
        ui.status(ticket.summary)
        ticket.mark((_ask_another if ticket.balls else _ask_spots)(ui, ticket), ui.chance)
        save.keep(ticket, Result(ticket.prize > 0, ticket.hits or None) if ticket.balls else None)
        ui.say(price)
        if ticket.balls:
            screen.show_draw(ui, ticket)
            ui.finish(_outcome(ticket), ticket.prize > 0)


RECORD = Measure(in_units("hit"), worthy=lambda hits: hits >= 4)
PROGRAM = game("keno", Ticket, play, HELP)
