"""proker analyze, return and games."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from fractions import Fraction

from proker.commands.pays import Subject, add_cash_back, add_table, subject_of
from proker.poker.hands import kept
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.words.figures import decimal, exactly, percent
from proker.words.pays import NO_MULTIPLIER_ODDS
from shared.errors import Refused, UsageProblem
from shared.runner.options import add_json, print_json
from shared.runner.program import Command


def _plainly(pay: Fraction) -> int | float:
    return float(pay) if pay % 1 else int(pay)


def analyze(options: Namespace) -> None:
    from proker.solver.one_hand import ranked, solve

    subject = subject_of(options)
    table = subject.machine.table
    try:
        hand = parse_hand(" ".join(options.cards), table.variant)
    except Refused as refusal:
        raise UsageProblem(str(refusal)) from None
    holds = ranked(solve(hand, table))
    named = [(" ".join(map(str, kept(hand, hold.mask))), hold) for hold in holds]
    if options.json:
        rows = [{"hold": name, "ev": exactly(h.expected), "counts": h.counts} for name, h in named]
        print_json({"holds": rows, "machine": subject.as_json()})
        return
    print(f"    {'Hold':14} {'Expected':>15} {'Wins':>9}  Exactly, per coin")
    for place, (name, hold) in enumerate(named, 1):
        figures = f"{decimal(hold.expected, 6):>15} {percent(hold.chance, 3):>9}"
        print(f"{place:2}  {name or 'nothing':14} {figures}  {exactly(hold.expected)}")
    before = ", before any multiplier" if subject.machine.super_times_pay else ""
    print(f"For {subject.words()}{before}.")


def game_return(options: Namespace) -> None:
    from proker.solver.returns import expected_return, variance

    subject = subject_of(options)
    machine, table = subject.machine, subject.machine.table
    if machine.super_times_pay and (options.variance or options.table):
        raise UsageProblem(NO_MULTIPLIER_ODDS.english)
    value = machine.game_return(expected_return(table))
    if options.json:
        print_json(_return_as_json(subject, value, options))
        return
    print(f"Return with perfect play: {percent(value, 6)} = {exactly(value)}")
    print(f"For {subject.words()}.")
    if options.variance:
        print(f"Variance of one hand on one line: {float(variance(table)):.6f}")
    if options.table or machine.meters or machine.cash_back:
        print(*_more_lines(subject, options.table), sep="\n")


def _more_lines(subject: Subject, in_full: bool) -> list[str]:
    from proker.solver.returns import expected_return
    from proker.study.reports import about_machine, return_lines

    machine, table = subject.machine, subject.machine.table
    if subject.has_dollars and in_full:
        return ["", *return_lines(table, False, machine)]
    if subject.has_dollars:
        return list(about_machine(machine, expected_return(table), False))
    lines = []
    if machine.cash_back:
        whole = machine.game_return(expected_return(table)) + machine.cash_back
        lines.append(f"With the cash back: {percent(whole, 6)}")
    return [*lines, "", *return_lines(table, False)] if in_full else lines


def _return_as_json(subject: Subject, value: Fraction, options: Namespace) -> dict[str, object]:
    from proker.solver.meters import break_even
    from proker.solver.returns import variance

    machine, table = subject.machine, subject.machine.table
    answer: dict[str, object] = {"return": exactly(value), "percent": float(100 * value)}
    answer["pays"] = list(map(_plainly, table.per_coin))
    if options.variance:
        answer["variance"] = float(variance(table))
    if machine.meters:
        evens = ((place, break_even(machine, place)) for place in machine.metered)
        answer["meters"] = [
            {
                "hand": table.variant.categories[place].line,
                "dollars": machine.meter_on(place) / 100,
                "break_even": cents and cents / 100,
            }
            for place, cents in evens
        ]
    if options.table:
        answer |= _table_as_json(table)
    return answer | {"machine": subject.as_json()}


def _analyze_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARDS", help='such as "As Ks Qs Js 9d"')
    add_table(parser)
    add_json(parser)


def _return_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add_cash_back(parser)
    add_json(parser)
    parser.add_argument("--variance", action="store_true", help="work out the variance too")
    described = "add each category's chance and share, and the royal that breaks even"
    parser.add_argument("--table", action="store_true", help=described)


def _table_as_json(table: PayTable) -> dict[str, object]:
    from proker.solver.meters import even_top_pay
    from proker.study.outlook import return_table

    names = [*(category.name for category in table.variant.categories), "nothing"]
    rows = [
        {
            "name": name,
            "pay": _plainly(row.pay),
            "chance": str(row.chance),
            "share": float(row.share),
        }
        for name, row in zip(names, return_table(table), strict=True)
    ]
    return {"categories": rows, "break_even_royal": float(even_top_pay(table))}


def _games(options: Namespace) -> None:
    if options.json:
        listed = {
            name: {
                "title": PayTable(game).name,
                "categories": [category.name for category in game.categories],
                "pays": game.usual_pays,
                "full_title": game.full_title,
                "hands": [category.line for category in game.categories],
                "tables": game.tables,
            }
            for name, game in GAMES.items()
        }
        print_json(listed)
        return
    for name, game in GAMES.items():
        pays = zip(game.categories, game.usual_pays, strict=True)
        print(f"{name:27}{game.full_title}")
        print(_paragraph(f"{it.line} {pay}" for it, pay in pays))
        first, *others = game.tables
        print(_paragraph([f"Tables: {first}", *others]))


def _paragraph(items: Iterable[str]) -> str:
    """An indented list, which breaks only between its items."""
    from textwrap import fill

    text, indent = ", ".join(it.replace(" ", "_") for it in items), " " * 4
    wrapped = fill(
        text, 79, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return wrapped.replace("_", " ")


COMMANDS = (
    Command("analyze", "rank the 32 holds of a hand", _analyze_arguments, analyze),
    Command("analyse", "the same", _analyze_arguments, analyze),
    Command("return", "the exact return of a pay table", _return_arguments, game_return),
    Command("games", "list the games, their tables, and the order of pays", add_json, _games),
)
