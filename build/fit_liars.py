"""Fits the computer liars by self-play, and writes their table. Needs PyTorch and NumPy.

    fit_liars.py two|many [MINUTES]     the table for two players, or for three and more
    fit_liars.py two|many MINUTES --attack     learn to beat that table, and say by how much

Thousands of hands are played at once. Most tables are all liars. At the rest one seat plays in a
simple way, drawn from a population in which the ways that have lately done well come more often.
Learning is by PPO, with a critic that sees every number and a bonus for staying unpredictable.
"""

import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from lpoker.bidding import chance_of_at_least  # noqa: E402
from lpoker.practice import judgement  # noqa: E402

Array = Any
HANDS, POPULATION = 3072, 400
STEPS, SIGNS = judgement.STEPS, 28
LIAR = 10 * STEPS  # the last of the choices, after each digit's counts
HIDDEN, MIXED = 24, 16
MOST = 64
# By the number of players, and then by how many are needed from the others, from -MOST.
TAIL = np.array(
    [
        [float(chance_of_at_least(k, 8 * max(0, n - 1))) for k in range(-MOST, MOST)]
        for n in range(7)
    ],
    np.float32,
)
RANKS = np.arange(10)
chance = np.random.default_rng(1988)


class Tables:
    """Many hands in step. Digits are numbered by rank, and seats from the leader."""

    def __init__(self, players: int, hands: int) -> None:
        self.n = players
        self.held = chance.multinomial(8, [0.1] * 10, (hands, players))
        self.count, self.rank, self.bidder, self.passes, self.jump, self.bids = np.zeros(
            (6, hands), int
        )
        self.said = np.zeros((hands, players, 10), int)
        self.first, self.latest = np.full((2, hands, players), -1)
        self.declined = np.zeros((hands, players, 10), int)

    def lowest(self, at: Array) -> Array:
        return np.maximum(1, self.count[at, None] + (self.rank[at, None] >= RANKS))

    def odds(self, needed: Array) -> Array:
        return TAIL[self.n][np.clip(needed, -MOST, MOST - 1) + MOST]

    def view(self, at: Array, seat: int) -> tuple[Array, Array]:
        """As lpoker.practice.judgement.signs has it, with each digit's first count."""
        n, others = self.n, [other for other in range(self.n) if other != seat]
        held, said, has_bid = (
            self.held[at, seat],
            self.said[at][:, others],
            self.count[at, None] > 0,
        )
        start = np.maximum(self.lowest(at), judgement.least_count(n))
        is_standing = (self.rank[at, None] == RANKS) & has_bid
        backers = (said > 0).sum(1)

        def of_standing(values: Array) -> Array:
            return (values * is_standing).sum(1, keepdims=True)

        needed, short = start - held, self.count[at, None] - of_standing(held)
        bidder_first = self.first[at, self.bidder[at]][:, None]
        columns = [
            *(held / 3, held == 0, held >= 2, held >= 3),
            *(self.odds(needed), self.odds(needed + 1), self.odds(needed - backers)),
            *(is_standing, RANKS / 9, start == self.count[at, None]),
            *(backers / 2, np.minimum(said.sum(1), 4) / 3, self.said[at, seat] > 0),
            (self.first[at][:, others, None] == RANKS).sum(1) / 2,
            (self.latest[at][:, others, None] == RANKS).sum(1) / 2,
            (self.declined[at][:, others] > 0).sum(1) / (n - 1),
            *((bidder_first == RANKS) & has_bid, self.latest[at, seat, None] == RANKS),
            *(
                has_bid,
                self.odds(short) * has_bid,
                self.odds(short - of_standing(backers)) * has_bid,
            ),
            self.odds(self.count[at, None] - 2),
            *(self.passes[at, None] / (n - 1), self.passes[at, None] == n - 2),
            *(np.minimum(self.bids[at, None], 8) / 6, np.minimum(self.jump[at, None], 3) / 2),
            *((self.first[at][:, others] < 0).sum(1, keepdims=True) / (n - 1), np.array(3 / n)),
        ]
        signs = np.empty((len(at), 10, SIGNS), np.float32)
        for number, column in enumerate(columns):
            signs[:, :, number] = column
        return signs, start

    def simple_call(self, at: Array, seat: int, ways: Array) -> tuple[Array, Array]:
        """A count and a rank, with a count of 0 for liar. `ways` has a row for each hand."""
        nerve, trust, bluff, leap, need, whim, loyalty, lead = (ways[:, [k]] for k in range(8))
        others = [other for other in range(self.n) if other != seat]
        held, rows, lowest = self.held[at, seat], np.arange(len(at)), self.lowest(at)
        backers = (self.said[at][:, others] > 0).sum(1)
        needed = lowest - held - trust * backers

        def odds(needed: Array) -> Array:
            whole, part = np.floor(needed).astype(int), needed % 1
            return self.odds(whole) * (1 - part) + self.odds(whole + 1) * part

        luck, is_new = chance.random((3, len(at), 1)), self.first[at, seat, None] < 0
        liking = (
            odds(needed)
            + loyalty * (self.rank[at, None] == RANKS)
            + 1e-4 * chance.random(held.shape)
        )
        rank = np.where(
            (luck[0] < bluff) & is_new, -held + chance.random(held.shape), liking
        ).argmax(1)
        rank = np.where(luck[1, :, 0] < whim[:, 0], chance.integers(10, size=len(at)), rank)
        best, count = needed[rows, rank][:, None], lowest[rows, rank]
        count += (odds(best + np.arange(1, 9)) > leap).sum(1)
        standing = self.count[at] - (held + trust * backers)[rows, self.rank[at]]
        bids = ((odds(best) > nerve) & (odds(standing[:, None]) >= need)) | (luck[2] < whim)
        bids |= (luck[0] < bluff) & is_new & (odds(best) > nerve - 0.3)
        count = np.where(
            self.count[at] == 0, np.maximum(count, lead[:, 0].astype(int)), count * bids[:, 0]
        )
        return np.where(count > 8 * self.n, 0, count), rank

    def call(self, at: Array, seat: int, count: Array, rank: Array) -> None:
        passing, bidding, rank, count = (
            at[count == 0],
            at[count > 0],
            rank[count > 0],
            count[count > 0],
        )
        self.passes[passing] += 1
        self.declined[passing, seat, self.rank[passing]] += 1
        self.jump[bidding] = count - self.lowest(bidding)[np.arange(len(bidding)), rank]
        self.count[bidding], self.rank[bidding], self.bidder[bidding] = count, rank, seat
        self.passes[bidding] = 0
        self.bids[bidding] += 1
        self.said[bidding, seat, rank] += 1
        self.first[bidding, seat] = np.where(
            self.first[bidding, seat] < 0, rank, self.first[bidding, seat]
        )
        self.latest[bidding, seat] = rank

    def gains(self) -> Array:
        made = self.held.sum(1)[np.arange(len(self.count)), self.rank] >= self.count
        shares = np.where(np.arange(self.n) == self.bidder[:, None], self.n - 1, -1)
        return shares * np.where(made, 1, -1)[:, None]


