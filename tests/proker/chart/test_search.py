"""The search, on made-up patterns that are single letters. Capitals may share a line.

A group of deals is written as what each pattern that fits would lose there: "a0 b2 -9". The dash is
the last line, which fits anything.
"""

from functools import cache

import pytest

from proker.chart.patterns import Pattern
from proker.chart.search import Search
from proker.chart.survey import Group
from proker.words.phrase import Phrase
from proker.work import finish

BET = 4 * 10**9 // 3  # a line must save 400 of these
NO_FAMILY, FAMILY = None, Phrase("", "")


def offers_in(groups):
    return [{it[0]: float(it[1:]) for it in group.split()} for group in groups.split(",")]


def searching(groups, most_lines=70, worth=(), **odd):
    """Losses are in hundreds of lines' prices. `odd` changes a letter's pattern."""
    offers = offers_in(groups)
    letters = sorted({letter for it in offers for letter in it})
    patterns = [
        Pattern(0, FAMILY if it.isupper() else NO_FAMILY, Phrase(it, it), (0, 2), bool)._replace(
            **odd.get(it, {})
        )
        for it in letters
    ]
    surveyed = []
    for each, best in zip(offers, worth or [100] * len(offers), strict=True):
        surveyed.append(group := Group(tuple(map(letters.index, each)), None))
        group.deals, group.worth = 1, best * 40_000
        group.losses = [round(loss * 40_000) for loss in each.values()]
    lines = yield from Search(patterns, BET).run(surveyed, most_lines)
    return " ".join("".join(letters[it] for it in line) for line in lines)


def chart(*problem, **more):
    return finish(searching(*problem, **more))


def said(words, **more):
    return {"words": Phrase(words, words), **more}


def test_each_pattern_comes_before_those_that_it_beats():
    assert chart("c0 b1 -9, b0 a1 -9, a0 -9, -0") == "c b a -"


def test_a_pattern_that_does_harm_or_changes_nothing_is_left_out():
    assert chart("a0 b0 -3, a0 -1, c0 -1, c2 -0") == "a -"


def test_a_line_must_save_its_price_and_that_of_its_words():
    assert chart("a0 -0.013, b0 -0.011") == "a -"
    assert chart("a0 -0.013", a=said("twenty letters in it")) == "-"
    assert chart("A0 -1, B0 -0.003, C0 -0.001").strip(" -") in ("AB", "BA")


def test_of_two_ways_to_say_one_thing_the_briefer_is_taken():
    assert chart("a0 b0 -9", a=said("longer")) == "b -"
    assert chart("a0 b0 -9", b={"detail": Phrase(" with more", "")}) == "a -"
    longer = {it: said(f"{it} at length") for it in "abcdefgi"}
    assert chart("a0 b0 c0 d0 e0 f0 g0 h0 i0 -9", **longer) == "h -"


@pytest.mark.parametrize(
    ("groups", "worth", "lines"),
    [
        ("a0 -1, b0 -1, c0 -1, d0 -1", (3, 9, 2, 5), "b d a c -"),
        ("A0 -1, B0 -1, C0 -1, D0 -1", (3, 9, 2, 5), "BDAC -"),
        ("A0 -1, b0 -1, C0 -1, d0 -1", (8, 9, 7, 5), "b AC d -"),
        ("a0 -1, b1 -4, b0 -1", (5, 5, 5), "a b -"),
    ],
)
def test_where_the_order_costs_nothing_the_better_hold_comes_first(groups, worth, lines):
    assert chart(groups, worth=worth) == lines


def test_sections_come_by_their_wild_cards_and_share_no_line():
    wilds = {"A": {"wilds": 0}, "B": {"wilds": 1}, "C": {"wilds": 2}}
    assert chart("A0 -1, B0 -1, C0 -1", worth=(9, 5, 3), **wilds) == "C B A -"


SUITED = {"family": Phrase("suited: ", "")}


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [
        ({}, {"size": (0, 3)}, "AB -"),
        (SUITED, SUITED, "AB -"),
        (SUITED, SUITED | {"size": (0, 3)}, "A B -"),
        (SUITED, {}, "A B -"),
        (said("a" * 38), said("b" * 38), "AB -"),
        (said("a" * 38), said("b" * 39), "A B -"),
    ],
)
def test_a_line_has_one_family_of_one_size_and_at_most_80_letters(first, second, lines):
    assert chart("A0 B1 -9, B0 -9", A=first, B=second) == lines


