"""KISMET's dice, what they score, and the order of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal, NamedTuple

from pasgames.kit.seats import Seat, against

TURNS, ROLLS, DICE, MOST_PLAYERS = 6, 4, 5, 4
Colour = Literal["red", "green", "black"]
COLOURS: tuple[Colour, ...] = ("red", "green", "black")
CATEGORIES = (
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Two pairs", "3 of a kind"),
    *("Straight", "Flush", "Full house", "Colour house", "4 of a kind", "Yarborough", "Kismet"),
)
# The points in each category, in order. A category that has none is open.
Scores = Annotated[list[Annotated[int, range(81)]], range(15, 16)]
Move = int | set[int]  # a category to score, or the places of the dice to roll again


class Die(NamedTuple):
    value: Annotated[int, range(1, 7)]
    colour: Colour


def throw(chance: Random) -> Die:
    return Die(chance.randint(1, 6), chance.choice(COLOURS))


def points(category: int, dice: Sequence[Die]) -> int:
    return all_points(dice)[category - 1]


def all_points(dice: Sequence[Die]) -> list[int]:
    """What the dice would score in each category, in order."""
    values = [die.value for die in dice]
    total, groups = sum(values), sorted(map(values.count, set(values)))
    is_flush = len({die.colour for die in dice}) == 1
    lower = (
        (sum(dice.count(die) // 2 for die in set(dice)) == 2, total),
        (groups[-1] >= 3, total),
        (len(groups) == 5 and max(values) - min(values) == 4, 30),
        (is_flush, 35),
        (groups == [2, 3], total + 15),
        (groups == [2, 3] and is_flush, total + 20),
        (groups[-1] >= 4, total + 25),
        (True, total),
        (groups == [5], total + 50),
    )
    upper = [face * values.count(face) for face in range(1, 7)]
    return upper + [worth if is_made else 0 for is_made, worth in lower]


def open_categories(scores: Scores) -> list[int]:
    return [category for category, worth in enumerate(scores, 1) if not worth]


def bonus(scores: Scores) -> int:
    upper = sum(scores[:6])
    return 75 if upper >= 78 else 55 if upper >= 71 else 35 if upper >= 63 else 0


def grand_total(scores: Scores) -> int:
    return sum(scores) + bonus(scores)


@dataclass
class Player(Seat):
    scores: Scores = field(default_factory=lambda: [0] * len(CATEGORIES))


@dataclass
class Game:
    """The dice have been rolled for whoever is to play."""

    seats: Annotated[list[Player], range(1, MOST_PLAYERS + 1)]
    dice: Annotated[list[Die], range(DICE, DICE + 1)]
    rolls: Annotated[int, range(1, ROLLS + 1)] = 1  # in this turn
    turns: Annotated[int, range(TURNS * MOST_PLAYERS + 1)] = 0  # that have been finished, by all

    def is_sound(self) -> bool:
        has_room = all(it.scores.count(0) > TURNS - self.turn for it in self.seats)
        return has_room and self.turns <= TURNS * len(self.seats)

    @property
    def summary(self) -> str:
        score = "-".join(map(str, self.totals))
        return f"Turn {self.turn} of {TURNS}{against(self.seats)}, score {score}"

    @property
    def is_under_way(self) -> bool:
        return not self.is_over

    @property
    def is_over(self) -> bool:
        return self.turn > TURNS

    @property
    def turn(self) -> int:
        """Which of their six turns the player is taking."""
        return self.turns // len(self.seats) + 1

    @property
    def seat(self) -> int:
        return self.turns % len(self.seats)

    @property
    def player(self) -> Player:
        return self.seats[self.seat]

    @property
    def totals(self) -> list[int]:
        return [grand_total(it.scores) for it in self.seats]

    @property
    def leaders(self) -> list[int]:
        """The seats with the highest total."""
        return [seat for seat, total in enumerate(self.totals) if total == max(self.totals)]

    def apply(self, move: Move, chance: Random) -> None:
        if isinstance(move, int):
            self.player.scores[move - 1] = points(move, self.dice)
            self.turns += 1
            if not self.is_over:
                self.dice, self.rolls = [throw(chance) for _ in range(DICE)], 1
        else:
            self.dice = [throw(chance) if n in move else die for n, die in enumerate(self.dice)]
            self.rolls += 1


def new_game(seats: Sequence[Seat], chance: Random) -> Game:
    players = [Player(it.name, it.is_computer) for it in seats]
    return Game(players, [throw(chance) for _ in range(DICE)])
