"""PLIFE as a command: a file in, and one of its generations out."""

from argparse import ArgumentParser, Namespace
from itertools import chain, islice
from pathlib import Path

from pasgames.plife import reading, writing
from pasgames.plife.colony import Colony
from pasgames.plife.hashlife import MOST_STEPS, leap_tiles
from pasgames.plife.pattern import Pattern
from shared.errors import FileProblem, Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked
from shared.terminals.progress import bar, progress_line
from shared.terminals.streams import warn


def add_arguments(parser: ArgumentParser) -> None:
    described = "an RLE, .cells or Life 1.0x pattern, gzipped or not, to print as plaintext"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=described)
    steps = checked(whole_number(0, MOST_STEPS, "The number of steps"))
    described = "print this generation, on an endless plane (default: 0)"
    parser.add_argument("--steps", type=steps, metavar="N", help=described)
    parser.add_argument("--rle", action="store_true", help="print RLE, not plaintext")
    parser.add_argument("--watch", action="store_true", help="open it on the screen instead")


def run(options: Namespace) -> bool:
    """Print the generation that was asked for. False if the screen is wanted instead."""
    path, steps = options.file, options.steps
    if not path and steps is not None:
        raise UsageProblem("--steps needs a FILE with a pattern in it")
    if not path or options.watch:
        return False

    def report(stage: str, share: float) -> None:
        show(bar(stage, share))

    def progress(done: int) -> None:
        show(f"plife: generation {done:,} of {steps:,}. Ctrl-C stops.")

    try:
        with progress_line() as show:
            colony, rule = reading.read_colony(path, report)
            cells = Colony(tiles=leap_tiles(colony.tiles, rule, steps or 0, progress))
            lines = (
                writing.rle(Pattern(cells, rule), report)
                if options.rle
                else writing.plaintext(cells, report)
            )
            first = list(islice(lines, 1))  # the long work is over by then, and the bar can go
        for line in chain(first, lines):
            print(line)
    except Refused as refusal:
        raise FileProblem(f"{path.name}: {refusal}") from None
    if not cells:
        warn("plife", "no cell is alive")
    return True
