"""Fits computer liars by self-play. Needs the `fit` extra.

Thousands of hands are played at once. Most tables are all liars. At the rest one seat plays in a
simple way, drawn from a population in which the ways that have lately done well come more often.
Learning is by PPO, with a critic that sees every number and a bonus for staying unpredictable.

The same seed, rounds and libraries give the same weights on one kind of processor.
"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
import torch

from lpoker.practice import judgement

from liars_tables import ODDS_PLAYER, SIGNS, Array, Chance, Tables, random_ways

HANDS, POPULATION = 3072, 400
STEPS = judgement.STEPS
LIAR = 10 * STEPS  # the last of the choices, after each digit's counts
HIDDEN, MIXED = 24, 16
SIZES = {"two": [2], "many": [3, 4, 6, 5, 4, 6]}


def network(signs: int, hidden: int, mixed: int, outputs: int) -> Any:
    shapes = ((signs, hidden), (hidden, mixed), (2 * hidden, mixed), (mixed, outputs))
    return torch.nn.ModuleList(torch.nn.Linear(*shape) for shape in shapes)


def scores(layers: Any, signs: Any) -> Any:
    """As lpoker.practice.judgement has it."""
    each = layers[0](signs).relu()
    table = torch.cat([each.amax(1), (each * signs[:, :, 7:8]).sum(1)], 1)
    return layers[3]((layers[1](each) + layers[2](table)[:, None]).relu())


def log_chances(layers: Any, signs: Any) -> Any:
    out = scores(layers, signs)
    liar = (out[:, :, STEPS] * signs[:, :, 7]).sum(1) - 50 * (1 - signs[:, 0, 18])
    return torch.cat([out[:, :, :STEPS].flatten(1), liar[:, None]], 1).log_softmax(1)


def play(
    players: int, layers: Any, kinds: Array, ways: Array, chance: Chance, rival: Any = None
) -> tuple[Array, list[Any]]:
    """A seat's kind is 0 for the learner, 1 for its hand's simple way and 2 for the rival."""
    tables, steps, seat = Tables(players, len(kinds), chance), [], 0
    while len(live := np.flatnonzero(tables.passes < players - 1)):
        for kind in range(3):
            if not len(at := live[kinds[live, seat] == kind]):
                continue
            if kind == 1:
                tables.call(at, seat, *tables.simple_call(at, seat, ways[at]))
                continue
            signs, start = tables.view(at, seat)
            with torch.no_grad():
                logs = log_chances(rival if kind else layers, torch.from_numpy(signs)).numpy()
            if kind:
                logs = np.where(
                    logs < logs.max(1, keepdims=True) + np.log(judgement.RAREST), -99, logs
                )
            choice = (logs + chance.gumbel(size=logs.shape)).argmax(1)
            rank, rows = choice // STEPS % 10, np.arange(len(at))
            count = np.where(choice == LIAR, 0, start[rows, rank] + choice % STEPS)
            if not kind:
                totals, standing = tables.held[at].sum(1), tables.count[at, None]
                hidden = [totals >= start, totals > start, totals >= standing, (totals - start) / 4]
                hidden.append(np.delete(tables.held[at], seat, 1).max(1) / 3)
                seen = np.concatenate([signs, np.stack(hidden, 2, dtype=np.float32)], 2)
                steps.append((seen, choice, logs[rows, choice], at, np.full(len(at), seat)))
            tables.call(at, seat, np.where(count > 8 * players, 0, count), rank)
        seat = (seat + 1) % players
    gains = tables.gains()
    seen, choice, logs, hand, seats = map(np.concatenate, zip(*steps, strict=True))
    worth = (gains[hand, seats] / np.sqrt(players - 1)).astype(np.float32)
    return gains, [torch.from_numpy(part) for part in (seen, choice, logs, worth)]


def learn(layers: Any, critic: Any, optimiser: Any, batch: list[Any], surprise: float) -> None:
    for part in torch.randperm(len(batch[0])).split(3000):
        seen, choice, before, worth = (column[part] for column in batch)
        expected = scores(critic, seen).mean((1, 2))
        logs = log_chances(layers, seen[:, :, :SIGNS])
        ratio, edge = (
            (logs.gather(1, choice[:, None])[:, 0] - before).exp(),
            worth - expected.detach(),
        )
        gain = torch.minimum(ratio * edge, ratio.clamp(0.8, 1.2) * edge).mean()
        entropy = -(logs.exp() * logs).sum(1).mean()
        optimiser.zero_grad()
        (((expected - worth) ** 2).mean() - gain - surprise * entropy).backward()
        optimiser.step()


def fit(sizes: list[int], rounds: int, chance: Chance, rival: Any = None) -> Any:
    layers, critic = network(SIGNS, HIDDEN, MIXED, STEPS + 1), network(SIGNS + 5, 32, 24, 1)
    optimiser = torch.optim.Adam([*layers.parameters(), *critic.parameters()])
    population = {n: (random_ways(POPULATION, n, chance), np.zeros(POPULATION)) for n in sizes}
    results: dict[int, list[float]] = {n: [] for n in sizes}
    for step in range(rounds):
        n, done = sizes[step % len(sizes)], step / rounds
        (ways, form), hands = population[n], np.arange(HANDS)
        weights = np.exp(np.clip(8 * form / np.sqrt(n - 1), -4, 4))
        picked = chance.choice(POPULATION, HANDS, p=weights / weights.sum())
        seat, table = chance.integers(n, size=HANDS), chance.choice(3, HANDS, p=[0.5, 0.38, 0.12])
        is_it = np.arange(n) == seat[:, None]
        kinds = np.where(table[:, None] == 1, is_it, ~is_it & (table[:, None] == 2)).astype(int)
        playing = np.where(table[:, None] == 2, ODDS_PLAYER, ways[picked])
        gains, batch = play(n, layers, 2 * ~is_it if rival else kinds, playing, chance, rival)
        won = gains[hands, seat]
        np.add.at(form, picked[table == 1], 0.004 * (won - form[picked])[table == 1])
        results[n].append(won.mean() if rival else won[table == 2].mean() / (n - 1))
        if not rival and chance.random() < 0.3:  # the worst way makes room for a new one
            worst, parent = form.argmin(), picked[0]
            ways[worst] = np.where(
                chance.random(8) < 0.3, random_ways(1, n, chance)[0], ways[parent]
            )
            form[worst] = form[parent]
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - done) + 5e-5
        learn(
            layers,
            critic,
            optimiser,
            batch,
            (0.02 if rival else 0.05) * (1 - done) + 0.008 * (not rival),
        )
        if step % 400 == 399:
            news = (
                f"{n}: {np.mean(results[n][-40:]):+.3f} {population[n][1].max():+.2f}"
                for n in results
            )
            print(f"{done:.0%}", *news, flush=True)
    print({n: round(float(np.mean(results[n][-40:])), 3) for n in results})
    return layers


def shipped(name: str) -> Any:
    layers = network(SIGNS, HIDDEN, MIXED, STEPS + 1)
    for layer, rows in zip(layers, judgement.table(name), strict=True):
        layer.weight.data, layer.bias.data = torch.tensor(rows)[:, :-1], torch.tensor(rows)[:, -1]
    return layers


def in_hundredths(layers: Any) -> str:
    blocks = (torch.cat([layer.weight, layer.bias[:, None]], 1).tolist() for layer in layers)
    lines = ([" ".join(str(round(100 * it)) for it in row) for row in rows] for rows in blocks)
    return "\n\n".join(map("\n".join, lines)) + "\n"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=SIZES, help="for two players, or for three and more")
    aim = parser.add_mutually_exclusive_group(required=True)
    aim.add_argument("--out", type=Path, help="where to write the weights")
    aim.add_argument("--attack", action="store_true", help="learn to beat the shipped liars")
    parser.add_argument("--rounds", type=int, default=6000, help=f"of {HANDS:,} hands each")
    parser.add_argument("--seed", type=int, default=1988)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.use_deterministic_algorithms(True)
    torch.manual_seed(options.seed)
    rival = shipped(options.table) if options.attack else None
    layers = fit(SIZES[options.table], options.rounds, np.random.default_rng(options.seed), rival)
    if options.out:
        options.out.write_text(in_hundredths(layers), "ascii", newline="\n")


if __name__ == "__main__":
    main()
