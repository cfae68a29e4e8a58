"""Every command of the executable, in CPU time, on a usual input and on ten times as much.

Standard error is a terminal. A command that takes over a second must show its progress there.
"""

import os
import pty
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from subprocess import DEVNULL, Popen
from typing import NamedTuple
from unittest.mock import patch

from pasgames.plife import writing
from pasgames.plife.pattern import Pattern

import bench_ledger
from bench_keeping import HOMES
from report import Report

_EXECUTABLE = Path(__file__).parents[1] / "dist" / "linux" / "shelf"
_TIMES = (1, 10)
_A, _B, _C = map(shlex.quote, bench_ledger.NAMES[:3])
_LPOKER = (
    "show",
    "print --printer sheets.pdf",
    "call 3 15 7",
    "odds --players 20 31415926 18 1",
    "ledger",
    "ledger --qr",
    f"statement {_A}",
    f"statement {_A} --printer statement.pdf",
    "evening",
    "season",
    "history",
    "history --csv",
    "history --printer history.pdf",
    f"owe {_A} {_B} 12",
    f"pay {_A} {_B} 5 --overpay",
    f"split {_A} 60 {_A} {_B} {_C}",
    f"enter 2016-02-02 {_A} 3 7 made --players {_A} {_B}",
    "undo",
    f"owe Zed {_A} 3 --new Zed",
    f"merge Zed {_C}",
    "check",
    "season --close",
    "archive",
    "convert --to 1988",
)


class _Case(NamedTuple):
    name: str
    words: str
    piped: str = ""


def _lpoker(folder: Path, times: int, _: Random) -> Iterator[_Case]:
    with patch.object(bench_ledger, "RESULTS", 1000 * times):
        bench_ledger.fill(folder, is_one_table=False)
    for words in _LPOKER:
        yield _Case(f"lpoker {words.replace('Player ', '')}"[:38], f"lpoker {words}")


def _proker(folder: Path, times: int, chance: Random) -> Iterator[_Case]:
    deck = [rank + suit for rank, suit in product("23456789TJQKA", "cdhs")]
    hands = "".join(" ".join(chance.sample(deck, 5)) + "\n" for _ in range(1000 * times))
    (folder / "hands").write_text(hands)
    yield _Case("proker games", "proker games")
    yield _Case("proker analyze", f"proker analyze {' '.join(chance.sample(deck, 5))}")
    yield _Case("proker return --table", "proker return --game royal-aces --table --variance")
    for number in range(3 * times):
        meter = f"--denomination 0.25 --meter {chance.randrange(1100, 2500)}"
        game = chance.choice(("jacks", "deuces-nsu", "joker-kings", "royal-aces"))
        yield _Case(
            "proker machines --keep", f"proker machines --keep M{number} --game {game} {meter}"
        )
    yield _Case("proker machines", "proker machines")
    yield _Case("proker history", "proker history")
    yield _Case("proker bankroll", f"proker bankroll --risk 1 --hands {2500 * times}")
    yield _Case("proker chart, the first time", "proker chart")
    yield _Case("proker chart --pdf", "proker chart --pdf card.pdf")
    yield _Case("proker chart --on-pays", "proker chart --on-pays 7/5")
    yield _Case("proker chart --play", "proker chart --play", "hands")


def _words(folder: Path, times: int, chance: Random) -> Iterator[_Case]:
    def write(name: str, count: int, letters: str, lengths: range) -> None:
        lines = ("".join(chance.choices(letters, k=chance.choice(lengths))) for _ in range(count))
        (folder / name).write_text("\n".join(lines), "utf-8")

    write("words", 100_000 * times, ascii_lowercase, range(4, 13))
    write("french", 80_000 * times, ascii_lowercase + "éèç'", range(4, 13))
    write("banners", 100 * times, ascii_lowercase, range(10, 60))
    write("numbers", 10 * times, "0123456789", range(7, 11))
    yield _Case("makefile < words", "makefile", "words")
    yield _Case("makefile < French", "makefile", "french")
    yield _Case("telephon --dictionary", "telephon --words --dictionary words 356-9377")
    yield _Case("telephon < numbers", "telephon", "numbers")
    yield _Case("block < lines", "block", "banners")
    yield _Case("pascal", f"pascal 0 {50 * times}")
    yield _Case("records", "pasgames records")


def _life(folder: Path, times: int, chance: Random) -> Iterator[_Case]:
    square = product(range(220), range(220 * times))
    writing.save(folder / "soup.rle", Pattern({at for at in square if chance.random() < 0.5}))
    corners = [(chance.randrange(9000), chance.randrange(9000)) for _ in range(1000 * times)]
    glider = (0, 1), (1, 2), (2, 0), (2, 1), (2, 2)
    cells = {(top + row, left + column) for top, left in corners for row, column in glider}
    writing.save(folder / "gliders.rle", Pattern(cells))
    yield _Case("plife, a soup as plaintext", "plife soup.rle")
    yield _Case("plife, a soup as RLE", "plife --rle soup.rle")
    yield _Case("plife --steps 500, a soup", "plife --rle --steps 500 soup.rle")
    yield _Case("plife --steps 100, gliders", "plife --rle --steps 100 gliders.rle")


def _run(case: _Case, folder: Path) -> tuple[float, bool]:
    """The seconds that it takes, and whether it shows its progress."""
    ours, theirs = pty.openpty()
    with open(folder / case.piped if case.piped else os.devnull) as piped:
        child = Popen(
            [_EXECUTABLE, *shlex.split(case.words)],
            stdin=piped,
            stdout=DEVNULL,
            stderr=theirs,
            cwd=folder,
            env=os.environ | dict.fromkeys(HOMES, str(folder)),
        )
    os.close(theirs)
    shown = b""
    with suppress(OSError):  # which is how a pseudo-terminal ends
        while more := os.read(ours, 65_536):
            shown += more
    os.close(ours)
    _, status, used = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{case.words}: {shown.decode()}")
    return used.ru_utime + used.ru_stime, b"\r" in shown.replace(b"\r\n", b"")


def measure(report: Report) -> None:
    for cases in (_lpoker, _proker, _words, _life):
        usual: dict[str, tuple[float, bool]] = {}
        large: dict[str, tuple[float, bool]] = {}
        for times, runs in zip(_TIMES, (usual, large), strict=True):
            with tempfile.TemporaryDirectory() as name:
                for case in cases(Path(name), times, Random(times)):
                    runs[case.name] = _run(case, Path(name))
        for name, (seconds, has_progress) in large.items():
            what = f"{name}: {usual[name][0]:.2f} s; ten times"
            if has_progress:
                print(f"{what:64}{seconds:12,.2f}  with its progress", flush=True)
            else:
                report.at_most(what, seconds, 1)