def random_ways(count: int, players: int) -> Array:
    def sometimes(share: float, lowest: float, highest: float, usual: float) -> Array:
        return np.where(chance.random(count) < share, chance.uniform(lowest, highest, count), usual)

    columns = (
        *(sometimes(0.93, 0.05, 0.9, 2), sometimes(0.7, -0.7, 1.8, 0), sometimes(0.5, 0.3, 1.3, 0)),
        *(sometimes(0.4, 0.2, 0.9, 2), sometimes(0.4, 0.1, 0.8, 0), sometimes(0.2, 0, 0.3, 0)),
        *(sometimes(0.3, -0.3, 0.5, 0), sometimes(0.3, 1, players + 4, 1)),
    )
    return np.stack(columns, 1)


ODDS_PLAYER = np.array([0.5, 0, 0, 2, 0, 0, 0, 1])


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
    players: int, layers: Any, kinds: Array, ways: Array, rival: Any = None
) -> tuple[Array, list[Any]]:
    """A seat's kind is 0 for the learner, 1 for its hand's simple way and 2 for the rival."""
    tables, steps, seat = Tables(players, len(kinds)), [], 0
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


def fit(sizes: list[int], minutes: float, rival: Any = None) -> Any:
    layers, critic = network(SIGNS, HIDDEN, MIXED, STEPS + 1), network(SIGNS + 5, 32, 24, 1)
    optimiser = torch.optim.Adam([*layers.parameters(), *critic.parameters()])
    population = {n: (random_ways(POPULATION, n), np.zeros(POPULATION)) for n in sizes}
    results: dict[int, list[float]] = {n: [] for n in sizes}
    start, rounds = time.monotonic(), 0
    while (done := (time.monotonic() - start) / 60 / minutes) < 1:
        n, rounds = sizes[rounds % len(sizes)], rounds + 1
        (ways, form), hands = population[n], np.arange(HANDS)
        weights = np.exp(np.clip(8 * form / np.sqrt(n - 1), -4, 4))
        picked = chance.choice(POPULATION, HANDS, p=weights / weights.sum())
        seat, table = chance.integers(n, size=HANDS), chance.choice(3, HANDS, p=[0.5, 0.38, 0.12])
        is_it = np.arange(n) == seat[:, None]
        kinds = np.where(table[:, None] == 1, is_it, ~is_it & (table[:, None] == 2)).astype(int)
        playing = np.where(table[:, None] == 2, ODDS_PLAYER, ways[picked])
        gains, batch = play(n, layers, 2 * ~is_it if rival else kinds, playing, rival)
        won = gains[hands, seat]
        np.add.at(form, picked[table == 1], 0.004 * (won - form[picked])[table == 1])
        results[n].append(won.mean() if rival else won[table == 2].mean() / (n - 1))
        if not rival and chance.random() < 0.3:  # the worst way makes room for a new one
            worst, parent = form.argmin(), picked[0]
            ways[worst] = np.where(chance.random(8) < 0.3, random_ways(1, n)[0], ways[parent])
            form[worst] = form[parent]
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - done) + 5e-5
        learn(
            layers,
            critic,
            optimiser,
            batch,
            (0.02 if rival else 0.05) * (1 - done) + 0.008 * (not rival),
        )
        if rounds % 400 == 0:
            news = (
                f"{n}: {np.mean(results[n][-40:]):+.3f} {population[n][1].max():+.2f}"
                for n in results
            )
            print(f"{done:.0%}", rounds, *news, flush=True)
    print({n: round(float(np.mean(results[n][-40:])), 3) for n in results})
    return layers


def main() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1988)
    name, minutes = sys.argv[1], float((sys.argv[2:] or ["40"])[0])
    sizes = [2] if name == "two" else [3, 4, 6, 5, 4, 6]
    if "--attack" in sys.argv:
        rival = network(SIGNS, HIDDEN, MIXED, STEPS + 1)
        for layer, rows in zip(rival, judgement.table(name), strict=True):
            layer.weight.data, layer.bias.data = (
                torch.tensor(rows)[:, :-1],
                torch.tensor(rows)[:, -1],
            )
        fit(sizes, minutes, rival)
        return
    blocks = (
        torch.cat([layer.weight, layer.bias[:, None]], 1).tolist() for layer in fit(sizes, minutes)
    )
    text = "\n\n".join(
        "\n".join(" ".join(f"{round(100 * x)}" for x in row) for row in it) for it in blocks
    )
    (ROOT / "lpoker" / "practice" / f"liars-{name}.txt").write_text(text + "\n")


if __name__ == "__main__":
    main()
