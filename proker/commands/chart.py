"""proker chart."""

import io
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from proker.chart import MOST_LINES, USUAL_LINES
from proker.commands.pays import Subject, add_table, described, kept_machine, subject_of
from proker.commands.progress import watched
from proker.poker import machine_fields
from proker.poker.hands import kept
from proker.poker.parsing import parse_hand
from proker.words import chart as words
from proker.words.figures import cost, exactly
from proker.work import Work
from shared.errors import FileProblem, Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked, print_json
from shared.runner.program import Command
from shared.saving import files

if TYPE_CHECKING:
    from proker.chart.chart import Chart
    from proker.chart.playing import MeterRanges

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


def _other_machine(options: Namespace, subject: Subject) -> Subject | None:
    """The one that --on-machine or --on-pays gives."""
    if options.on_machine:
        other = Subject(kept_machine(options.dir, options.on_machine))
    elif options.on_pays:
        flags = Namespace(pays=options.on_pays, as_typed="as_typed" in options)
        plain = subject.machine._replace(name="", meters=())
        try:
            if subject.has_coins or not plain.variant.is_built_in:
                other = subject._replace(machine=described(flags, plain))
            else:
                flags.game = plain.variant.name
                other = subject._replace(machine=described(flags))
        except UsageProblem as problem:
            raise UsageProblem(str(problem).replace("--pays", "--on-pays")) from None
    else:
        return None
    if options.play or options.pdf:
        raise UsageProblem("--on-machine and --on-pays do not go with --play or --pdf.")
    if other.machine.variant.wild != subject.machine.variant.wild:
        raise UsageProblem(
            f"{other.machine.name} has other wild cards, so the chart cannot be used."
        )
    return other


def _compare(chart: "Chart", subject: Subject, other: Subject, options: Namespace) -> None:
    from proker.chart.playing import return_on
    from proker.chart.sheet import loss_words
    from proker.solver.returns import expected_return

    french, machine = options.french, other.machine
    own = watched(words.WORKING[french], Work(return_on(chart, machine.table)))
    best = expected_return(machine.table)
    an_hour = machine.an_hour(best) - machine.an_hour(own)
    if options.json:
        played = {
            "return": exactly(machine.game_return(own)),
            "loss": float(machine.game_return(best - own)),
            "dollars_an_hour": float(an_hour) if other.has_dollars else None,
        }
        print_json(_as_json(chart, subject, {}, french) | {"on": other.as_json() | played})
        return
    print(words.CHART_FOR.said(french, subject.words(french)))
    print(words.PLAYED_ON.said(french, other.words(french)))
    print(loss_words(own, best, french, machine))
    if other.has_dollars:
        print(words.AN_HOUR.said(french, cost(an_hour)))


def _as_json(
    chart: "Chart", subject: Subject, ranges: "MeterRanges", french: bool
) -> dict[str, object]:
    from proker.chart.sheet import example, exception_words

    rows, hands = range(len(chart.lines)), chart.table.variant.categories
    examples = [[" ".join(map(str, it)) for it in example(chart, row)] for row in rows]
    return {
        "lines": [chart.words(row)[french] for row in rows],
        "return": exactly(subject.machine.game_return(chart.value)),
        "examples": [{"hold": held, "discard": rest} for held, rest in examples],
        "exceptions": [
            {"words": exception_words(chart, it)[french], "gain": float(it.gain)}
            for it in chart.penalties
        ],
        "meters": [
            {"hand": hands[place].line, "from": low / 100, "to": high / 100}
            for place, (low, high) in ranges.items()
        ],
        "machine": subject.as_json(),
    }


def _chart(options: Namespace) -> None:
    from proker.chart.tutor import Tutor

    subject, french = subject_of(options), options.french
    if subject.machine.super_times_pay and not subject.has_dollars:
        raise UsageProblem("Super Times Pay has the plain game's chart: leave the flag out.")
    other, machine = _other_machine(options, subject), subject.machine
    if options.pdf and (options.dir / options.pdf).is_dir():
        raise FileProblem(f"{options.pdf} is a folder: give the name of a file")
    path = files.unused(options.dir / options.pdf) if options.pdf else None
    if path and not path.parent.is_dir():  # before the wait, and not after it
        raise FileProblem(f"there is no folder {path.parent}")
    chart = watched(words.WORKING[french], Tutor(machine.table, options.lines).work)
    if options.play:
        _play_by(chart)
    elif other:
        _compare(chart, subject, other, options)
    else:
        _print(chart, subject, path, options)


def _print(chart: "Chart", subject: Subject, path: Path | None, options: Namespace) -> None:
    from proker.chart.playing import meter_ranges
    from proker.chart.sheet import page

    machine, french = subject.machine, options.french
    ranges = watched(words.WORKING[french], Work(meter_ranges(chart, machine)))
    shown = machine if subject.has_dollars else None
    if options.json:
        print_json(_as_json(chart, subject, ranges, french))
    elif path:
        from proker.chart.pocket_card import pocket_card

        files.save(path, pocket_card(chart, french, shown, ranges, options.paper))
        print(f"Printed to {path}")
    else:
        print(*page(chart, french, shown, ranges), sep="\n")


def _chart_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add, lines = parser.add_argument, checked(whole_number(1, MOST_LINES, "The number of lines"))
    said = f"the chart's length: at most so many (default: {USUAL_LINES})"
    add("--lines", type=lines, default=USUAL_LINES, metavar="N", help=said)
    said = "the card's page (default: letter, or a4 in French)"
    add("--paper", type=str.lower, choices=("letter", "a4"), help=said)
    add("--french", action="store_true", help="en français")
    either, name = parser.add_mutually_exclusive_group().add_argument, checked(machine_fields.name)
    either("--on-machine", type=name, metavar="NAME", help="say what the chart loses on that one")
    either("--on-pays", metavar="PAYS", help="the same, for another table of its game, as 8/5")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--json", action="store_true", help="print JSON, for scripts")
    either("--pdf", metavar="FILE", help="make a pocket card, with an appendix of exceptions")
    said = (
        "answer each hand on standard input, as 'Jk Ah Td 9d 4c', with its line and the cards "
        "to hold, if any; the exceptions are not used"
    )
    either("--play", action="store_true", help=said)


COMMANDS = (Command("chart", "a strategy to learn, for a pay table", _chart_arguments, _chart),)
