"""KISMET's rival against a greedy player, who keeps the commonest value and takes the most."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from typing import Protocol

from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import (
    CATEGORIES,
    DICE,
    ROLLS,
    TURNS,
    Die,
    Scores,
    grand_total,
    open_categories,
    points,
    throw,
)

from report import Report

_GAMES = 300


class Player(Protocol):
    def category(self, dice: Sequence[Die]) -> int: ...
    def places_to_roll(self, dice: Sequence[Die], rolls_left: int) -> set[int]: ...


class Greedy:
    def __init__(self, scores: Scores, _: int) -> None:
        self._open = open_categories(scores)

    def category(self, dice: Sequence[Die]) -> int:
        return max(self._open, key=lambda number: points(number, dice))

    def places_to_roll(self, dice: Sequence[Die], rolls_left: int) -> set[int]:
        values = [die.value for die in dice]
        wanted = max(values, key=lambda value: (values.count(value), value))
        is_content = points(self.category(dice), dice) >= 30
        return set() if is_content else {n for n, value in enumerate(values) if value != wanted}


def score(player_for: Callable[[Scores, int], Player], chance: Random) -> int:
    scores = [0] * len(CATEGORIES)
    for turn in range(1, TURNS + 1):
        player, dice = player_for(scores, turn), [throw(chance) for _ in range(DICE)]
        for rolls_left in range(ROLLS - 1, 0, -1):
            places = player.places_to_roll(dice, rolls_left)
            dice = [throw(chance) if place in places else die for place, die in enumerate(dice)]
        if worth := points(category := player.category(dice), dice):
            scores[category - 1] = worth
    return grand_total(scores)


def measure(report: Report) -> None:
    chance = Random(1)
    games = [(score(Rival, chance), score(Greedy, chance)) for _ in range(_GAMES)]
    rival, greedy = map(mean, zip(*games, strict=True))
    share = mean(ours > theirs for ours, theirs in games)
    report.at_least(f"Share of games won, with {rival:.0f} points to {greedy:.0f}", share, 0.55)
