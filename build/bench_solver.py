"""PROKER's solver beside a brute force of one hand's 32 holds over treys."""

from collections.abc import Callable
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

import treys
from proker_timing import cold

from proker.poker.hands import FULL_PAY, kept
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES, JACKS
from proker.solver.one_hand import ranked, solve
from proker.solver.returns import expected_return
from shared.cards import DECK

from report import Report


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def brute_force() -> None:
    deck = [treys.Card.new(str(card)) for card in Random(1).sample(DECK, len(DECK))]
    evaluate, counts = treys.Evaluator().evaluate, [0] * 7463
    for hold in range(32):
        held = kept(deck[:5], hold)
        for drawn in combinations(deck[5:], 5 - len(held)):
            counts[evaluate(held, list(drawn))] += 1


def measure(report: Report) -> None:
    brute = median(seconds(brute_force) for _ in range(3))
    table = PayTable(JACKS)
    hands = [Random(seed).sample(DECK, 5) for seed in range(500)]
    holds = seconds(lambda: [ranked(solve(hand, table)) for hand in hands]) / len(hands)
    jacks = cold(9, "return")
    expected_return(table)
    others = [PayTable(JACKS, (royal, *FULL_PAY[1:])) for royal in range(801, 810)]
    again = median(seconds(expected_return, other) for other in others)
    print(f"Brute force of one hand over treys: {brute:.2f} s")
    report.at_least(f"All 32 holds, {holds * 1e6:.0f} µs: times faster", brute / holds, 10_000)
    report.at_least(f"The return, cold, {jacks * 1e3:.0f} ms: times faster", brute / jacks, 10)
    report.at_least(f"The return again, {again * 1e3:.0f} ms: times faster", brute / again, 40)
    for name in list(GAMES)[1:]:
        other = cold(5, "return", "--game", name)
        report.at_most(f"{name}, cold, {other * 1e3:.0f} ms: times jacks", other / jacks, 2.2)
