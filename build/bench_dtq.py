"""How often one player, of fixed and limited memory, beats the computer at each stage."""

from itertools import groupby, pairwise
from random import Random

from dtq.match import YOU, Match
from dtq.opponent import Memory, Opponent
from dtq.stages import SERIES, STAGES, Stage

from report import Report

GAMES = 2000
PLAYER = Memory(attention=0.85, capacity=40)


def player_wins(stage: Stage, chance: Random) -> bool:
    match, player = Match(stage, chance), Opponent(PLAYER, chance)
    while match.in_play:
        while not match.turn_is_complete:
            cell = player.choose(match.view()) if match.side == YOU else match.computer_choice()
            match.turn(cell)
            player.see(cell, match.faces[cell])
        if match.is_matched:
            player.forget(match.turned)
        match.end_turn()
    return match.is_won


def win_rate(stage: Stage, games: int) -> float:
    chance = Random(stage.number)
    return sum(player_wins(stage, chance) for _ in range(games)) / games


def measure(report: Report) -> None:
    rises = 0
    print("| Series | Cells | Level 1 | Level 2 | Level 3 | Level 4 |\n|---|---|---|---|---|---|")
    for (clones, cells), stages in groupby(STAGES, key=lambda stage: stage[:2]):
        rates = [win_rate(stage, GAMES) for stage in stages]
        rises += sum(easier <= harder for easier, harder in pairwise(rates))
        shown = [f"{rate:.1%}" for rate in rates] + [""] * (4 - len(rates))
        print(f"| {SERIES[clones]} | {cells} | {' | '.join(shown)} |", flush=True)
    report.at_most("Steps of difficulty at which the win rate does not fall", rises, 0)
