"""The games on a casino's floor, each in the words of a glass, with its tables by name.

A ? stands for a pay that differs from table to table. A table's numbers fill them in order, and
those outside brackets are its name. The usual table comes first.
"""

from typing import NamedTuple


class Listing(NamedTuple):
    title: str
    wild: str
    hands: str  # in order of precedence, which is also the order of --pays
    tables: str
    subtitle: str = ""


def _plain(title: str, top: str, tables: str, low: str = "4 3 1", pair: str = "J-A") -> Listing:
    """`top` lies between royal and full house. `low` pays the straight, three and two pair."""
    straight, three, two_pair = low.split()
    hands = (
        f"royal flush 800, {top}, full house ?, flush ?, straight {straight}, "
        f"three of a kind {three}, two pair {two_pair}, pair {pair} 1"
    )
    return Listing(title, "", hands, tables)


def _bonus(straight_flush: int, aces: int, low: int, others: int) -> str:
    return f"straight flush {straight_flush}, four A {aces}, four 2-4 {low}, four 5-K {others}"


def _deuces(title: str, top: str, low: str, tables: str) -> Listing:
    four, full_house, flush, straight = low.split()
    hands = (
        f"royal flush 800, {top}, straight flush ?, four of a kind {four}, "
        f"full house {full_house}, flush {flush}, straight {straight}, three of a kind 1"
    )
    return Listing(title, "deuces", hands, tables)


_ANY_FOUR = "straight flush 50, four of a kind 25"
_KICKERS = (
    "straight flush 50, four A with 2-4 {}, four 2-4 with A-4 {}, four A 160, four 2-4 80, "
    "four 5-K 50"
)
_DEUCES = "four deuces 200, wild royal ?, five of a kind ?"
_FOUR_DEUCES = "four deuces with A 400, four deuces 200"
_DEUCES_TABLES = (
    "25/15/9/5/3/2 25/15/11/4/4/3 25/16/10/4/4/3 25/15/9/4/4/3 20/12/10/4/4/3 20/12/9/4/4/3 "
    "25/16/13/4/3/2 20/10/8/4/4/3 25/15/10/4/3/2"
)
_JOKER = (
    "royal flush 800, five of a kind 200, wild royal 100, straight flush 50, four of a kind ?, "
    "full house ?, flush ?, straight 3, three of a kind 2, two pair 1, pair {} 1"
)

FLOOR = {
    "jacks": _plain("Jacks or Better", _ANY_FOUR, "9/6 9/5 8/6 8/5 7/5 6/5", "4 3 2"),
    "tens": _plain("Tens or Better", _ANY_FOUR, "6/5", "4 3 2", pair="10-A"),
    "bonus": _plain("Bonus Poker", _bonus(50, 80, 40, 25), "8/5 7/5 6/5", "4 3 2"),
    "bonus-deluxe": _plain(
        "Bonus Poker Deluxe", "straight flush 50, four of a kind 80", "9/6 8/6 8/5 7/5 6/5"
    ),
    "double-bonus": _plain(
        "Double Bonus",
        _bonus(50, 160, 80, 50),
        "10/7[/5] 9/7[/5] 9/6/5 9/6/4 9/5[/4] 8/5[/4]",
        "? 3 1",
    ),
    "double-double-bonus": _plain(
        "Double Double Bonus", _KICKERS.format(400, 160), "9/6 10/6 9/5 8/5 7/5 6/5"
    ),
    "triple-double-bonus": _plain(
        "Triple Double Bonus", _KICKERS.format(800, 400), "9/7 9/6 9/5 8/5 7/5", "4 2 1"
    ),
    "deuces": _deuces("Deuces Wild", _DEUCES, "? ? ? 2", _DEUCES_TABLES),
    "deuces-nsu": _deuces("Deuces Wild NSU", _DEUCES, "? ? ? 2", "25/16/10/4/4/3"),
    "bonus-deuces": _deuces(
        "Bonus Deuces Wild",
        f"{_FOUR_DEUCES}, wild royal 25, five A 80, five 3-5 40, five 6-K 20",
        "? ? ? 1",
        "9/4/4/3 13/4/3/3 10/4/3/3 12/4/3/2 10/4/3/2",
    ),
    "joker-kings": Listing(
        "Joker Poker", "joker", _JOKER.format("K-A"), "20/7/5 15/7/5", "Kings or Better"
    ),
    "aces-and-faces": _plain(
        "Aces and Faces",
        "straight flush 50, four A 80, four J-K 40, four 2-10 25",
        "8/5 7/5",
        "4 3 2",
    ),
    "super-double-bonus": _plain(
        "Super Double Bonus",
        "straight flush 80, four A 160, four J-K 120, four 2-4 80, four 5-10 50",
        "9/5 8/5 7/5 6/5",
    ),
    "super-double-double-bonus": _plain(
        "Super Double Double Bonus",
        "straight flush 50, four A with 2-4 400, four A with J-K 320, four 2-4 with A-4 160, "
        "four J-K with J-A 160, four A 160, four 2-4 80, four 5-K 50",
        "8/5 7/5 6/5",
    ),
    "super-aces": _plain("Super Aces", _bonus(60, 400, 80, 50), "8/5 7/5 6/5"),
    "white-hot-aces": _plain("White Hot Aces", _bonus(80, 240, 120, 50), "9/5 8/5 7/5 6/5"),
    "royal-aces": _plain("Royal Aces Bonus", _bonus(100, 800, 80, 50), "9/6 10/5 9/5", pair="A"),
    "triple-bonus": _plain("Triple Bonus", _bonus(50, 240, 120, 75), "11/7 10/7 9/7", pair="K-A"),
    "triple-bonus-plus": _plain("Triple Bonus Plus", _bonus(100, 240, 120, 50), "9/5 8/5 7/5"),
    "all-american": _plain(
        "All American", "straight flush 200, four of a kind ?", "40[/8/8] 35[/8/8]", "8 3 1"
    ),
    "loose-deuces": _deuces(
        "Loose Deuces", "four deuces 500, wild royal 25, five of a kind ?", "4 3 2 2", "15/8"
    ),
    "double-bonus-deuces": _deuces(
        "Double Bonus Deuces Wild",
        f"{_FOUR_DEUCES}, five A 160, five 3-5 50, five 6-K 20, wild royal ?",
        "4 3 2 1",
        "25/12 25/9 20/9",
    ),
    "super-bonus-deuces": _deuces(
        "Super Bonus Deuces Wild",
        f"{_FOUR_DEUCES}, five of a kind with one deuce 160, wild royal ?, five of a kind ?",
        "4 3 2 2",
        "25/10/8 20/10/8",
    ),
    "joker-aces": Listing("Joker Poker, Aces or Better", "joker", _JOKER.format("A"), "20/8/6"),
    "joker-two-pair": Listing(
        "Joker Poker, Two Pair",
        "joker",
        "royal flush ?, five of a kind ?, wild royal ?, straight flush ?, four of a kind ?, "
        "full house ?, flush ?, straight ?, three of a kind 2, two pair 1",
        "[1000/100/50/50/]20/10/6[/5] [100/800/100/100/]16/8/5[/4]",
    ),
}
