"""KENO: mark eight spots and watch twenty balls drop."""

from pasgames.keno import board
from pasgames.keno.rules import BALLS, NUMBERS, PRICE, SPOTS, marked, prize
from pasgames.kit.program import program
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.art.tunes import Notes
from shared.money import dollars
from shared.saving.records import Measure, in_units
from shared.screen import keys

INSTRUCTIONS = """
A ticket costs $1.20, and the house gives credit. Mark eight of the numbers from 1 to 80, one \
at a time or several on a line. Enter alone picks the rest for you. Typing a marked number \
again rubs it out.

Twenty balls are then drawn. Five hits pay $10, six $100, seven $2,200 and all eight $25,000.

In the long run a ticket brings back 73.4% of its price.
"""


def _mark_ticket(ui: UI) -> set[int]:
    spots: set[int] = set()

    def parse(typed: str) -> set[int]:
        if typed:
            return marked(spots, typed)
        free = [number for number in NUMBERS if number not in spots]
        return spots | set(ui.chance.sample(free, SPOTS - len(spots)))

    while len(spots) < SPOTS:
        board.draw(ui, spots, [])
        board.offer(ui, {keys.answer(""): "Pick the rest" if spots else "Pick for me"})
        hints = [("Enter", "Mark them; alone, it picks the rest for you")]
        spots = ui.ask.text(f"Spot {len(spots) + 1} of {SPOTS} (1-80)?", parse, 40, hints)
    return spots


def _sound(is_hit: bool) -> Notes:
    return tunes.MATCH if is_hit else tunes.TURN


def _drop(ui: UI, spots: set[int], balls: list[int]) -> None:
    """A tune stops the one before it, so each ball waits for the last one's to end."""

    def seconds(count: int) -> float:
        return 0.1 + sum(length for _, length in _sound(balls[count - 1] in spots)) / 1000

    for count in ui.frames(range(1, BALLS + 1), seconds):
        board.draw(ui, spots, balls[:count])
        is_paid = count == BALLS and prize(spots, balls) > 0
        ui.console.play(_sound(balls[count - 1] in spots) + tunes.PAY * is_paid)


def play(ui: UI) -> None:
    balance, choice = 0, "Y"
    spots: set[int] = set()
    while choice != "N":
        ui.status(f"Balance {dollars(balance)}")
        ui.say(f"A ticket costs {dollars(PRICE)}.")
        spots = _mark_ticket(ui) if choice == "Y" else spots
        _drop(ui, spots, balls := ui.chance.sample(NUMBERS, BALLS))
        won = prize(spots, balls)
        balance += won - PRICE
        ui.status(f"Balance {dollars(balance)}")
        outcome = f"You win {dollars(won)}!" if won else "It takes five to win."
        hits = len(spots.intersection(balls))
        ui.finish(f"Hits: {hits}. {outcome}", bool(won), hits or None)
        board.offer(ui, {"Y": "New", "S": "Same"}, "S")
        choices = {"Y": "New spots", "S": "Same spots", "N": "No"}
        choice = ui.ask.choice("Another ticket?", choices, "S")


RECORD = Measure(in_units("hit"), worthy=lambda hits: hits >= 4)
PROGRAM = program("keno", play, INSTRUCTIONS)