@pytest.mark.parametrize(
    ("most", "lines"), [(5, "a b c d -"), (4, "a b d -"), (3, "b d -"), (2, "b -"), (1, "-")]
)
def test_a_shorter_chart_gives_up_the_lines_that_save_least(most, lines):
    assert chart("a0 -2, b0 -7, c0 -1, d0 -5", most, worth=(40, 30, 20, 10)) == lines


def test_the_bar_never_goes_back_or_past_its_end():
    shares = list(searching("A0 b1 -9, b0 C1 -9, C0 -9, d0 -1, E0 -3", 3))
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


def figures(groups, lines):
    """The loss, and how many lines and patterns there are."""
    order = lines.replace(" ", "")
    loss = sum(it[min({*it} & {*order}, key=order.index)] for it in offers_in(groups))
    return loss, len(lines.split()), len(order)


def best_figures(groups, most_lines):
    """By trying every chart."""
    offers = offers_in(groups)

    @cache
    def best(listed, may_share, spare_lines):
        left = [it for it in offers if listed.isdisjoint(it)]
        found = [(sum(it["-"] for it in left), 1, 1)]
        for letter in {letter for it in left for letter in it} - {"-"}:
            if (new := not (may_share and letter.isupper())) <= spare_lines:
                loss, lines, names = best(listed | {letter}, letter.isupper(), spare_lines - new)
                found.append((loss + sum(it.get(letter, 0) for it in left), lines + new, names + 1))
        return min(found)

    return best(frozenset(), False, most_lines - 1)


# A local search is not sure to find the best chart. Each of these needs some move of ours to do so.
TRAPS = [
    ("d0 -9, c0 -9, c0 d9 -0", 4),
    ("d0 -9, c0 d7 -4, c0 d9 -0", 4),
    ("D0 -9, A0 D0 -9", 70),
    ("d0 e4 -9, d6 -0, e0 -0", 2),
    ("d6 -0, a0 b0 -3, a2 e0 -0, a1 b2 d0 -9", 2),
    ("d0 e4 -9, d6 -0, a0 b0 -3, e0 -0, a1 b2 d0 -9", 2),
    ("B0 F0 -9, B0 G0 -9", 3),
    ("D0 -9, B0 F0 -9, B0 G0 -9", 3),
    ("E0 b2 -0, b0 -9, D0 E8 -9", 70),
    ("F1 b0 -9, F0 b1 -9, F0 c0 -9", 70),
    ("c0 d0 -9, b0 -7, b8 c2 -0", 70),
    ("D0 E0 -9, a0 -3, C0 E2 -0, E8 a7 -0, D1 -0", 3),
    ("A0 c0 g1 -0, A0 -5, A2 -0, g0 -9", 4),
    ("F1 -0, A0 B1 F0 -0, C0 -9, B0 C1 F2 -9", 2),
    ("a0 -3, d0 -9, a8 b0 c2 -0, b1 -0, a0 b0 d7 -5, c2 d0 -9, a0 b7 -1, c0 d0 -0", 70),
    ("a0 -3, d0 -9, a8 b0 e0 -0, b1 -0, a0 b0 d7 -5, d0 e0 -9, a0 b7 e2 -1, d0 e5 -0", 70),
    ("D2 g1 -0, g0 -3, A0 g2 -0, D0 -9", 3),
    ("f0 -9, B0 -3, B0 f1 -9, B2 f0 -9, E0 f4 -4, E0 -9", 2),
    ("d0 -5, c0 b7 -3, b0 a0 -5, d0 a4 c0 -5, e0 c9 -3", 3),
    ("e0 a9 b9 -9, e0 -5, b0 c9 d9 -5, d0 a1 -3, a0 c0 -9, b0 -3", 3),
]


@pytest.mark.parametrize(("groups", "most_lines"), TRAPS)
def test_no_other_chart_loses_less_or_is_as_good_and_shorter(groups, most_lines):
    assert figures(groups, chart(groups, most_lines)) == best_figures(groups, most_lines)


@pytest.mark.parametrize(
    "groups",
    [
        "c0 -9, b9 d0 g0 -5, a3 e0 g0 -9, a0 -9, a1 c0 g0 -1, b0 d0 -8, e0 -1",
        "a1 b0 f0 -9, e8 f0 -9, d0 -9, g0 -9, a8 c0 g0 -0, c0 e1 -0, c0 d2 g1 -3, b2 e0 g9 -6",
    ],
)
def test_nor_when_a_long_chart_is_cut_down(groups):
    longer = groups + ", w0 -99, x0 -99, y0 -99, z0 -99"  # four lines that any chart must have
    assert figures(longer, chart(longer, 4 + 4))[0] == best_figures(groups, 4)[0]
