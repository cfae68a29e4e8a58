"""The small networks that choose a hard liar's calls and estimate what the bidding implies.

build/fit_liars.py fits them. A file in weights/ holds the matrices of `Weights` in order, in
hundredths, with a line for each output and a blank line between matrices.
"""

from collections.abc import Sequence
from functools import cache
from operator import add, mul
from pathlib import Path
from typing import NamedTuple

from lpoker.practice.features import Features

Matrix = list[list[float]]
FOLDER = Path(__file__).with_name("weights")


class Weights(NamedTuple):
    """Two hidden layers for each digit. All the digits share the weights."""

    digit: Matrix  # to the first layer, from the digit's features
    table: Matrix  # and from the table's
    own: Matrix  # to the second layer, from the digit's first
    mean: Matrix  # and from the mean of all the digits' first layers
    standing: Matrix  # and from that of the standing bid's digit
    last: Matrix  # to the digit's outputs


def file_name(job: str, players: int) -> str:
    """The job is "calls" or "chances". Two players have a network of their own."""
    return f"{job}-{'two' if players == 2 else 'many'}.txt"


@cache
def load(path: Path) -> Weights:
    def matrix(block: str) -> Matrix:
        return [[int(weight) / 100 for weight in line.split()] for line in block.splitlines()]

    return Weights(*map(matrix, path.read_text("ascii").split("\n\n")))


def shipped(job: str, players: int) -> Weights:
    return load(FOLDER / file_name(job, players))


def outputs(weights: Weights, features: Features) -> list[list[float]]:
    """The outputs for each digit, by rank."""
    table = _times(weights.table, features.table)
    hidden = [_layer(weights.digit, digit, table) for digit in features.digits]
    context = _times(weights.mean, [sum(unit) / len(hidden) for unit in zip(*hidden, strict=True)])
    if features.standing is not None:
        context = list(map(add, context, _times(weights.standing, hidden[features.standing])))
    return [_times(weights.last, _layer(weights.own, digit, context)) for digit in hidden]


def _times(matrix: Matrix, values: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, values)) for row in matrix]


def _layer(matrix: Matrix, values: Sequence[float], biases: list[float]) -> list[float]:
    return [max(0.0, total) for total in map(add, _times(matrix, values), biases)]
