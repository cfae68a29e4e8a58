"""The liars' networks in torch, for fitting: new weights, their training, and their files."""

from collections.abc import Iterator
from time import process_time
from typing import Any

import torch

from lpoker.practice.liars import COUNTS, MOST_HELD
from lpoker.practice.network import Weights

from liars_tables import Array, View, by_holding, outputs

DIGIT_FEATURES, TABLE_FEATURES = 22, 14
CALL_OUTPUTS = (MOST_HELD + 1) * (COUNTS + 1)


def new_weights(digit: int, table: int, first: int, second: int, last: int) -> Any:
    """Random weights for so many features, hidden units and outputs. The outputs start near 0."""
    shapes = [(digit, first), (table, first), *[(first, second)] * 3, (second, last)]
    weights: Any = Weights(*(0.7 * torch.randn(shape) / shape[0] ** 0.5 for shape in shapes))
    weights.last.mul_(0.1)
    return Weights(*(matrix.requires_grad_() for matrix in weights))


def in_torch(view: View) -> View:
    return View(*map(torch.from_numpy, view))


def run(weights: Any, view: View) -> Array:
    return outputs(weights, view, torch.relu_)


def summed(weights: Any) -> Any:
    """A network for calls is fitted as what each further digit held adds to a score.

    So what is learnt of a common holding carries over to the rare ones above it. This gives the
    weights whose outputs are the scores themselves.
    """
    last = weights.last.unflatten(1, (MOST_HELD + 1, COUNTS + 1))
    return weights._replace(last=last.cumsum(1).flatten(1))


def call_scores(weights: Any, view: View) -> Array:
    return by_holding(run(summed(weights), view))


class Learner:
    """Weights with their optimiser."""

    def __init__(self, weights: Any, rate: float) -> None:
        self.weights, self._rate = weights, rate
        self._optimiser = torch.optim.Adam(weights, betas=(0.9, 0.99), fused=True)

    def descend(self, loss: Array, done: float) -> None:
        """One step, which shrinks as the share of the fit that is `done` nears 1."""
        self._optimiser.param_groups[0]["lr"] = self._rate * (1.01 - done)
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()


def progress(rounds: int, news: list[float]) -> Iterator[float]:
    """The share that is done before each round. Ten times it prints the mean of the news."""
    for number in range(rounds):
        yield number / rounds
        if (number + 1) * 10 // rounds > number * 10 // rounds:
            mean = sum(news) / max(1, len(news))
            print(f"{(number + 1) / rounds:4.0%} {process_time():5.0f} s {mean:+.3f}", flush=True)
            news.clear()


def as_text(weights: Any) -> str:
    """As lpoker.practice.network.load reads it."""
    matrices = ((100 * matrix.T).round().int().tolist() for matrix in weights)
    return "\n\n".join("\n".join(" ".join(map(str, row)) for row in it) for it in matrices) + "\n"
