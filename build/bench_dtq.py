"""How often a player of limited memory beats the computer, and a handicap lets a child win."""

from itertools import groupby, pairwise
from random import Random

from dtq.match import HELPINGS, YOU, Handicap, Match
from dtq.opponent import Memory, Opponent
from dtq.stages import SERIES, STAGES, Stage

from report import Report

GAMES = 2000
PLAYER = Memory(attention=0.85, capacity=40)
CHILD = Memory(attention=0.35, capacity=24)


def player_wins(stage: Stage, chance: Random) -> bool:
    match, player = Match.dealt(stage, chance), Opponent()
    while match.in_play:
        while not match.turn_is_complete:
            is_yours = match.side == YOU
            cell = (
                player.choose(match.view(), chance) if is_yours else match.computer_choice(chance)
            )
            match.turn(cell, chance)
            player.see(cell, match.faces[cell], PLAYER, chance)
        if match.is_matched:
            player.forget(match.turned)
        match.end_turn(chance)
    return match.is_won


def win_rate(stage: Stage, games: int) -> float:
    chance = Random(stage.number)
    return sum(player_wins(stage, chance) for _ in range(games)) / games


def child_wins(stage: Stage, handicap: Handicap, seed: int) -> bool:
    chance = Random(seed)
    match = Match.dealt(stage, chance, handicap, starter=seed % 2)
    both = Opponent(), Opponent()
    while match.in_play:
        while not match.turn_is_complete:
            match.turn(cell := both[match.side].choose(match.view(), chance), chance)
            for player, memory in zip(both, (CHILD, PLAYER), strict=True):
                player.see(cell, match.faces[cell], memory, chance)
        for player in both if match.is_matched else ():
            player.forget(match.turned)
        match.end_turn(chance)
    return match.winner == 0


def measure_handicaps(report: Report) -> None:
    handicaps, rises = [Handicap(), *(Handicap(0, *help) for help in HELPINGS.values())], 0
    print(f"| Board | None | {' | '.join(HELPINGS)} |\n|---|---|---|---|---|")
    for stage in (Stage(2, 18, 1), Stage(2, 36, 1), Stage(3, 24, 1)):
        rates = [sum(child_wins(stage, it, n) for n in range(GAMES)) / GAMES for it in handicaps]
        rises += sum(less >= more for less, more in pairwise(rates))
        shown = " | ".join(f"{rate:.0%}" for rate in rates)
        print(f"| {SERIES[stage.clones]}, {stage.cells} cells | {shown} |", flush=True)
    report.at_most("Steps of handicap at which the child's win rate does not rise", rises, 0)


def measure(report: Report) -> None:
    rises = 0
    print("| Series | Cells | Level 1 | Level 2 | Level 3 | Level 4 |\n|---|---|---|---|---|---|")
    for (clones, cells), stages in groupby(STAGES, key=lambda stage: stage[:2]):
        rates = [win_rate(stage, GAMES) for stage in stages]
        rises += sum(easier <= harder for easier, harder in pairwise(rates))
        shown = [f"{rate:.1%}" for rate in rates] + [""] * (4 - len(rates))
        print(f"| {SERIES[clones]} | {cells} | {' | '.join(shown)} |", flush=True)
    report.at_most("Steps of difficulty at which the win rate does not fall", rises, 0)
    measure_handicaps(report)
