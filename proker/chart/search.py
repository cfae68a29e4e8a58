"""Chooses a chart's patterns and their order, by local search.

Each line and each pattern has a price, in the units of the loss, so that none is there for nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress
from operator import add

from proker.chart.ledger import Account, Ledger, Pausing
from proker.chart.patterns import Pattern, line_words
from proker.chart.survey import Group
from proker.work import Steps

Line = list[int]  # patterns, by number. The player takes the first that fits.

_LONGEST = 80  # letters in a line, in English
_NEGLIGIBLE = 3e-7  # of the bet: a line must save more than this
_STAND_INS, _LEAST_RELIEF = 6, 0.25  # the share of the best one's saving that each must have
_NARROW = 12
_MOST_PASSES = 4
_LAST = 0


class Search:
    def __init__(self, patterns: Sequence[Pattern], unit: int) -> None:
        """A loss of `unit` is the whole bet."""
        self._patterns, self._least_price = patterns, _NEGLIGIBLE * unit
        self._letters = [len(it.words.english + it.detail.english) for it in patterns]
        self._price, self._most = 0.0, len(patterns)
        self._may_widen = False  # until the order has settled, as a wide pattern is hard to split
        self._ledger = Ledger([], 0)
        self._candidates: list[int] = []
        self._worth: dict[int, float] = {}
        self._lines: list[Line] = []
        self._account = Account({}, {}, 0)  # of those lines

    def run(self, groups: Sequence[Group], most_lines: int) -> Steps[list[Line]]:
        yield from (0 for _ in self._list_everything(groups))
        for step, share in enumerate((0.001, 0.2, 1)):
            self._price = share * self._least_price
            yield from ((step + done) / 5 for done in self._improve())
        longest = len(self._lines)
        while len(self._lines) >= most_lines:
            self._most = len(self._lines) - 1
            share = 0.6 + 0.25 * (longest - len(self._lines)) / (longest - most_lines + 1)
            for _ in self._shorten():
                yield share
            for _ in () if len(self._lines) % 8 else self._improve():
                yield share
        self._most, self._may_widen = most_lines - 1, True
        for _ in range(_MOST_PASSES):  # one change can make room for another
            before = self._account.loss
            yield from (0.85 + 0.15 * done for done in self._improve())
            if len(self._lines) == self._most:
                yield from (1 for _ in self._exchange())
            if before - self._account.loss < self._least_price:
                break
        yield from (1 for _ in self._ledger.close())
        yield 1
        return [*sorted(self._lines, key=lambda it: -(self._patterns[it[0]].wilds or 0)), [_LAST]]

    def _list_everything(self, groups: Sequence[Group]) -> Iterator[None]:
        """From here, no pattern has to stand in for another, which is where a search gets stuck."""
        useful, most = {_LAST}, 0
        for done, it in enumerate(groups):
            useful.update(compress(it.patterns, map(min(it.losses).__eq__, it.losses)))
            most += it.worth + it.deals  # no sum in the ledger can pass this
            if not done % 1000:
                yield
        merged = yield from _merged(groups, useful)
        by_section = sorted(useful, key=lambda it: (self._patterns[it].wilds or 0, it))
        self._ledger = ledger = Ledger(by_section, most)
        best, deals = list[int](), list[int]()
        while merged:
            offered, (worth, count, *losses) = merged.popitem()  # so that they are freed one by one
            ledger.enter(offered, losses)
            best.append(worth)
            deals.append(count)
            if not len(merged) % 250:
                yield
        yield from ledger.open()
        lost = yield from ledger.total_losses()
        scores, counts = (yield from ledger.totals(best)), (yield from ledger.totals(deals))
        self._worth = {it: (scores[it] - lost[it]) / counts[it] for it in useful}
        # Of patterns that say the same in other words, the briefest will do.
        briefest: dict[tuple[int, int], int] = {}
        for number in sorted(self._unlisted(ledger.offering), key=self._letters.__getitem__):
            briefest.setdefault((ledger.offering[number], lost[number]), number)
        self._candidates = sorted(briefest.values())
        # Those that do harm on the whole would prop each other up, and be slow to weed out.
        yield from self._set([])
        helpful = []
        for number in self._candidates:
            if (yield from ledger.savings([number], self._account))[_LAST] > 0:
                helpful.append(number)
        yield from self._set([it] for it in sorted(helpful, key=lambda it: -self._worth[it]))

    def _improve(self) -> Iterator[float]:
        """Try each pattern that is out, and then each pattern and each line that is in."""
        for number in self._unlisted(self._candidates):
            yield from (0 for _ in self._put_best([[number]]))
        listed = [number for line in self._lines for number in line]
        for done, number in enumerate(listed):
            if not self._unlisted([number]):
                yield from (done / len(listed) for _ in self._reconsider([number]))
        for line in [line for line in self._lines if len(line) > 1]:
            if line in self._lines:
                yield from (1 for _ in self._reconsider(line))

    def _reconsider(self, block: Line) -> Iterator[None]:
        """It may belong elsewhere, or be standing in for other patterns."""
        orphans = sum(self._account.played.get(it, 0) for it in block)
        yield from self._take_out(block)
        relief, harm = yield from self._ledger.relief_and_harm(orphans, self._account)
        helpful = [it for it in (_LAST, *self._candidates) if relief[it] and [it] != block]
        helpful.sort(key=lambda it: -relief[it])
        likely = [it for it in helpful if relief[it] > _LEAST_RELIEF * relief[helpful[0]]]
        tries = [self._unlisted(likely)[:_STAND_INS]]
        if (own_harm := sum(harm[it] for it in block)) > self._least_price:
            # It is too wide. Each of several narrow ones saves less, and so would never be tried.
            tries.append(self._unlisted(it for it in helpful if harm[it] < own_harm / 4)[:_NARROW])
        without = self._lines, self._account
        yield from self._put_best([block])
        options = [(self._cost(), self._lines, self._account)]
        for others in tries:
            self._lines, self._account = without
            if (yield from self._put_best([it] for it in others)):
                while (yield from self._put_best([it] for it in self._unlisted(others + block))):
                    pass
            options.append((self._cost(), self._lines, self._account))
        later = [it for it in likely if it != _LAST and not self._unlisted([it])]
        if later and self._may_widen:  # a wider pattern further down may take its place
            self._lines, self._account = without
            yield from self._take_out(later[:1])
            yield from self._put_best([later[:1]])
            options.append((self._cost(), self._lines, self._account))
        _, self._lines, self._account = min(options, key=lambda it: it[0])

    def _cost(self) -> float:
        words = self._words([number for line in self._lines for number in line])
        return self._account.loss + (len(self._lines) + words) * self._price

    def _words(self, block: Line) -> float:
        """Their price, in lines."""
        return sum(20 + self._letters[it] for it in block) / 100

    def _exchange(self) -> Iterator[None]:
        """In a full chart, let in the line that gains most, if another can go for less."""
        full = self._cost(), self._lines, self._account
        self._most += 1
        has_grown = yield from self._put_best([it] for it in self._unlisted(self._candidates))
        self._most -= 1
        if has_grown and len(self._lines) > self._most:
            yield from self._shorten()
            if self._cost() >= full[0]:
                _, self._lines, self._account = full

    def _shorten(self) -> Iterator[None]:
        """Give up the line that costs least to drop, or to join to another."""
        lines, account, costs = self._lines, self._account, []
        for line in lines:
            yield from self._take_out(line)
            gain, *_ = yield from self._best_place(line)
            costs.append(self._account.loss - account.loss - max(0, gain))
            self._lines, self._account = lines, account
        cheapest = lines[costs.index(min(costs))]
        yield from self._take_out(cheapest)
        yield from self._put_best([cheapest])

    def _unlisted(self, numbers: Iterable[int]) -> list[int]:
        listed = {_LAST}.union(*self._lines)
        return [number for number in numbers if number not in listed]

    def _set(self, lines: Iterable[Line]) -> Iterator[None]:
        self._lines = list(filter(None, lines))
        self._account = yield from self._ledger.account(chain(*self._lines, [_LAST]), self._account)

    def _take_out(self, block: Line) -> Iterator[None]:
        return self._set([[it for it in line if it not in block] for line in self._lines])

    def _put_best(self, blocks: Iterable[Line]) -> Pausing[float]:
        options = []
        for block in blocks:
            options.append((*(yield from self._best_place(block)), block))
        gain, row, column, block = max(options, key=lambda it: it[0], default=(0, 0, 0, []))
        if gain <= 0:
            return 0
        lines = self._lines.copy()
        if column is None:
            lines.insert(row, block)
        else:
            lines[row] = [*lines[row][:column], *block, *lines[row][column:]]
        yield from self._set(lines)
        return gain

    def _best_place(self, block: Line) -> Pausing[tuple[float, int, int | None]]:
        """The gain after prices; the line; and the place in it, or None for a line of its own."""
        saved = yield from self._ledger.savings(block, self._account)
        order = [number for line in self._lines for number in line]
        gains = list(accumulate((-saved.get(it, 0) for it in order), initial=sum(saved.values())))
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


def _merged(groups: Sequence[Group], useful: set[int]) -> Pausing[dict[tuple[int, ...], list[int]]]:
    """Groups that offer the same useful patterns, as one: its worth, its deals, and its losses."""
    merged: dict[tuple[int, ...], list[int]] = {}
    for done, it in enumerate(groups):
        is_useful = list(map(useful.__contains__, it.patterns))
        offered = tuple(compress(it.patterns, is_useful))
        sums = [it.worth, it.deals, *compress(it.losses, is_useful)]
        merged[offered] = list(map(add, merged[offered], sums)) if offered in merged else sums
        if not done % 500:
            yield
    return merged
