"""Keeps account, for the search, of which pattern plays each group of deals and what that loses.

A set of groups is a bit mask. A group's losses are a column with a lane for each pattern, so one
addition sums them all.
"""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice, repeat
from operator import and_, mul, rshift
from typing import NamedTuple, TypeVar

from proker.solver.lanes import Lanes
from proker.work import release

T = TypeVar("T")
Pausing = Generator[None, None, T]  # work that lets a key in now and then

_AT_A_TIME = 400  # groups
_WORTH_KEEPING = 20  # groups: a sum over fewer is done again sooner than it is looked up


class Account(NamedTuple):
    """Of one order of patterns. A group is played by the first that it offers."""

    played: dict[int, int]  # by pattern, its groups
    saved: dict[int, int]  # by pattern, a column of what each other would save in those groups
    loss: int


class Ledger:
    def __init__(self, patterns: Sequence[int], most_loss: int) -> None:
        """Columns are shortest if the patterns that are offered most come first."""
        # One more lane, the lowest, stands for perfect play, which every group offers at no loss.
        self._lanes = lanes = Lanes(len(patterns) + 1, 2 * most_loss)
        self._lane = {number: len(patterns) - 1 - at for at, number in enumerate(patterns)}
        self._shift = {it: 8 * lanes.width * (at + 1) for at, it in enumerate(patterns)}
        self._one_lane = (1 << 8 * lanes.width) - 1
        self._zero = most_loss  # what stands for nothing saved, since a lane cannot be negative
        self._nothing = most_loss * lanes.ones
        self._losses: list[int] = []  # by group
        self._offered: list[int] = []  # by group, a column with a 1 for each of its patterns
        self._flags = bytearray()  # the same, as a byte for each lane of each group
        self.offering: dict[int, int] = {}  # by pattern, the groups that offer it
        self._everyone = self._spent = 0
        self._known: dict[tuple[int, int], int] = {}
        self._known_relief: dict[tuple[int, int], int] = {}

    def enter(self, offered: Sequence[int], losses: Sequence[int]) -> None:
        """Adds a group: the patterns that it offers, and what each would lose there."""
        width, count = self._lanes.width, len(self._lane) + 1
        row, flags = [bytes(width)] * count, bytearray(count)
        for lane, loss in zip(map(self._lane.__getitem__, offered), losses, strict=True):
            row[lane], flags[lane] = loss.to_bytes(width), 1
        flags[-1] = 1
        (ones := bytearray(count * width))[width - 1 :: width] = flags
        self._losses.append(Lanes.column(row))
        self._offered.append(int.from_bytes(ones))
        self._flags += flags

    def open(self) -> Iterator[None]:
        """Once every group has been entered."""
        digits = bytes.maketrans(b"\0\1", b"01")
        for number, lane in sorted(self._lane.items()):
            flags = self._flags[lane :: len(self._lane) + 1]
            self.offering[number] = int(flags.translate(digits)[::-1], 2)
            yield
        self._everyone = (1 << len(self._losses)) - 1

    def close(self) -> Iterator[None]:
        """Frees the account, a little at a time."""
        for known in (self._known, self._known_relief):
            while known:
                for _ in range(min(len(known), 5 * _AT_A_TIME)):
                    known.popitem()
                yield
        for columns in (self._losses, self._offered):
            yield from (None for _ in release(columns, 10 * _AT_A_TIME))

    def totals(self, weights: Sequence[int]) -> Pausing[dict[int, int]]:
        """By pattern, the sum of a weight for each group, over the groups that offer it."""
        total = 0
        for first in range(0, len(weights), _AT_A_TIME):
            part = slice(first, first + _AT_A_TIME)
            total += sum(map(mul, weights[part], self._offered[part]))
            yield
        return self._by_pattern(total)

    def total_losses(self) -> Pausing[dict[int, int]]:
        """By pattern, if it were taken wherever it is offered."""
        total = 0
        for first in range(0, len(self._losses), 5 * _AT_A_TIME):
            total += sum(self._losses[first : first + 5 * _AT_A_TIME])
            yield
        return self._by_pattern(total)

    def account(self, order: Iterable[int], earlier: Account) -> Pausing[Account]:
        """Only the groups that have changed hands since the earlier account are summed."""
        left, played, saved, loss = self._everyone, {}, {}, 0
        for number in order:
            if not (groups := left & self.offering[number]):
                continue
            left ^= groups
            column, before = earlier.saved.get(number, 0), earlier.played.get(number, 0)
            if groups != before:
                if (groups ^ before).bit_count() >= groups.bit_count():  # it is less work afresh
                    column, before = self._nothing, 0
                column += yield from self._savings(number, groups & ~before)
                column -= yield from self._savings(number, before & ~groups)
            played[number], saved[number] = groups, column
            loss += (column & self._one_lane) - self._zero
        yield from self._spend(len(played))
        return Account(played, saved, loss)

    def savings(self, block: Sequence[int], account: Account) -> Pausing[dict[int, int]]:
        """What the block would save if it came first, by the pattern that it would displace."""
        yield from self._spend(len(account.saved))
        shift, seen = self._shift[block[0]], self.offering[block[0]]
        saved = {
            it: (column >> shift & self._one_lane) - self._zero
            for it, column in account.saved.items()
        }
        for number in block[1:]:
            shift, more = self._shift[number], self.offering[number] & ~seen
            for it, groups in account.played.items():
                if groups := groups & more:
                    column = self._nothing + (yield from self._savings(it, groups))
                    saved[it] += (column >> shift & self._one_lane) - self._zero
            seen |= more
        return saved

    def relief_and_harm(
        self, groups: int, account: Account
    ) -> Pausing[tuple[dict[int, int], dict[int, int]]]:
        """By pattern: what it would save in those groups where it is better, and lose elsewhere."""
        relief = saved = 0
        for number, played in account.played.items():
            if played := played & groups:
                relief += yield from self._relief(number, played)
                saved += yield from self._savings(number, played)
        return self._by_pattern(relief), self._by_pattern(relief - saved)

    def _savings(self, number: int, groups: int) -> Pausing[int]:
        """A column of what each pattern would save beside this one. A lane may be negative."""
        if (total := self._known.get((number, groups))) is None:
            total = 0
            for theirs, own in self._batches(number, groups):
                total += sum(own) - sum(theirs)
                yield from self._spend(len(theirs))
            if groups.bit_count() >= _WORTH_KEEPING:
                self._known[number, groups] = total
        return total

    def _relief(self, number: int, groups: int) -> Pausing[int]:
        if (total := self._known_relief.get((number, groups))) is None:
            total = 0
            for theirs, own in self._batches(number, groups):
                total += sum(map(self._lanes.larger, own, theirs)) - sum(theirs)
                yield from self._spend(2 * len(theirs))
            self._known_relief[number, groups] = total
        return total

    def _batches(self, number: int, groups: int) -> Iterator[tuple[list[int], Iterator[int]]]:
        """Columns for each group: what its patterns lose, and this one's loss in their lanes."""
        digits = f"{groups:b}"
        ones = re.finditer("1", digits)
        while batch := [len(digits) - it.end() for it in islice(ones, _AT_A_TIME)]:
            theirs = list(map(self._losses.__getitem__, batch))
            lost = map(
                and_, map(rshift, theirs, repeat(self._shift[number])), repeat(self._one_lane)
            )
            yield theirs, map(mul, lost, map(self._offered.__getitem__, batch))

    def _spend(self, groups: int) -> Iterator[None]:
        """Pauses after a fixed amount of work. By the clock, a replay would lose its place."""
        self._spent += groups
        if self._spent >= 2 * _AT_A_TIME:
            self._spent = 0
            yield

    def _by_pattern(self, column: int) -> dict[int, int]:
        numbers = self._lanes.numbers(column)
        return {number: numbers[lane] for number, lane in self._lane.items()}
