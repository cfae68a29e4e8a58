"""How a command is told its game and pay table, and how it shows what it understood."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from proker.poker import doubts, machine_fields
from proker.poker.casino import MOST_COINS, CasinoMachine
from proker.poker.parsing import parse_glass
from proker.poker.pay_table import PayTable, as_table
from proker.poker.variants import GAMES, JACKS
from proker.words.figures import money
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked
from shared.terminals.streams import warn

T = TypeVar("T")


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=GAMES,
        default=SUPPRESS,
        metavar="NAME",
        help="one of those that 'proker games' lists",
    )
    described = "one of those that 'proker machines' lists"
    name = checked(machine_fields.name)
    parser.add_argument("--machine", type=name, default=SUPPRESS, metavar="NAME", help=described)


def add_table(parser: ArgumentParser) -> None:
    add_game(parser)
    described = "every pay, in the order of 'proker games', with commas between; or a name, as 9/6"
    parser.add_argument("--pays", help=described)
    coins = checked(whole_number(1, MOST_COINS, "The number of coins"))
    described = "the pays are for so many coins, as on the machine (default: 1)"
    parser.add_argument("--coins", type=coins, metavar="N", help=described)
    coin, described = checked(machine_fields.denomination), "what a coin is worth, as 0.25"
    parser.add_argument("--denomination", type=coin, metavar="DOLLARS", help=described)
    described = "what the top hand pays, as 1170.75; needs --coins and --denomination"
    parser.add_argument("--meter", metavar="DOLLARS", help=described)


def machine_of(options: Namespace) -> CasinoMachine | None:
    """The one that --machine names, with today's --meter if that is given."""
    if not (name := getattr(options, "machine", None)):
        return None
    from proker.saving import machines

    for flag in ("game", "pays", "coins", "denomination"):
        if getattr(options, flag, None):
            raise UsageProblem(f"--machine has its own {flag}: leave out --{flag}.")
    known = machines.load(options.dir)
    if not (machine := machines.called(known, name)):
        listed = ", ".join(it.name for it in known) or "none yet"
        raise UsageProblem(f"no machine is called {name}. Yours are: {listed}.")
    return _with_meter(machine, options)


def described_machine(options: Namespace) -> CasinoMachine:
    """From --machine or the other flags. Without --denomination a coin is a dollar."""
    if machine := machine_of(options):
        return machine
    variant = GAMES[getattr(options, "game", JACKS.name)]
    given = vars(options)
    coins, coin = given.get("coins"), given.get("denomination")
    if given.get("meter") is not None and not (coins and coin):
        raise UsageProblem("--meter needs --coins and --denomination, as in 5 and 0.25.")
    glass = tuple(pay * (coins or 1) for pay in variant.usual_pays)
    if options.pays is not None:
        glass = _parsed("--pays", lambda: parse_glass(options.pays, variant, coins or 1))
    machine = _with_meter(CasinoMachine("", variant, glass, coins or 1, coin or 100), options)
    if options.pays is not None or machine.meter:
        if not given.get("json"):
            _echo(machine)
        _warn(machine, coins_were_given=bool(coins))
    return machine


def table_of(options: Namespace) -> PayTable:
    if isinstance(options.pays, tuple):  # as in the options that released programs make up
        return as_table(options.pays)
    return described_machine(options).table


def _parsed(flag: str, parse: Callable[[], T]) -> T:
    try:
        return parse()
    except Refused as refusal:
        raise UsageProblem(f"{flag}: {refusal}") from None


def _with_meter(machine: CasinoMachine, options: Namespace) -> CasinoMachine:
    if (typed := getattr(options, "meter", None)) is None:
        return machine
    bet = machine.coins * machine.denomination
    return machine._replace(meter=_parsed("--meter", lambda: machine_fields.meter(typed, bet)))


def _echo(machine: CasinoMachine) -> None:
    """On standard error, so that the answer stays as scripts expect it."""
    coins = "one coin" if machine.coins == 1 else f"{machine.coins} coins"
    pays: list[object] = list(machine.glass)
    if machine.meter:
        pays[0] = money(Fraction(machine.meter, 100)).english
    lines = [
        f"  {category.words.english:22}{pay:>12}"
        for category, pay in zip(machine.variant.categories, pays, strict=True)
    ]
    if sys.stderr:
        print(f"{machine.variant.title}, for {coins}:", *lines, sep="\n", file=sys.stderr)


def _warn(machine: CasinoMachine, coins_were_given: bool) -> None:
    if not coins_were_given and doubts.looks_like_five_coins(machine.glass):
        warn("proker", "these look like the pays for five coins. If so, add --coins 5.")
    elif doubt := doubts.about_machine(machine):
        warn("proker", doubt[0].said(False, *doubt[1:]))
    if placed := doubts.put_in_place(machine.variant, machine.glass):
        meant = ",".join(map(str, placed))
        warn("proker", f"if you typed them from the largest down, give --pays {meant}")
