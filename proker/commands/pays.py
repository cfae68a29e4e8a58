"""How a command is told its game and pay table."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from proker.poker.parsing import looks_like_five_coins, parse_table
from proker.poker.pay_table import PayTable, as_table
from proker.poker.variants import GAMES, JACKS
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import checked
from shared.terminals.streams import warn


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=GAMES,
        default=SUPPRESS,
        metavar="NAME",
        help="one of those that 'proker games' lists",
    )


def add_table(parser: ArgumentParser) -> None:
    add_game(parser)
    described = "every pay, from the top down, with commas between; or a table's name, such as 9/6"
    parser.add_argument("--pays", help=described)
    coins = checked(whole_number(1, 100, "The number of coins"))
    described = "the pays are for so many coins, as on the machine (default: 1)"
    parser.add_argument("--coins", type=coins, metavar="N", help=described)


def table_of(options: Namespace) -> PayTable:
    variant, coins = GAMES[getattr(options, "game", JACKS.name)], getattr(options, "coins", None)
    if not isinstance(options.pays, str):
        return as_table(options.pays) if options.pays else PayTable(variant)
    try:
        table = parse_table(options.pays, variant, coins or 1)
    except Refused as refusal:
        raise UsageProblem(f"--pays: {refusal}") from None
    if not coins and looks_like_five_coins(table.pays):
        warn("proker", "these look like the pays for five coins. If so, add --coins 5.")
    return table
