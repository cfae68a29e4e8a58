"""The commands for study: games, chart and history; and how a pay table is named."""

import io
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from proker.chart import MOST_LINES, USUAL_LINES
from proker.poker.hands import Pays, kept
from proker.poker.parsing import _looks_like_five_coins, parse_hand, parse_pays
from proker.poker.variants import GAMES, JACKS, table_name, variant_of
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command
from shared.terminals import streams
from shared.terminals.streams import warn

if TYPE_CHECKING:
    from proker.chart.chart import Chart

_LONGEST_HAND = 200


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=GAMES,
        default=SUPPRESS,
        metavar="NAME",
        help="one of those that 'proker games' lists",
    )


def add_pays(parser: ArgumentParser) -> None:
    add_game(parser)
    described = "every pay, from the top down, with commas between; or a table's name, such as 9/6"
    parser.add_argument("--pays", default=JACKS.usual_pays, help=described)
    coins = checked(whole_number(1, 100, "The number of coins"))
    described = "the pays are for so many coins, as on the machine (default: 1)"
    parser.add_argument("--coins", type=coins, metavar="N", help=described)


def pays_of(options: Namespace) -> Pays:
    variant, coins = GAMES[getattr(options, "game", JACKS.name)], getattr(options, "coins", None)
    if not isinstance(options.pays, str):
        return options.pays if variant is JACKS else variant.table()
    try:
        pays = parse_pays(options.pays, variant, coins or 1)
    except Refused as refusal:
        raise UsageProblem(f"--pays: {refusal}") from None
    if not coins and _looks_like_five_coins(pays):
        warn("proker", "these look like the pays for five coins. If so, add --coins 5.")
    return pays


def table_as_json(pays: Pays) -> dict[str, object]:
    from proker.study.outlook import even_royal, return_table

    names = [*(category.name for category in variant_of(pays).categories), "nothing"]
    rows = [
        {"name": name, "pay": row.pay, "chance": str(row.chance), "share": float(row.share)}
        for name, row in zip(names, return_table(pays), strict=True)
    ]
    return {"categories": rows, "break_even_royal": float(even_royal(pays))}


def _games(options: Namespace) -> None:
    if options.json:
        listed = {
            name: {
                "title": table_name(game.table()),
                "categories": [category.name for category in game.categories],
                "pays": game.usual_pays,
            }
            for name, game in GAMES.items()
        }
        print_json(listed)
        return
    from textwrap import fill

    for name, game in GAMES.items():
        pays = zip(game.categories, game.usual_pays, strict=True)
        order = ", ".join(f"{it.words.english.lower()} {pay}".replace(" ", "_") for it, pay in pays)
        print(f"{name:21}{table_name(game.table())}")
        print(
            fill(
                order, 79, initial_indent=" " * 4, subsequent_indent=" " * 4, break_on_hyphens=False
            ).replace("_", " ")
        )


def _derived(pays: Pays, most_lines: int) -> "Chart":
    from proker.chart.tutor import Tutor

    tutor, shown = Tutor(pays, most_lines), -1
    is_watched = streams.is_terminal(sys.stderr)
    while not tutor.chart:
        done = int(30 * tutor.step())
        if done != shown and is_watched:
            bar = f"Working out the chart [{'#' * done:30}]"
            print(" " * len(bar) if tutor.chart else bar, end="\r", file=sys.stderr, flush=True)
        shown = done
    return tutor.chart


def _play_by(chart: "Chart") -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    lines = iter(partial(sys.stdin.readline, _LONGEST_HAND + 2), "") if sys.stdin else ()
    for number, line in enumerate(lines, 1):
        if line.strip() or len(line) > _LONGEST_HAND:
            try:
                hand = parse_hand(line, variant_of(chart.pays))
            except Refused as refusal:
                raise UsageProblem(f"line {number}: {refusal}") from None
            row, hold = chart.play(hand)
            print(row + 1, *kept(hand, hold), flush=True)


def _chart(options: Namespace) -> None:
    from proker.chart.sheet import example, page

    chart = _derived(pays_of(options), options.lines)
    rows = range(len(chart.lines))
    if options.play:
        _play_by(chart)
    elif options.json:
        examples = [[" ".join(map(str, it)) for it in example(chart, row)] for row in rows]
        answer = {
            "lines": [chart.words(row)[options.french] for row in rows],
            "return": f"{chart.value.numerator}/{chart.value.denominator}",
            "examples": [{"hold": held, "discard": rest} for held, rest in examples],
        }
        print_json(answer)
    elif options.pdf:
        from shared.printing.pdf import render
        from shared.saving import files

        path = files.unused(options.dir / options.pdf)
        files.save(path, render([page(chart, options.french, 100)]))
        print(f"Printed to {path}")
    else:
        print(*page(chart, options.french), sep="\n")


def _chart_arguments(parser: ArgumentParser) -> None:
    add_pays(parser)
    lines = checked(whole_number(1, MOST_LINES, "The number of lines"))
    described = f"at most so many (default: {USUAL_LINES}); fewer where more would gain nothing"
    parser.add_argument("--lines", type=lines, default=USUAL_LINES, metavar="N", help=described)
    parser.add_argument("--french", action="store_true", help="en français")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--json", action="store_true", help="print JSON, for scripts")
    either("--pdf", metavar="FILE", help="print it on one page")
    described = "answer each hand on standard input with its line and the cards to hold"
    either("--play", action="store_true", help=described)


def _history(options: Namespace) -> None:
    from proker._study_words import NO_HISTORY
    from proker.study.history import History, history_file
    from proker.study.reports import history_lines

    history = history_file(options.dir).read() or History()
    if options.json:
        print_json(history.figures())
    elif options.csv:
        print(history.as_csv(), end="")
    else:
        print(*history_lines(history, False) if history.kinds else [NO_HISTORY.english], sep="\n")


def _history_arguments(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group().add_argument
    either("--json", action="store_true", help="print JSON, for scripts")
    either("--csv", action="store_true", help="print a table, for a spreadsheet")


COMMANDS = (
    Command("games", "list the games, and the order of their pays", add_json, _games),
    Command("chart", "a strategy to learn, for a pay table", _chart_arguments, _chart),
    Command("history", "your accuracy, and what errors cost", _history_arguments, _history),
)
