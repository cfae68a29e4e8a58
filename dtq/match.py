"""The rules of one board, against the computer or between two people."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, NamedTuple

from dtq.opponent import MEMORY_BY_LEVEL, Opponent, View
from dtq.stages import FACES, Cell, Face, Stage

YOU, COMPUTER = SIDES = (0, 1)
LAST_SETS = 3  # with no more than these left, the computer may answer folly in kind
MOST_FOLLIES = 3  # a stage, so that it can always end
_FOLLY_CHANCE = 0.75

Side = Annotated[int, range(2)]


class Handicap(NamedTuple):
    """Help for one of two people. The usual values are no help."""

    side: Side = 0  # who is helped
    tries: Annotated[int, range(1, 10)] = 1  # misses before their turn passes
    worth: Annotated[int, range(1, 10)] = 1  # the points for each of their cells

    def __str__(self) -> str:
        tries = f"{self.tries} tries a turn"
        return f"{tries}, {self.worth} points a cell" if self.worth > 1 else tries


# The tries and the worth of each handicap that is offered.
HELPINGS = {"A little": (2, 1), "More": (2, 2), "A lot": (3, 3)}


@dataclass
class Match:
    """A turn is `turn` for each of its cells, and then `end_turn`."""

    stage: Stage
    faces: list[Face]
    owners: list[Side | None]
    handicap: Handicap | None = None  # None against the computer
    side: Side = YOU  # whose turn it is
    turned: list[Cell] = field(default_factory=list)
    misses: Annotated[int, range(9)] = 0  # since the turn last passed
    swapped: bool = False
    opponent: Opponent = field(default_factory=Opponent)
    shown: set[Cell] = field(default_factory=set)  # to the player, before this turn
    follies: Annotated[int, range(MOST_FOLLIES + 1)] = 0
    is_playing_the_fool: bool = False

    @classmethod
    def dealt(
        cls, stage: Stage, chance: Random, handicap: Handicap | None = None, starter: int = YOU
    ) -> "Match":
        faces = chance.sample(range(FACES), stage.cells // stage.clones) * stage.clones
        chance.shuffle(faces)
        return cls(stage, faces, [None] * stage.cells, handicap, starter)

    def is_sound(self) -> bool:
        if not len(self.faces) == len(self.owners) == self.stage.cells:
            return False
        sets = Counter(zip(self.faces, self.owners, strict=True))
        return (
            set(sets.values()) == {self.stage.clones}
            and len(sets) == len(set(self.faces))
            and len(set(self.turned) & set(self.in_play)) == len(self.turned) <= self.stage.clones
            and set(self.opponent.known) <= set(enumerate(self.faces))
            and self.misses < self.tries
        )

    def score(self, side: int) -> int:
        return self.owners.count(side) * self._help_for(side).worth

    @property
    def tries(self) -> int:
        """How many misses end the turn of the side that is to play."""
        return self._help_for(self.side).tries

    def _help_for(self, side: int) -> Handicap:
        return self.handicap if self.handicap and self.handicap.side == side else Handicap()

    @property
    def is_for_two(self) -> bool:
        return self.handicap is not None

    @property
    def is_computers_turn(self) -> bool:
        return self.side == COMPUTER and not self.is_for_two

    @property
    def in_play(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.owners) if owner is None]

    @property
    def face_down(self) -> list[int]:
        return [cell for cell in self.in_play if cell not in self.turned]

    @property
    def is_won(self) -> bool:
        return self.score(YOU) > self.score(COMPUTER)

    @property
    def winner(self) -> int | None:
        return None if self.score(YOU) == self.score(COMPUTER) else max(SIDES, key=self.score)

    @property
    def turn_is_complete(self) -> bool:
        return len(self.turned) == self.stage.clones

    @property
    def is_matched(self) -> bool:
        return len({self.faces[cell] for cell in self.turned}) == 1

    def view(self) -> View:
        faces_up = tuple(self.faces[cell] for cell in self.turned)
        return View(tuple(self.face_down), faces_up, self.stage.clones)

    def turn(self, cell: int, chance: Random) -> None:
        """Turn up a cell that is face down."""
        self.turned.append(cell)
        if not self.is_for_two:
            self.opponent.see(cell, self.faces[cell], MEMORY_BY_LEVEL[self.stage.level], chance)

    def computer_choice(self, chance: Random) -> int:
        return self.opponent.choose(self.view(), chance, self.is_playing_the_fool)

    def end_turn(self, chance: Random, matchmaker: bool = True, was_shown: bool = True) -> None:
        """Take the turned cells if they match, or turn them back, and decide who goes next."""
        self.is_playing_the_fool = (
            self._was_foolish() and self.follies < MOST_FOLLIES and chance.random() < _FOLLY_CHANCE
        )
        if self.is_playing_the_fool:
            self.follies += 1
        if was_shown:
            self.shown.update(self.turned)
        if self.is_matched:
            for cell in self.turned:
                self.owners[cell] = self.side
            self.opponent.forget(self.turned)
        else:
            self.misses += 1
        if self.misses == self.tries or (self.is_matched and not matchmaker):
            self.side, self.misses = 1 - self.side, 0
        self.turned = []

    def _was_foolish(self) -> bool:
        """Whether the player missed in the last moves, having been shown all the cells needed."""
        if self.is_for_two or self.side == COMPUTER or self.is_matched:
            return False
        first, in_play = self.turned[0], self.in_play
        clones = {cell for cell in in_play if self.faces[cell] == self.faces[first]} - {first}
        return len(in_play) <= LAST_SETS * self.stage.clones and clones <= self.shown

    def swap_refusal(self, matchmaker: bool) -> str:
        """Why the scores cannot be swapped now, or nothing if they can."""
        if self.is_for_two:
            return "No swap for two"
        if not matchmaker:
            return "No swap in this mode"
        if self.swapped:
            return "Only one swap a stage"
        if 2 * self.score(COMPUTER) >= self.stage.cells:
            return "Too late to swap"
        return ""

    def swap_scores(self) -> None:
        self.owners = [None if owner is None else 1 - owner for owner in self.owners]
        self.swapped = True
