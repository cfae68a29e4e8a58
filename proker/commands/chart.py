"""proker chart."""

import io
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from proker.chart import MOST_LINES, USUAL_LINES
from proker.commands.pays import add_table, subject_of
from proker.commands.progress import watched
from proker.poker.hands import kept
from proker.poker.parsing import parse_hand
from proker.words.chart import WORKING
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked, print_json
from shared.runner.program import Command

if TYPE_CHECKING:
    from proker.chart.chart import Chart

_LONGEST_HAND = 200


def _play_by(chart: "Chart") -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    lines = iter(partial(sys.stdin.readline, _LONGEST_HAND + 2), "") if sys.stdin else ()
    for number, line in enumerate(lines, 1):
        if line.strip() or len(line) > _LONGEST_HAND:
            try:
                hand = parse_hand(line, chart.table.variant)
            except Refused as refusal:
                raise UsageProblem(f"line {number}: {refusal}") from None
            row, hold = chart.play(hand)
            print(row + 1, *kept(hand, hold), flush=True)


def _chart(options: Namespace) -> None:
    from proker.chart.sheet import example, exception_words, page
    from proker.chart.tutor import Tutor

    subject = subject_of(options)
    machine = subject.machine if subject.has_dollars else None
    chart = watched(WORKING[options.french], Tutor(subject.machine.table, options.lines).work)
    rows = range(len(chart.lines))
    if options.play:
        _play_by(chart)
    elif options.json:
        examples = [[" ".join(map(str, it)) for it in example(chart, row)] for row in rows]
        answer = {
            "lines": [chart.words(row)[options.french] for row in rows],
            "return": f"{chart.value.numerator}/{chart.value.denominator}",
            "examples": [{"hold": held, "discard": rest} for held, rest in examples],
            "exceptions": [
                {"words": exception_words(chart, it)[options.french], "gain": float(it.gain)}
                for it in chart.penalties
            ],
        }
        print_json(answer | {"machine": subject.as_json()})
    elif options.pdf:
        from proker.chart.pocket_card import pocket_card
        from shared.saving import files

        path = files.unused(options.dir / options.pdf)
        files.save(path, pocket_card(chart, options.french, machine))
        print(f"Printed to {path}")
    else:
        print(*page(chart, options.french, machine), sep="\n")


def _chart_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    lines = checked(whole_number(1, MOST_LINES, "The number of lines"))
    described = f"at most so many (default: {USUAL_LINES}); fewer where more would gain nothing"
    parser.add_argument("--lines", type=lines, default=USUAL_LINES, metavar="N", help=described)
    parser.add_argument("--french", action="store_true", help="en français")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--json", action="store_true", help="print JSON, for scripts")
    either("--pdf", metavar="FILE", help="make a pocket card, with an appendix of exceptions")
    described = (
        "answer each hand on standard input, as 'Jk Ah Td 9d 4c', with its line and the cards"
    )
    described += " to hold, if any; the exceptions are not used"
    either("--play", action="store_true", help=described)


COMMANDS = (Command("chart", "a strategy to learn, for a pay table", _chart_arguments, _chart),)
