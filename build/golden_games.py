"""The games that lead to the tests' golden screens. Each golden begins with its replay."""

from pathlib import Path
from typing import NamedTuple

from shared.runner.replay import parse_keys

GOLDENS = Path(__file__).resolve().parent.parent / "tests" / "goldens"


class Game(NamedTuple):
    program: str
    flags: list[str]
    inputs: list[str | None]


def replay_of(golden: Path) -> str:
    return golden.read_text("utf-8").partition("\n\n")[0]


def game_of(golden: Path) -> Game:
    header, _, keys = replay_of(golden).partition("\n")
    replay, _, flags = header.partition("#")
    _, _, program, _, seed = replay.split()
    return Game(program, ["--seed", seed, *flags.split()], list(parse_keys(keys)))


def games_of(program: str) -> list[Game]:
    """The program's golden games that have a seed."""
    games = map(game_of, sorted((GOLDENS / program).glob("*.txt")))
    return [game for game in games if game.flags[1].isdigit()]
