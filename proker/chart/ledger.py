"""Keeps account, for the search, of which pattern plays each group of deals and what that loses."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence

from proker.work import release

_AT_A_TIME = 500  # groups, between pauses


class Ledger:
    """Most changes are tried and taken back, so they stay in `trial` until they are committed.

    What each pattern would save is summed once, and then corrected for the few groups on trial.
    """

    def __init__(self, groups: list[dict[int, int]], place: Sequence[int]) -> None:
        """A group is what each of its patterns would lose. `place` follows the chart's order."""
        self._groups, self._place = groups, place
        self.offering: dict[int, dict[int, int]] = {}  # the same losses, by pattern and then group
        self._taken: list[int] = []  # by group, the first pattern that is listed
        self._played = defaultdict[int, set[int]](set)  # by pattern, the groups that take it
        self._saved: dict[int, list[int]] = {}  # by pattern, and then by the one that it displaces
        self.trial: dict[int, int] = {}  # the groups that take another pattern for now
        self.loss = 0

    def index(self) -> Iterator[None]:
        offering = defaultdict[int, dict[int, int]](dict)
        for index, group in enumerate(self._groups):
            for number, loss in group.items():
                offering[number][index] = loss
            if not index % _AT_A_TIME:
                yield
        self.offering = dict(sorted(offering.items()))

    def forget(self, number: int) -> None:
        for index in self.offering.pop(number):
            del self._groups[index][number]

    def open(self) -> Iterator[None]:
        """Starts the account from the patterns that are listed now."""
        self._saved = {number: [0] * len(self._place) for number in self.offering}
        for index, group in enumerate(self._groups):
            self._taken.append(taken := min(group, key=self._place.__getitem__))
            self._played[taken].add(index)
            lost = group[taken]
            self.loss += lost
            for number, loss in group.items():
                self._saved[number][taken] += lost - loss
            if not index % _AT_A_TIME:
                yield

    def close(self) -> Iterator[object]:
        """Frees the account, a little at a time."""
        yield from release(self._groups, 4 * _AT_A_TIME)
        tables = list(self.offering.values())
        self.offering.clear()
        yield from release(tables, 20)

    def commit(self) -> Iterator[None]:
        for done, (index, new) in enumerate(self.trial.items(), 1):
            group, old = self._groups[index], self._taken[index]
            for number, loss in group.items():
                saved = self._saved[number]
                saved[old] -= group[old] - loss
                saved[new] += group[new] - loss
            self._taken[index] = new
            self._played[old].remove(index)
            self._played[new].add(index)
            if not done % _AT_A_TIME:
                yield
        self.trial = {}

    def _change(self, index: int, old: int, new: int) -> None:
        self.loss += self._groups[index][new] - self._groups[index][old]
        if new == self._taken[index]:
            del self.trial[index]
        else:
            self.trial[index] = new

    def _taking(self, number: int) -> list[int]:
        """The groups that take the pattern now."""
        on_trial = (index for index, taken in self.trial.items() if taken == number)
        return [*(self._played[number] - self.trial.keys()), *on_trial]

    def take_out(self, block: Sequence[int]) -> list[int]:
        """Once the patterns have left the chart. Returns the groups that they played."""
        orphans, place = [], self._place.__getitem__
        for number in block:
            for index in self._taking(number):
                self._change(index, number, min(self._groups[index], key=place))
                orphans.append(index)
        return orphans

    def put_in(self, block: Sequence[int]) -> None:
        """Once the patterns have their places in the chart."""
        place, trial, taken = self._place, self.trial, self._taken
        for number in block:
            offers, own = self.offering[number], place[number]
            later = [it for it, played in self._played.items() if place[it] > own and played]
            settled = (offers.keys() & self._played[it] for it in later)
            for index in (offers.keys() & trial.keys()).union(*settled):
                if place[old := trial.get(index, taken[index])] > own:
                    self._change(index, old, number)

    def savings(self, block: Sequence[int]) -> list[int]:
        """What the block would save if it came first, by the pattern that it would displace."""
        groups, taken, trial = self._groups, self._taken, self.trial
        offers = self.offering[block[0]]
        saved = self._saved[block[0]].copy()
        for index in offers.keys() & trial.keys():
            group, old, new, loss = groups[index], taken[index], trial[index], offers[index]
            saved[old] -= group[old] - loss
            saved[new] += group[new] - loss
        seen = set(offers) if block[1:] else set()
        for offers in (self.offering[number] for number in block[1:]):
            for index in offers.keys() - seen:
                now = trial.get(index, taken[index])
                saved[now] += groups[index][now] - offers[index]
            seen.update(offers)
        return saved

    def relief_and_harm(
        self, indices: Sequence[int]
    ) -> Generator[None, None, tuple[list[int], list[int]]]:
        """By pattern: what it would save in those groups where it is better, and lose elsewhere."""
        relief, harm = [0] * len(self._place), [0] * len(self._place)
        for done, index in enumerate(indices, 1):
            group = self._groups[index]
            lost = group[self.trial.get(index, self._taken[index])]
            for number, loss in group.items():
                if loss > lost:
                    harm[number] += loss - lost
                elif loss < lost:
                    relief[number] += lost - loss
            if not done % _AT_A_TIME:
                yield
        return relief, harm
