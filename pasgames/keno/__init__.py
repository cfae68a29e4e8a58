"""KENO: mark eight spots and watch twenty balls drop."""

from collections.abc import Collection

from pasgames.kit.program import program
from pasgames.kit.stage import Stage
from shared.art import tunes
from shared.errors import Refused
from shared.money import dollars
from shared.parsing import whole_numbers
from shared.saving.records import Measure, counted
from shared.screen import colours
from shared.screen.cells import SINGLE, Area
from shared.screen.colours import BLACK, GREY, WHITE, YELLOW, Style

INSTRUCTIONS = """
A ticket costs $1.20, and the house gives credit. Mark eight of the numbers from 1 to 80, one \
at a time or several on a line. Enter alone picks the rest for you. Typing a marked number \
again rubs it out.

Twenty balls are then drawn. Five hits pay $10, six $100, seven $2,200 and all eight $25,000.

In the long run a ticket brings back 73.4% of its price.
"""
NUMBERS, SPOTS, BALLS, PRICE = range(1, 81), 8, 20, 120
PRIZES = {5: 1000, 6: 10_000, 7: 220_000, 8: 2_500_000}


def prize(spots: set[int], balls: Collection[int]) -> int:
    return PRIZES.get(len(spots.intersection(balls)), 0)


def marked(spots: set[int], typed: str) -> set[int]:
    numbers = whole_numbers(typed, NUMBERS[0], NUMBERS[-1], "Each spot")
    if len(set(numbers)) < len(numbers):
        raise Refused("A number is there twice.")
    if len(spots ^ set(numbers)) > SPOTS:
        raise Refused(f"That would be more than {SPOTS} spots.")
    return spots ^ set(numbers)


_MARKED, _DRAWN = Style(BLACK, colours.LIGHT_CYAN), Style(WHITE, colours.RED)
_HIT, _BLANK = Style(BLACK, YELLOW), Style(GREY, colours.BLUE)
_LOOKS = {
    (False, False): (" {} ", _BLANK),
    (True, False): ("[{}]", _MARKED),
    (False, True): ("({})", _DRAWN),
    (True, True): ("*{}*", _HIT),
}


def _draw(stage: Stage, spots: set[int], balls: list[int]) -> None:
    console, hits = stage.console, len(spots.intersection(balls))
    stage.clear()
    console.box(Area(2, 2, 19, 53), Style(YELLOW), title="K E N O")
    for number in NUMBERS:
        down, across = divmod(number - 1, 10)
        shape, style = _LOOKS[number in spots, number in balls]
        console.write(4 + 2 * down, 4 + 5 * across, shape.format(f"{number:2}"), style)
        if not balls:
            stage.offer(Area(4 + 2 * down, 4 + 5 * across, 1, 4), number)
    console.box(Area(2, 57, 6, 23), Style(YELLOW), SINGLE, "Prizes")
    for row, (count, cents) in enumerate(PRIZES.items(), 3):
        console.write(
            row, 58, f" {count} hits{dollars(cents):>13} ", _HIT if count == hits else Style(WHITE)
        )
    if balls:
        stage.large(
            Area(9, 57, 5, 23),
            str(balls[-1]),
            Style(YELLOW if balls[-1] in spots else colours.LIGHT_RED),
            2,
        )
        console.centre(15, f"Ball {len(balls)}   Hits {hits}", Style(WHITE), Area(15, 57, 1, 23))
    meanings = ("your spot", "drawn", "a hit")
    for row, (shape, style), meaning in zip(
        (18, 19, 20), list(_LOOKS.values())[1:], meanings, strict=True
    ):
        console.write(row, console.write(row, 61, shape.format("  "), style) + 1, meaning)


def _mark_ticket(stage: Stage) -> set[int]:
    spots: set[int] = set()

    def parse(typed: str) -> set[int]:
        if typed:
            return marked(spots, typed)
        free = [number for number in NUMBERS if number not in spots]
        return spots | set(stage.chance.sample(free, SPOTS - len(spots)))

    while len(spots) < SPOTS:
        _draw(stage, spots, [])
        hints = [("Enter", "Mark them; alone, it picks the rest for you")]
        spots = stage.ask(f"Spot {len(spots) + 1} of {SPOTS} (1-80)?", parse, 40, hints)
    return spots


def play(stage: Stage) -> None:
    balance, choice = 0, "Y"
    spots: set[int] = set()
    while choice != "N":
        stage.status(f"Balance {dollars(balance)}")
        stage.say(f"A ticket costs {dollars(PRICE)}.")
        spots = _mark_ticket(stage) if choice == "Y" else spots
        balls = stage.chance.sample(NUMBERS, BALLS)
        for count in stage.frames(range(1, BALLS + 1), 0.1):
            _draw(stage, spots, balls[:count])
            stage.console.play(tunes.MATCH if balls[count - 1] in spots else tunes.TURN)
        won = prize(spots, balls)
        balance += won - PRICE
        stage.status(f"Balance {dollars(balance)}")
        outcome = f"You win {dollars(won)}!" if won else "It takes five to win."
        hits = len(spots.intersection(balls))
        stage.finish(f"Hits: {hits}. {outcome}", bool(won), hits or None)
        if won:
            stage.console.play(tunes.PAY)
        choice = stage.choose(
            "Another ticket?", {"Y": "New spots", "S": "Same spots", "N": "No"}, "S"
        )


RECORD = Measure(counted("hit"), worthy=lambda hits: hits >= 4)
PROGRAM = program("keno", play, INSTRUCTIONS)
