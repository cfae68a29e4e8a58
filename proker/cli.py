"""The proker command."""

from argparse import ArgumentParser, Namespace
from fractions import Fraction

from proker.figures import decimal, percent
from proker.hands import FULL_PAY, kept
from proker.typed import parse_hand, parse_pays
from shared.errors import Refused, UsageProblem
from shared.options import add_json, checked, print_json
from shared.program import Command, Machine, Program


def _exactly(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def analyze(options: Namespace) -> None:
    from proker.solver.holds import ranked, solve

    try:
        hand = parse_hand(" ".join(options.cards))
    except Refused as refusal:
        raise UsageProblem(str(refusal)) from None
    holds = ranked(solve(hand, options.pays), options.pays)
    named = [(" ".join(map(str, kept(hand, hold.mask))), hold) for hold in holds]
    if options.json:
        rows = [{"hold": name, "ev": _exactly(h.expected), "counts": h.counts} for name, h in named]
        print_json({"holds": rows})
        return
    print(f"    {'Hold':14} {'Expected':>15} {'Wins':>9}  Exactly, per coin")
    for place, (name, hold) in enumerate(named, 1):
        figures = f"{decimal(hold.expected, 6):>15} {percent(hold.chance(options.pays), 3):>9}"
        print(f"{place:2}  {name or 'nothing':14} {figures}  {_exactly(hold.expected)}")


def game_return(options: Namespace) -> None:
    from proker.solver.whole_game import expected_return, variance

    value = expected_return(options.pays)
    answer = {"return": _exactly(value), "percent": float(100 * value), "pays": options.pays}
    if options.variance:
        answer["variance"] = float(variance(options.pays))
    if options.json:
        print_json(answer)
        return
    print(f"Return with perfect play: {percent(value, 6)} = {answer['return']}")
    if options.variance:
        print(f"Variance of one hand: {answer['variance']:.6f}")


def _pay_arguments(parser: ArgumentParser) -> None:
    usual = ",".join(map(str, FULL_PAY))
    described = f"nine pays per coin, from royal flush to jacks or better (default: {usual})"
    parser.add_argument("--pays", type=checked(parse_pays), default=FULL_PAY, help=described)
    add_json(parser)


def _analyze_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARDS", help='such as "As Ks Qs Js 9d"')
    _pay_arguments(parser)


def _return_arguments(parser: ArgumentParser) -> None:
    _pay_arguments(parser)
    parser.add_argument("--variance", action="store_true", help="work out the variance too")


def _play(machine: Machine) -> str | None:
    from proker.screens.play import play  # the commands start faster without the screens

    return play(machine)


PROGRAM = Program(
    "proker",
    _play,
    commands=(
        Command("analyze", "rank the 32 holds of a hand", _analyze_arguments, analyze),
        Command("return", "the exact return of a pay table", _return_arguments, game_return),
    ),
)
