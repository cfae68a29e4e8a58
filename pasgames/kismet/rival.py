"""KISMET's computer player."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, repeat

from pasgames.kismet.rules import (
    COLOURS,
    DICE,
    ROLLS,
    TURNS,
    Die,
    Game,
    Move,
    Scores,
    all_points,
    open_categories,
)

_FLUSH = 10
# What it costs, with all the game still to play, to have a category no longer.
_RELUCTANCE = {7: 2, 8: 5, 9: 6, _FLUSH: 6, 11: 8, 13: 12, 14: 7, 15: 6}
_Values = tuple[int, ...]


class Rival:
    """Chooses the dice to roll and the category, for one turn."""

    def __init__(self, scores: Scores, turn: int) -> None:
        ahead = (TURNS - turn) / (TURNS - 1)
        self._costs = {
            category: ahead * _RELUCTANCE.get(category, 0) for category in open_categories(scores)
        }
        self._prospect: Callable[[_Values, int], float] = cache(self._work_out)

    def move(self, game: Game) -> Move:
        if game.rolls < ROLLS and (places := self.places_to_roll(game.dice, ROLLS - game.rolls)):
            return places
        return self.category(game.dice)

    def category(self, dice: Sequence[Die]) -> int:
        worths = self._worths(dice)
        return max(worths, key=worths.__getitem__)

    def places_to_roll(self, dice: Sequence[Die], rolls_left: int) -> set[int]:
        """The dice to roll again: best for their values, unless a flush promises more."""
        everything = range(DICE)
        options = [(max(self._worths(dice).values()), tuple(everything))]
        for kept in (it for size in everything for it in combinations(everything, size)):
            values = tuple(sorted(dice[place].value for place in kept))
            promise = self._prospect(values, rolls_left - 1)
            if _FLUSH in self._costs and len({dice[place].colour for place in kept}) == 1:
                chance = (1 - (2 / 3) ** rolls_left) ** (DICE - len(kept))
                flush = self._worths([dice[0]] * DICE)[_FLUSH]
                promise = max(promise, chance * flush + (1 - chance) * self._prospect(values, 0))
            options.append((promise, kept))
        return set(everything) - set(max(options, key=lambda option: option[0])[1])

    def _worths(self, dice: Sequence[Die]) -> dict[int, float]:
        """Of the dice, in each category that is open."""
        points = all_points(dice)
        return {it: points[it - 1] and points[it - 1] - cost for it, cost in self._costs.items()}

    def _work_out(self, values: _Values, rolls_after: int) -> float:
        """The expected worth of keeping these values and rolling the other dice."""
        if len(values) < DICE:
            return sum(map(self._prospect, _with_one_more(values), repeat(rolls_after))) / 6
        if rolls_after:
            return max(map(self._prospect, _ways_to_keep(values), repeat(rolls_after - 1)))
        motley = [Die(value, COLOURS[place % 3]) for place, value in enumerate(values)]
        return max(self._worths(motley).values())


@cache
def _with_one_more(values: _Values) -> list[_Values]:
    return [tuple(sorted((*values, value))) for value in range(1, 7)]


@cache
def _ways_to_keep(values: _Values) -> set[_Values]:
    return {it for size in range(DICE + 1) for it in combinations(values, size)}
