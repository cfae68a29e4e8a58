"""Small charts and small worlds, since the real ones take seconds to work out."""

from collections import Counter, defaultdict
from itertools import combinations, product

from proker.chart.chart import Chart
from proker.chart.patterns import patterns_of
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.solver.deals import all_deals
from proker.solver.tallies import KEYS


def chart_of(game, *lines):
    """A line is a list of patterns' names, or one name. The line that fits any hand is added."""
    variant = GAMES[game]
    numbers = {
        it.name.removeprefix("0|"): n for n, it in enumerate(patterns_of(PayTable(variant)).all)
    }
    named = [[line] if isinstance(line, str) else line for line in lines]
    return Chart(PayTable(variant), [*([numbers[it] for it in line] for line in named), [0]])


def hands_of(game, *spelt):
    return [parse_hand(it, GAMES[game]) for it in spelt]


def deal_only(monkeypatch, variant, spelt):
    """The solver's walk over every deal meets only these ranks, as "KT932 KK932", in all suits.

    It needs two or more of a shape. Returns a hand of each kind, with how many deals are so.
    """
    wanted = [Counter("23456789TJQKA*".index(it) + 2 for it in each) for each in spelt.split()]
    keys = {sum(KEYS[rank] for rank in it.elements()) for it in wanted}
    whole, chosen = all_deals(variant), defaultdict(list)
    for batch in whole.shapes:
        for choice, ranks in enumerate(zip(*batch.ranks, strict=True)):
            if sum(ranks) in keys:
                chosen[batch.wilds, *batch.twins].append((batch, choice))
    few = whole._replace(shapes=list(map(_as_one_batch, chosen.values())))
    monkeypatch.setattr("proker.solver.returns.all_deals", lambda _: few)
    return [kind for ranks in wanted for kind in _kinds(variant, ranks)]


def _as_one_batch(chosen):
    def column(field, key):
        return [getattr(batch, field)[key][choice] for batch, choice in chosen]

    shape = chosen[0][0]
    return shape._replace(
        choices=len(chosen),
        tallies={it: column("tallies", it) for it in shape.tallies},
        corrections={it: column("corrections", it) for it in shape.corrections},
        ranks=[column("ranks", place) for place in range(5)],
    )


def _kinds(variant, ranks):
    groups = (
        combinations([it for it in variant.deck if it.rank == rank], count)
        for rank, count in ranks.items()
    )
    hands, deals = {}, Counter()
    for parts in product(*groups):
        hand, suits = sum(parts, ()), [0] * 4
        for rank, suit in hand:
            suits[suit] |= (rank != variant.wild) << rank
        kind = tuple(sorted(suits))
        hands[kind] = hand
        deals[kind] += 1
    return [(hand, deals[kind]) for kind, hand in hands.items()]
