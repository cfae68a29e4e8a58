"""KISMET: five coloured dice, four rolls a turn, fifteen ways to score."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pasgames.kit.dice import Tray, draw_dice, tumble
from pasgames.kit.program import program
from pasgames.kit.stage import BAD, GOOD, Stage
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import whole_number
from shared.saving.records import Measure, counted
from shared.screen import colours, keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, DARK_GREY, GREY, LIGHT_GREEN, WHITE, YELLOW, Style
from shared.widgets.line_editor import LineEditor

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

A category scores once; if you fail it, you score 0 and it stays open.
Now shows what each would score. A die's number marks it to be rolled,
and again keeps it. R, at the first question, plays against the computer.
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


_TRAY, _THINKING_SECONDS = Tray(3, 7), 0.9
_INKS = {"red": colours.RED, "green": colours.GREEN, "black": BLACK}
_LABEL_INKS = {"red": colours.LIGHT_RED, "green": LIGHT_GREEN, "black": WHITE}


def _start_of(line: int) -> tuple[int, int]:
    return (12 + line, 3) if line < 9 else (3 + line, 42)


def _cell_of(category: int) -> tuple[int, int]:
    return _start_of(category - (category <= 6))  # the bonus has a line after the sixes


def _draw_marks(stage: Stage, rolling: set[int]) -> None:
    for place in range(DICE):
        mark = ("  ROLL  ", Style(BLACK, YELLOW)) if place in rolling else ("  keep  ", Style(GREY))
        stage.console.write(10, _TRAY.left_of(place) + 2, *mark)
        stage.console.button(_TRAY.area_of(place)._replace(height=8), str(place + 1))


def _draw(
    stage: Stage, cards: list[Card], seat: int, dice: Sequence[Die], has_rival: bool = False
) -> None:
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
        heading = " You CPU" if has_rival else "".join(f"  P{n + 1}" for n in range(len(cards)))
        console.write(
            11, left, f"{'   Category':16} Now{heading}".ljust(37), Style(BLACK, colours.CYAN)
        )
    for line, (label, scores) in enumerate(lines):
        row, left = _start_of(line)
        console.write(row, left, label, Style(WHITE if label[1] == " " else GREY))
        if label[1] != " " and scores[seat] is None:
            offer = points(int(label[:2]), dice)
            shown = (f"{offer:+4}", Style(LIGHT_GREEN)) if offer else ("   0", Style(DARK_GREY))
            console.write(row, left + 16, *shown)
        for number, scored in enumerate(scores):
            style = Style(DARK_GREY if scored is None else YELLOW if number == seat else WHITE)
            console.write(
                row, left + 20 + 4 * number, f"{'·' if scored is None else scored:>4}", style
            )


class _Turn:
    def __init__(
        self, stage: Stage, cards: list[Card], seat: int, number: int, has_rival: bool
    ) -> None:
        self._stage, self._cards, self._seat, self._number = stage, cards, seat, number
        self._has_rival, self._name = has_rival, _name_of(seat, has_rival)
        self._dice, self._rolls = [Die(1, "black")] * DICE, 0

    def _draw(self) -> None:
        _draw(self._stage, self._cards, self._seat, self._dice, self._has_rival)

    def _roll(self, places: set[int]) -> None:
        stage, self._rolls = self._stage, self._rolls + 1
        stage.status(f"{self._name}  Turn {self._number} of {TURNS}  Roll {self._rolls} of {ROLLS}")
        self._dice = [
            throw(stage.chance) if place in places else die for place, die in enumerate(self._dice)
        ]
        values, inks = [die.value for die in self._dice], [_INKS[die.colour] for die in self._dice]
        tumble(stage, _TRAY, values, inks, [place for place in range(DICE) if place not in places])
        self._draw()

    def _ask_places(self) -> set[int]:
        def toggle(key: str, editor: LineEditor) -> bool:
            is_unmarking = key in tuple("12345") and key in editor.text
            if is_unmarking:
                editor.set_text(editor.text.replace(key, ""))
            elif is_editing := key in (*"12345", keys.BACKSPACE, keys.DELETE):
                editor.press(key)
            _draw_marks(self._stage, {n for n in range(DICE) if str(n + 1) in editor.text})
            return is_unmarking or is_editing

        _draw_marks(self._stage, set())
        hints = [("1-5", "Mark or keep"), ("Enter", "Roll them; with none, score")]
        question = f"{self._name}, which dice will you roll again?"
        return self._stage.ask(question, parse_places, 12, hints, toggle)

    def _parse_category(self, text: str) -> int:
        category = whole_number(1, len(CATEGORIES), "The category")(text)
        if category in self._cards[self._seat]:
            raise Refused(f"You have scored {CATEGORIES[category - 1]} already.")
        return category

    def _ask_category(self) -> int | None:
        """None goes back to the dice."""
        stage, question = self._stage, f"{self._name}, which category (1-15)?"
        while True:
            self._draw()
            for number in range(1, len(CATEGORIES) + 1):
                stage.offer(Area(*_cell_of(number), 1, 20), number)
            ask = stage.ask if self._rolls == ROLLS else stage.ask_or_back
            category = ask(question, self._parse_category)
            if not category or points(category, self._dice):
                return category
            doubt = f"Those dice score nothing for {CATEGORIES[category - 1]}. Take the 0?"
            if stage.choose(doubt, {"Y": "Yes", "N": "Choose again"}, "N") == "Y":
                return category

    def by_hand(self) -> None:
        self._roll(set(range(DICE)))
        category = None
        while not category:
            if self._rolls < ROLLS and (places := self._ask_places()):
                self._roll(places)
            else:
                category = self._ask_category()
        self._score(category)

    def by_computer(self) -> None:
        from pasgames.kismet.rival import Rival

        rival = Rival(self._cards[self._seat], self._number)
        self._stage.prompt("The computer is playing.", [("Space", "Hurry")])
        self._stage.beat(_THINKING_SECONDS)
        self._roll(set(range(DICE)))
        while self._rolls < ROLLS and (
            places := rival.places_to_roll(self._dice, ROLLS - self._rolls)
        ):
            _draw_marks(self._stage, places)
            self._stage.beat(_THINKING_SECONDS)
            self._roll(places)
        self._score(rival.category(self._dice))
        self._stage.beat(2 * _THINKING_SECONDS)

    def _score(self, category: int) -> None:
        stage, name = self._stage, CATEGORIES[category - 1]
        if worth := points(category, self._dice):
            self._cards[self._seat][category] = worth
            stage.say(f"{self._name} scores {worth} for {name}.", GOOD)
        else:
            stage.say(f"Those dice score nothing for {name}, which stays open.", BAD)
        stage.console.play(tunes.MATCH if worth else tunes.MISS)
        self._draw()


def _name_of(seat: int, has_rival: bool) -> str:
    return "The computer" if has_rival and seat else f"Player {seat + 1}"


def _ask_players(stage: Stage) -> int:
    """0 is one player and the computer."""

    def parse(text: str) -> int:
        return 0 if text.upper() == "R" else whole_number(1, 4)(text or "1")

    hints = [("Enter", "alone means 1"), ("R Enter", "The computer as your rival")]
    return stage.ask("How many players (1-4)?", parse, hints=hints)


def _announce(stage: Stage, cards: list[Card], has_rival: bool) -> None:
    totals = list(map(grand_total, cards))
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    who = f"{_name_of(winners[0], has_rival)} wins" if len(cards) > 1 else "You finish"
    if len(winners) > 1:
        seats = " and ".join(str(seat + 1) for seat in winners)
        who = "You tie with the computer," if has_rival else f"Players {seats} tie"
    is_beaten = has_rival and winners == [1]
    stage.cheer(not is_beaten)
    best = totals[0] if has_rival else max(totals)
    words = f"{who} with {max(totals)} points."
    stage.finish(words, has_rival and winners == [0], best, BAD if is_beaten else GOOD)


def play(stage: Stage) -> None:
    while True:
        _draw(stage, [{}], 0, [Die(value, COLOURS[value % 3]) for value in range(2, 7)])
        stage.status("")
        players = _ask_players(stage)
        cards: list[Card] = [{} for _ in range(players or 2)]
        for number in range(1, TURNS + 1):
            for seat in range(len(cards)):
                turn = _Turn(stage, cards, seat, number, has_rival=not players)
                (turn.by_computer if seat and not players else turn.by_hand)()
        _announce(stage, cards, has_rival=not players)
        stage.again()


RECORD = Measure(counted("point"), worthy=lambda total: total >= 170)
PROGRAM = program("kismet", play, INSTRUCTIONS)
