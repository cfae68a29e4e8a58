import re
from itertools import combinations_with_replacement

import pytest

from proker.chart.patterns import Held, line_words, patterns_of
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from tests.proker.chart.made_up import chart_of, hands_of
from tests.proker.chart.reader import Reader
from tests.scenes.proker.ready_chart import every_game_charted

KICKERS, JOKER = "double-double-bonus", "joker-kings"


def held(game, name, cards):
    """What a chart with that one line holds."""
    [hand] = hands_of(game, cards)
    row, mask = chart_of(game, name).play(hand)
    return " ".join(str(it) for n, it in enumerate(hand) if mask >> n & 1) if row == 0 else None


@pytest.mark.parametrize(
    ("game", "name", "fitting", "others"),
    [
        ("jacks", "three to a royal flush with no 10", "Ks Qs Js|2d 3d", ["Ks Qs Ts 2d 3d"]),
        (
            "jacks",
            "three to a straight flush with at most 1 gap",
            "As 2s 4s|9d Kh",
            ["As 3s 5s 9d Kh"],
        ),
        (
            "jacks",
            "three to a straight flush with no ace and nothing below 3",
            "3s 4s 5s|9d Kh",
            ["2s 4s 5s 9d Kh", "As Ks Qs 2d 7h"],
        ),
        (
            "jacks",
            "three to a straight flush with no ace and nothing below 3",
            "Ks Qs 9s|2d 7h",
            [],
        ),
        (
            "jacks",
            "four to an open-ended straight flush",
            "5s 6s 7s 8s|Kd",
            ["5s 6s 7s 9s Kd", "5s 6s 7s 8h Kd"],
        ),
        ("jacks", "two pair", "9s 9h 4d 4c|Kd", ["9s 9h 9d 9c Kd"]),
        ("jacks", "four of a kind", "9s 9h 9d 9c|Kd", ["9s 9h 9d Kc Kd"]),
        (
            KICKERS,
            "three aces plus a kicker (2 to 4)",
            "As Ah Ad 4c|9d",
            ["As Ah Ad 5c 9d", "As Ah 3d 4c 9d", "2s 2h 3d 4c 9d"],
        ),
        (
            "deuces",
            "0|four to an open-ended straight with nothing below 4",
            "4s 5h 6d 7c|Kd",
            ["3s 4h 5d 6c Kd"],
        ),
        ("deuces", "1|three to a natural royal: discard the deuce", "Ks Qs Js|2d 7h", []),
        ("deuces", "1|the deuce plus suited: A-10", "As Ts 2d|7h 4c", ["As Th 2d 7h 4c"]),
    ],
)
def test_a_pattern_fits_up_to_the_edge_of_its_words(game, name, fitting, others):
    name = name.removeprefix("0|")
    assert held(game, name, fitting.replace("|", " ")) == fitting.split("|")[0]
    assert [held(game, name, it) for it in others] == [None] * len(others)


def test_of_the_same_ranks_in_two_suits_the_better_are_held():
    for cards in ("As Ah 9s 5s 3s", "Ah As 9s 5s 3s"):
        assert held("jacks", "one card: A", cards) == "Ah"


HIGH_CARDS = ["at least 1 high card", "at least 2 high cards", "at least 3 high cards"]


@pytest.mark.parametrize(
    ("game", "wilds", "form", "blanks"),
    [
        ("jacks", 0, "three of a kind(.*)", [""]),
        (
            KICKERS,
            0,
            r"three (aces|of a kind|of a kind \(2 to 4\))",
            ["of a kind", "aces", "of a kind (2 to 4)"],
        ),
        (KICKERS, 0, r"one pair \((.*)\)", ["2 to 4"]),
        (KICKERS, 0, r"one card \((.*)\)", ["2 to 4"]),
        ("jacks", 0, "four to a flush with (.*)", [*HIGH_CARDS, "4 high cards"]),
        ("jacks", 0, "two to a flush with (.*)", [HIGH_CARDS[0], "2 high cards"]),
        (JOKER, 0, "four to a flush with (.*)", HIGH_CARDS[:2]),
        ("jacks", 0, "four to a straight flush with (.*gap.*)", []),
        (
            "jacks",
            0,
            "(.*) high cards? and no ace",
            ["three to a straight flush with at most 1 gap and at least 1"],
        ),
        ("jacks", 0, "four to an inside straight with (.*below.*)", ["no ace and nothing below 3"]),
        (
            "deuces",
            0,
            "four to an inside straight with (.*below.*)",
            [*(f"no ace and nothing below {it}" for it in "456"), "nothing below 4"],
        ),
        ("deuces", 0, "(.*(?:unsuited|high).*)", []),
        ("jacks", 0, "suited: (.*-.*-.*-.*)", []),
        ("deuces", 1, "(.*) to a straight with at most 1 gap", ["four"]),
        ("deuces", 1, "(.*) of a kind", ["five", "four", "three"]),
        ("deuces", 2, "(.*) of a kind", ["five", "four"]),
        ("deuces", 1, "(.*) to a natural royal: discard the deuce", ["four", "three"]),
        ("deuces", 2, "(.*) to a natural royal: discard the deuces", ["three"]),
        ("deuces", 4, "(.* card.*)", []),
    ],
)
def test_each_game_has_the_words_that_its_pays_and_wild_cards_call_for(game, wilds, form, blanks):
    names = (it.name for it in patterns_of(PayTable(GAMES[game])).all)
    assert [it[1] for name in names if (it := re.fullmatch(rf"{wilds}\|{form}", name))] == blanks


@pytest.mark.slow
@pytest.mark.parametrize("game", [KICKERS, "bonus-deuces", JOKER])
def test_every_pattern_fits_just_the_holds_that_a_reader_takes_it_to_mean(command, game):
    every_game_charted()
    variant, reader = GAMES[game], Reader(command("proker", "chart", "--game", game)[1])
    reader.legend += "Suited: Kicker: Open-ended: Inside: Gaps: With ...:"
    naturals = [it for it in range(14, 1, -1) if it != variant.wild]
    for pattern in patterns_of(PayTable(variant)).all[1:]:
        [means] = reader.choices(line_words([pattern]).english.lower())
        wilds, size = pattern.size
        for ranks in combinations_with_replacement(naturals, size):
            for suited in {size == 1, len({*ranks}) == size} if ranks.count(ranks[0]) < 5 else ():
                expected = means(wilds, ranks, suited)
                assert bool(pattern.fits(Held(wilds, ranks, suited))) == expected, (pattern, ranks)
