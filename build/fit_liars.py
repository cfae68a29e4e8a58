"""Fits the networks of lpoker/practice/weights from a seed. Needs the `fit` extra.

Each network starts from the seed afresh, on one thread. The same seed, rounds and libraries give
the same weights on one kind of processor.
"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import liars_fit_chances
import liars_fit_many
import liars_fit_two
import numpy as np
import torch
from liars_networks import as_text

from lpoker.practice import network

from liars_tables import as_arrays

# In order, since a network for chances is fitted to the liars that are already in the folder.
ROUNDS = {"calls-two": 1800, "calls-many": 450, "chances-two": 80, "chances-many": 12}


def fitted(name: str, rounds: int, seed: int, folder: Path) -> Any:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    if name == "calls-two":
        return liars_fit_two.fit(rounds, chance)
    if name == "calls-many":
        return liars_fit_many.fit(rounds, chance)
    sizes = [2] if name == "chances-two" else liars_fit_many.SIZES
    liar = as_arrays(network.load(folder / network.file_name("calls", sizes[0])))
    return liars_fit_chances.fit(sizes, liar, rounds, chance)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=ROUNDS, help="fit one network, and not all four")
    parser.add_argument("--seed", type=int, default=1988)
    parser.add_argument("--rounds", type=int, help="for each network, in place of its usual number")
    parser.add_argument("--out", type=Path, default=network.FOLDER, help="the folder to write to")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # which are slow
    for name in [options.only] if options.only else ROUNDS:
        print(name)
        weights = fitted(name, options.rounds or ROUNDS[name], options.seed, options.out)
        (options.out / f"{name}.txt").write_text(as_text(weights), "ascii", newline="\n")


if __name__ == "__main__":
    main()
