"""KISMET: five coloured dice, four rolls a turn, fifteen ways to score."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.stage import BAD, GOOD, Stage, program
from shared import colours
from shared.colours import BLACK, DARK_GREY, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.errors import Refused
from shared.parsing import whole_number

INSTRUCTIONS = """
One to four play, six turns each. Roll five dice up to four times, keeping any that you like, \
then score them in one category. Each roll gives a die a colour too: red, green or black.

1-6 The sum of that face. 63, 71 or 78 here earn 35, 55 or 75 more.
 7  Two pairs, each pair of one colour    the total
 8  Three of a kind                       the total
 9  Straight, 1-5 or 2-6                  30
10  Flush, all of one colour              35
11  Full house, three and two             the total + 15
12  Full house of one colour              the total + 20
13  Four of a kind                        the total + 25
14  Yarborough, anything at all           the total
15  Kismet, five alike                    the total + 50

A category scores once. If you fail it, the turn scores 0 and it stays open.
"""
TURNS, ROLLS, DICE = 6, 4, 5
COLOURS = ("red", "green", "black")
CATEGORIES = (
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Two pairs", "3 of a kind"),
    *("Straight", "Flush", "Full house", "Colour house", "4 of a kind", "Yarborough", "Kismet"),
)
Card = dict[int, int]  # points, by the number of the category


class Die(NamedTuple):
    value: int
    colour: str


def throw(chance: Random) -> Die:
    return Die(chance.randint(1, 6), chance.choice(COLOURS))


def points(category: int, dice: Sequence[Die]) -> int:
    values = [die.value for die in dice]
    if category <= 6:
        return category * values.count(category)
    total, groups = sum(values), sorted(Counter(values).values())
    is_flush = len({die.colour for die in dice}) == 1
    is_made, worth = {
        7: (sum(alike // 2 for alike in Counter(dice).values()) == 2, total),
        8: (groups[-1] >= 3, total),
        9: (len(groups) == 5 and max(values) - min(values) == 4, 30),
        10: (is_flush, 35),
        11: (groups == [2, 3], total + 15),
        12: (groups == [2, 3] and is_flush, total + 20),
        13: (groups[-1] >= 4, total + 25),
        14: (True, total),
        15: (groups == [5], total + 50),
    }[category]
    return worth if is_made else 0


def bonus(card: Card) -> int:
    upper = sum(worth for category, worth in card.items() if category <= 6)
    return 75 if upper >= 78 else 55 if upper >= 71 else 35 if upper >= 63 else 0


def grand_total(card: Card) -> int:
    return sum(card.values()) + bonus(card)


def parse_places(text: str) -> set[int]:
    digits = set(text) - set(" ,")
    if not digits <= set("12345"):
        raise Refused("Name dice by their places, 1 to 5: 135 rolls the first, third and fifth.")
    return {int(digit) - 1 for digit in digits}


_TRAY = Tray(3, 7)
_INKS = {"red": colours.RED, "green": colours.GREEN, "black": BLACK}
_LABEL_INKS = {"red": colours.LIGHT_RED, "green": LIGHT_GREEN, "black": WHITE}


def _draw(stage: Stage, cards: list[Card], seat: int, dice: Sequence[Die]) -> None:
    console = stage.console
    stage.clear()
    draw_dice(stage, _TRAY, [die.value for die in dice], [_INKS[die.colour] for die in dice])
    for place, die in enumerate(dice):
        console.write(
            9,
            _TRAY.left_of(place) + 2,
            f"{place + 1}: {die.colour}",
            Style(_LABEL_INKS[die.colour]),
        )
    lines = [
        (f"{n:2} {name}", [card.get(n) for card in cards]) for n, name in enumerate(CATEGORIES, 1)
    ]
    lines.insert(6, ("   Bonus", [bonus(card) for card in cards]))
    lines += [("   TOTAL", [grand_total(card) for card in cards])]
    for left in (3, 42):
        heading = "".join(f"  P{number + 1}" for number in range(len(cards)))
        console.write(
            11, left, f"{'   Category':16} Now{heading}".ljust(37), Style(BLACK, colours.CYAN)
        )
    for line, (label, scores) in enumerate(lines):
        row, left = (12 + line, 3) if line < 9 else (3 + line, 42)
        console.write(row, left, label, Style(WHITE if label[1] == " " else GREY))
        if label[1] != " " and scores[seat] is None and (offer := points(int(label[:2]), dice)):
            console.write(row, left + 16, f"{offer:+4}", Style(LIGHT_GREEN))
        for number, scored in enumerate(scores):
            style = Style(DARK_GREY if scored is None else YELLOW if number == seat else WHITE)
            console.write(
                row, left + 20 + 4 * number, f"{'·' if scored is None else scored:>4}", style
            )


def _take_turn(stage: Stage, cards: list[Card], seat: int, turn: int) -> None:
    def parse_category(text: str) -> int:
        category = whole_number(1, len(CATEGORIES), "The category")(text)
        if category in cards[seat]:
            raise Refused(f"You have scored {CATEGORIES[category - 1]} already.")
        return category

    dice, rolling = [Die(1, "black")] * DICE, set(range(DICE))
    for roll in range(1, ROLLS + 1):
        stage.status(f"Player {seat + 1}  Turn {turn} of {TURNS}  Roll {roll} of {ROLLS}")
        dice = [throw(stage.chance) if place in rolling else die for place, die in enumerate(dice)]
        still = [place for place in range(DICE) if place not in rolling]
        tumble(
            stage, _TRAY, [die.value for die in dice], [_INKS[die.colour] for die in dice], still
        )
        _draw(stage, cards, seat, dice)
        hints = [("135 Enter", "rolls those three"), ("Enter", "alone scores")]
        question = f"Player {seat + 1}, which dice will you roll again?"
        if roll == ROLLS or not (rolling := stage.ask(question, parse_places, 12, hints)):
            break
    category = stage.ask(f"Player {seat + 1}, which category (1-15)?", parse_category)
    if worth := points(category, dice):
        cards[seat][category] = worth
        stage.say(f"Player {seat + 1} scores {worth} for {CATEGORIES[category - 1]}.", GOOD)
    else:
        stage.say(
            f"Those dice score nothing for {CATEGORIES[category - 1]}, which stays open.", BAD
        )
    _draw(stage, cards, seat, dice)


def play(stage: Stage) -> None:
    while True:
        _draw(stage, [{}], 0, [Die(value, COLOURS[value % 3]) for value in range(2, 7)])
        cards: list[Card] = [{} for _ in range(stage.number("How many players", 1, 4, 1))]
        for turn in range(1, TURNS + 1):
            for seat in range(len(cards)):
                _take_turn(stage, cards, seat, turn)
        best = max(map(grand_total, cards))
        winners = [str(seat) for seat, card in enumerate(cards, 1) if grand_total(card) == best]
        who = (
            f"Player {winners[0]} wins"
            if len(winners) == 1
            else f"Players {' and '.join(winners)} tie"
        )
        stage.say(f"{who if len(cards) > 1 else 'You finish'} with {best} points.", GOOD)
        stage.again()


PROGRAM = program("kismet", play, INSTRUCTIONS)
