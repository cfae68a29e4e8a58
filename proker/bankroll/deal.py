"""What one deal pays under perfect play, on one line or on many."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from proker.bankroll.columns import CERTAIN, WIDTH, chances_in, fixed, rescaled
from proker.bankroll.walk import Walk
from proker.poker.pay_table import PayTable
from proker.solver.returns import chances, steadiness, valued_shapes
from proker.words.bankroll import TOO_WIDE
from proker.words.phrase import Complaint
from proker.work import Steps, stage

Odds = Mapping[Fraction, float]  # the chance of each pay
WholeOdds = Mapping[int, float]
Holds = Mapping[tuple[int, ...], int]

_MOST_SECOND_PAY = 200_000  # on all the lines together

_last_holds: dict[PayTable, Holds] = {}  # a screen asks about one table again and again


def one_line(table: PayTable) -> Odds:
    odds = defaultdict[Fraction, float](float)
    for pay, chance in zip((*table.per_coin, Fraction()), chances(table), strict=True):
        odds[pay] += float(chance)
    return odds


def walk_of_one_line(odds: Odds, cash_back: Fraction) -> Walk:
    return Walk(list(map(float, odds)), [list(odds.values())], [1], 1, float(cash_back))


def walk_of_many_lines(table: PayTable, lines: int, cash_back: Fraction) -> Steps[Walk]:
    holds, draws = (yield from best_holds(table)), table.variant.common_draws
    deals = sum(holds.values())
    rows = [[count / draws for count in counts] for counts in holds]
    weights = [it / deals for it in holds.values()]
    return Walk([*map(float, table.per_coin), 0], rows, weights, lines, float(cash_back))


def in_whole_bets(odds: Odds) -> WholeOdds:
    """A meter's 936.6 becomes 937 six times in ten, and otherwise 936."""
    whole = defaultdict[int, float](float)
    for pay, chance in odds.items():
        below, part = divmod(pay, 1)
        whole[below] += chance * float(1 - part)
        whole[below + 1] += chance * float(part)
    return {pay: chance for pay, chance in whole.items() if chance}


def best_holds(table: PayTable) -> Steps[Holds]:
    """How many deals have a best hold with these counts, by category, out of the common draws.

    The counts ride below the score, and so come out of the search for the best one with it.
    """
    if table in _last_holds:
        return _last_holds[table]
    draws, count = table.variant.common_draws, len(table.pays) + 1
    steady = steadiness(table)
    base, above = draws + 1, max(steady) * draws + 1
    packed = [
        (pay * above + steady[place]) * base**count + base**place
        for place, pay in enumerate((*table.pays, 0))
    ]
    deals, done, every = Counter[int](), 0, comb(len(table.variant.deck), 5)
    for holds in valued_shapes(table.variant, packed, max(packed) * draws):
        for weight, column in holds.best_by_suits():
            for score, times in holds.lanes.counted(column).items():
                deals[score] += weight * times
            done += weight * holds.shape.choices
            yield done / every
    _last_holds.clear()
    _last_holds[table] = {
        tuple(score // base**place % base for place in range(count)): weight
        for score, weight in deals.items()
    }
    return _last_holds[table]


def whole_deal(table: PayTable, lines: int) -> Steps[WholeOdds]:
    """What all the lines pay together.

    The lines that make the top hand are counted apart, which keeps the columns short.
    """
    if lines == 1:
        return in_whole_bets(one_line(table))
    top, second = sorted({*table.per_coin, Fraction(), Fraction(-1)}, reverse=True)[:2]
    if second * lines > _MOST_SECOND_PAY:
        raise Complaint(TOO_WIDE)
    holds = yield from stage(0, 0.1, best_holds(table))
    deals, by_tops = sum(holds.values()), [0] * (lines + 1)
    for done, (counts, weight) in enumerate(holds.items()):
        rest = Counter[Fraction]()
        for pay, count in zip((*table.per_coin, Fraction()), counts, strict=True):
            rest[pay] += count
        top_chance = rest.pop(top) / sum(counts)
        others = in_whole_bets({pay: count / rest.total() for pay, count in rest.items() if count})
        moves = [(WIDTH * pay, fixed(chance)) for pay, chance in others.items()]
        paid = CERTAIN * weight // deals
        for tops in range(lines, -1, -1):
            so_many = comb(lines, tops) * top_chance**tops * (1 - top_chance) ** (lines - tops)
            by_tops[tops] += rescaled(paid * fixed(so_many))
            paid = rescaled(sum(paid * chance << shift for shift, chance in moves))
        yield 0.1 + 0.9 * done / len(holds)
    odds = defaultdict[int, float](float)
    for tops, column in enumerate(by_tops):
        for start, share in in_whole_bets({tops * top: 1}).items():
            for total, chance in enumerate(chances_in(column), start):
                odds[total] += share * chance
    all_of_them = sum(odds.values())  # a hair under 1, since chances were rounded down
    return {pay: chance / all_of_them for pay, chance in odds.items() if chance}
