"""Chooses a chart's patterns and their order, by local search.

Each line and each pattern has a price, in the units of the loss, so that none is there for nothing.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import accumulate, compress
from operator import add

from proker.chart.ledger import Ledger
from proker.chart.patterns import Pattern, line_words
from proker.chart.survey import Group
from proker.work import Steps

Line = list[int]  # patterns, by number. The player takes the first that fits.
_State = tuple[list[Line], dict[int, int], int]  # the lines, the ledger's trial, and its loss

_LONGEST = 80  # letters in a line, in English
_NEGLIGIBLE = 3e-7  # of the bet: a line must save more than this
_STAND_INS, _LEAST_RELIEF = 6, 0.25  # the share of the best one's saving that each must have
_NARROW = 12
_MOST_PASSES = 4
_LARGE_MOVE = 1000  # groups: a move that looks at more starts after a pause
_NOT_LISTED = 10**6
_LAST = 0


class Search:
    def __init__(self, patterns: Sequence[Pattern], unit: int) -> None:
        """A loss of `unit` is the whole bet."""
        self._patterns, self._least_price = patterns, _NEGLIGIBLE * unit
        self._letters = [len(it.words.english + it.detail.english) for it in patterns]
        self._price, self._most = 0.0, len(patterns)
        self._may_widen = False  # until the order has settled, as a wide pattern is hard to split
        self._ledger = Ledger([], [])
        self._worth: dict[int, float] = {}
        self._lines: list[Line] = []
        self._place = [_NOT_LISTED] * len(patterns)
        self._place[_LAST] -= 1

    def run(self, groups: Sequence[Group], most_lines: int) -> Steps[list[Line]]:
        yield from (0 for _ in self._list_everything(groups))
        for step, share in enumerate((0.001, 1)):
            self._price = share * self._least_price
            yield from ((step + done) / 2.5 for done in self._improve())
        while len(self._lines) >= most_lines:
            self._most = len(self._lines) - 1
            yield from (0.8 for _ in self._shorten())
            if not len(self._lines) % 8:
                yield from (0.8 for _ in self._improve())
        self._most, self._may_widen = most_lines - 1, True
        for _ in range(_MOST_PASSES):  # one change can make room for another
            before = self._ledger.loss
            yield from (0.8 + done / 5 for done in self._improve())
            if before - self._ledger.loss < self._least_price:
                break
        yield from (1 for _ in self._ledger.close())
        return [*sorted(self._lines, key=lambda it: -(self._patterns[it[0]].wilds or 0)), [_LAST]]

    def _list_everything(self, groups: Sequence[Group]) -> Iterator[None]:
        """From here, no pattern has to stand in for another, which is where a search gets stuck."""
        useful = {_LAST}
        for done, it in enumerate(groups):
            useful.update(compress(it.patterns, map(min(it.losses).__eq__, it.losses)))
            if not done % 1000:
                yield
        offers = yield from self._merged(groups, useful)
        self._ledger = Ledger(offers, self._place)
        yield from self._ledger.index()
        yield from self._keep_briefest()
        # Those that do harm on the whole would prop each other up, and be slow to weed out.
        last, helpful = [it[_LAST] for it in offers], []
        for number in self._unlisted(self._ledger.offering):
            losses = self._ledger.offering[number]
            if sum(map(last.__getitem__, losses)) > sum(losses.values()):
                helpful.append(number)
            yield
        self._set([number] for number in sorted(helpful, key=lambda it: -self._worth[it]))
        yield from self._ledger.open()

    def _merged(
        self, groups: Sequence[Group], useful: set[int]
    ) -> Generator[None, None, list[dict[int, int]]]:
        """Groups that offer the same useful patterns, as one. Notes each pattern's mean score."""
        merged: dict[tuple[int, ...], list[int]] = {}
        for done, it in enumerate(groups):
            is_useful = list(map(useful.__contains__, it.patterns))
            offered = tuple(compress(it.patterns, is_useful))
            sums = [it.worth, it.deals, *compress(it.losses, is_useful)]
            merged[offered] = list(map(add, merged[offered], sums)) if offered in merged else sums
            if not done % 1000:
                yield
        worth, deals, offers = [0] * len(self._patterns), [0] * len(self._patterns), []
        for offered in list(merged):
            best, count, *losses = merged.pop(offered)  # so that they are freed a few at a time
            offers.append(dict(zip(offered, losses, strict=True)))
            for number, loss in zip(offered, losses, strict=True):
                worth[number] += best - loss
                deals[number] += count
            if not len(offers) % 500:
                yield
        self._worth = {number: worth[number] / deals[number] for number in useful}
        return offers

    def _keep_briefest(self) -> Iterator[None]:
        """Of patterns that say the same in other words."""
        briefest: dict[object, int] = {}
        offering = self._ledger.offering
        for number in sorted(self._unlisted(offering), key=self._letters.__getitem__):
            if (
                briefest.setdefault((*offering[number], *offering[number].values()), number)
                != number
            ):
                self._ledger.forget(number)
            yield

    def _improve(self) -> Iterator[float]:
        """Try each pattern that is out, and then each pattern and each line that is in."""
        for number in self._unlisted(self._ledger.offering):
            yield from (0 for _ in self._settle([number]))
            yield 0
        listed = [number for line in self._lines for number in line]
        for done, number in enumerate(listed):
            yield done / len(listed)
            if not self._unlisted([number]):
                yield from (done / len(listed) for _ in self._reconsider([number]))
        for line in [line for line in self._lines if len(line) > 1]:
            yield 1
            if line in self._lines:
                yield from (1 for _ in self._reconsider(line))

    def _settle(self, block: Line) -> Iterator[None]:
        """Puts it in the chart for good, if it gains anything."""
        yield from self._put_best([block])
        yield from self._ledger.commit()

    def _pause(self, block: Line) -> Iterator[None]:
        """If there are many groups on trial, or that offer these patterns."""
        offered = sum(len(self._ledger.offering[it]) for it in block)
        if len(self._ledger.trial) + offered > _LARGE_MOVE:
            yield

    def _reconsider(self, block: Line) -> Iterator[None]:
        """It may belong elsewhere, or be standing in for other patterns."""
        relief, harm = yield from self._ledger.relief_and_harm(self._take_out(block))
        helpful = [it for it in self._ledger.offering if relief[it] and [it] != block]
        helpful.sort(key=lambda it: -relief[it])
        likely = [it for it in helpful if relief[it] > _LEAST_RELIEF * relief[helpful[0]]]
        tries = [self._unlisted(likely)[:_STAND_INS]]
        if (own_harm := sum(harm[it] for it in block)) > self._least_price:
            # It is too wide. Each of several narrow ones saves less, and so would never be tried.
            tries.append(self._unlisted(it for it in helpful if harm[it] < own_harm / 4)[:_NARROW])
        without = self._state()
        yield from self._put_best([block])
        options = [(self._cost(), self._state())]
        for others in tries:
            self._restore(without)
            if (yield from self._put_best([it] for it in others)):
                while (yield from self._put_best([it] for it in self._unlisted(others + block))):
                    pass
            options.append((self._cost(), self._state()))
        later = [it for it in likely if it != _LAST and not self._unlisted([it])]
        if later and self._may_widen:  # a wider pattern further down may take its place
            self._restore(without)
            self._take_out(later[:1])
            yield from self._put_best([later[:1]])
            options.append((self._cost(), self._state()))
        self._restore(min(options, key=lambda it: it[0])[1])
        yield from self._ledger.commit()

    def _cost(self) -> float:
        words = self._words([number for line in self._lines for number in line])
        return self._ledger.loss + (len(self._lines) + words) * self._price

    def _words(self, block: Line) -> float:
        """Their price, in lines."""
        return sum(20 + self._letters[it] for it in block) / 100

    def _state(self) -> _State:
        return self._lines, self._ledger.trial.copy(), self._ledger.loss

    def _restore(self, state: _State) -> None:
        lines, trial, self._ledger.loss = state
        self._ledger.trial = trial.copy()
        self._set(lines)

    def _shorten(self) -> Iterator[None]:
        """Give up the line that costs least to drop, or to join to another."""
        lines, costs = self._lines, []
        for line in lines:
            before = self._state()
            self._take_out(line)
            costs.append(self._ledger.loss - before[2] - max(0, self._best_place(line)[0]))
            self._restore(before)
            yield
        cheapest = lines[costs.index(min(costs))]
        self._take_out(cheapest)
        yield from self._settle(cheapest)

    def _unlisted(self, numbers: Iterable[int]) -> list[int]:
        return [number for number in numbers if self._place[number] == _NOT_LISTED]

    def _set(self, lines: Iterable[Line]) -> None:
        for line in self._lines:
            for number in line:
                self._place[number] = _NOT_LISTED
        self._lines = list(filter(None, lines))
        for place, number in enumerate(number for line in self._lines for number in line):
            self._place[number] = place

    def _take_out(self, block: Line) -> list[int]:
        """Returns the groups that were played by it."""
        self._set([[it for it in line if it not in block] for line in self._lines])
        return self._ledger.take_out(block)

    def _put_best(self, blocks: Iterable[Line]) -> Generator[None, None, float]:
        options = []
        for block in blocks:
            yield from self._pause(block[1:])  # the first one's savings are already summed
            options.append((*self._best_place(block), block))
        gain, row, column, block = max(options, key=lambda it: it[0], default=(0, 0, 0, []))
        if gain <= 0:
            return 0
        lines = self._lines.copy()
        if column is None:
            lines.insert(row, block)
        else:
            lines[row] = [*lines[row][:column], *block, *lines[row][column:]]
        self._set(lines)
        yield from self._pause(block)
        self._ledger.put_in(block)
        yield from self._pause([])
        return gain

    def _best_place(self, block: Line) -> tuple[float, int, int | None]:
        """The gain after prices; the line; and the place in it, or None for a line of its own."""
        saved = self._ledger.savings(block)
        order = [number for line in self._lines for number in line]
        gains = list(accumulate((-saved[it] for it in order), initial=sum(saved)))
        # Where the order makes no difference, the better hold reads better first.
        worth, wilds = self._worth[block[0]], self._patterns[block[0]].wilds
        steps = (
            (1 if self._worth[it] > worth else -1) if self._patterns[it].wilds == wilds else 0
            for it in order
        )
        neatness = list(accumulate(steps, initial=0))
        options, start = [(0.0, 0, 0, -1)], 0
        for row, line in enumerate([*self._lines, []]):
            if len(self._lines) < self._most:
                options.append((gains[start] - self._price, neatness[start], row, -1))
            if line and self._may_share(line, block):
                options += [
                    (gains[start + n], neatness[start + n], row, n) for n in range(len(line) + 1)
                ]
            start += len(line)
        gain, _, row, column = max(options)
        return gain - self._words(block) * self._price, row, None if column < 0 else column

    def _may_share(self, line: Line, block: Line) -> bool:
        first, other = self._patterns[line[0]], self._patterns[block[0]]
        if not first.family or (first.wilds, first.family) != (other.wilds, other.family):
            return False
        if first.family.english and first.size != other.size:  # K-Q-J must not hide behind Q-J
            return False
        return len(line_words([self._patterns[it] for it in line + block]).english) <= _LONGEST
