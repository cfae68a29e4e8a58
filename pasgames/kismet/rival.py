"""KISMET's computer player."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

from pasgames.kismet.rules import (
    COLOURS,
    DICE,
    ROLLS,
    TURNS,
    Die,
    Game,
    Move,
    Scores,
    open_categories,
    points,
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
        return max(self._costs, key=lambda category: self._worth(category, dice))

    def places_to_roll(self, dice: Sequence[Die], rolls_left: int) -> set[int]:
        """The dice to roll again: best for their values, unless a flush promises more."""
        everything = range(DICE)
        options = [(self._worth(self.category(dice), dice), tuple(everything))]
        for kept in (it for size in everything for it in combinations(everything, size)):
            values = tuple(sorted(dice[place].value for place in kept))
            promise = self._prospect(values, rolls_left - 1)
            if _FLUSH in self._costs and len({dice[place].colour for place in kept}) == 1:
                chance = (1 - (2 / 3) ** rolls_left) ** (DICE - len(kept))
                flush = self._worth(_FLUSH, [dice[0]] * DICE)
                promise = max(promise, chance * flush + (1 - chance) * self._prospect(values, 0))
            options.append((promise, kept))
        return set(everything) - set(max(options, key=lambda option: option[0])[1])

    def _worth(self, category: int, dice: Sequence[Die]) -> float:
        scored = points(category, dice)
        return scored and scored - self._costs[category]

    def _work_out(self, values: _Values, rolls_after: int) -> float:
        """The expected worth of keeping these values and rolling the other dice."""
        if len(values) < DICE:
            more = (tuple(sorted((*values, value))) for value in range(1, 7))
            return sum(self._prospect(it, rolls_after) for it in more) / 6
        if rolls_after:
            kept = {it for size in range(DICE + 1) for it in combinations(values, size)}
            return max(self._prospect(it, rolls_after - 1) for it in kept)
        motley = [Die(value, COLOURS[place % 3]) for place, value in enumerate(values)]
        return self._worth(self.category(motley), motley)
