"""One stage being played."""

from random import Random

from dtq.opponent import MEMORY_BY_LEVEL, Opponent, View
from dtq.stages import Stage

FACES = 72
YOU, COMPUTER = SIDES = (0, 1)
LAST_SETS = 3  # with no more than these left, the computer may answer folly in kind
MOST_FOLLIES = 3  # a stage, so that it can always end
_FOLLY_CHANCE = 0.75


class Match:
    def __init__(self, stage: Stage, chance: Random) -> None:
        self.stage, self._chance = stage, chance
        self.faces = chance.sample(range(FACES), stage.cells // stage.clones) * stage.clones
        chance.shuffle(self.faces)
        self.owners: dict[int, int] = {}
        self.turned: list[int] = []
        self.side = YOU
        self.swapped = False
        self.follies = 0
        self._opponent = Opponent(MEMORY_BY_LEVEL[stage.level], chance)
        self._shown: set[int] = set()  # to the player, before this turn
        self._playing_the_fool = False

    def score(self, side: int) -> int:
        return sum(owner == side for owner in self.owners.values())

    @property
    def in_play(self) -> list[int]:
        return [cell for cell in range(self.stage.cells) if cell not in self.owners]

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
        face_down = tuple(cell for cell in self.in_play if cell not in self.turned)
        return View(face_down, tuple(self.faces[cell] for cell in self.turned), self.stage.clones)

    def turn(self, cell: int) -> None:
        self.turned.append(cell)
        self._opponent.see(cell, self.faces[cell])

    def computer_choice(self) -> int:
        return self._opponent.choose(self.view(), self._playing_the_fool)

    def end_turn(self, matchmaker: bool = True, was_shown: bool = True) -> None:
        self._playing_the_fool = (
            self.side == YOU
            and self._was_foolish()
            and self.follies < MOST_FOLLIES
            and self._chance.random() < _FOLLY_CHANCE
        )
        self.follies += self._playing_the_fool
        if was_shown:
            self._shown.update(self.turned)
        if self.is_matched:
            self.owners |= dict.fromkeys(self.turned, self.side)
            self._opponent.forget(self.turned)
        if not (self.is_matched and matchmaker):
            self.side = 1 - self.side
        self.turned = []

    def _was_foolish(self) -> bool:
        """A miss in the last moves, when every clone of the first cell had been shown."""
        first, in_play = self.turned[0], self.in_play
        clones = {cell for cell in in_play if self.faces[cell] == self.faces[first]} - {first}
        is_late = len(in_play) <= LAST_SETS * self.stage.clones
        return is_late and not self.is_matched and clones <= self._shown

    def swap_refusal(self, matchmaker: bool) -> str:
        """Why the scores cannot be swapped now, or nothing if they can."""
        if not matchmaker:
            return "No swap in this mode"
        if self.swapped:
            return "Only one swap a stage"
        if 2 * self.score(COMPUTER) >= self.stage.cells:
            return "Too late to swap"
        return ""

    def swap_scores(self) -> None:
        self.owners = {cell: 1 - owner for cell, owner in self.owners.items()}
        self.swapped = True
