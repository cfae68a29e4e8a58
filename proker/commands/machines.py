"""proker machines."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from proker.commands.pays import add_table, described_machine
from proker.poker import casino, machine_fields
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command
from shared.terminals.streams import warn

_DESCRIBING = (
    "game",
    "machine",
    "pays",
    "coins",
    "denomination",
    "meter",
    "cash_back",
    "plays",
    "pace",
)


def _keep(options: Namespace) -> None:
    from proker.saving import machines

    if "machine" not in options and not (options.coins and options.denomination):
        raise UsageProblem("--keep needs --coins and --denomination, as in 5 and 0.25.")
    more = {
        "cash_back": options.cash_back,
        "lines": getattr(options, "plays", None),
        "pace": options.pace,
    }
    given = {name: value for name, value in more.items() if value is not None}
    machine = described_machine(options)._replace(name=options.keep, **given)
    try:
        set_aside = machines.keep(options.dir, machine).kept
    except Refused as refusal:
        raise UsageProblem(str(refusal)) from None
    if set_aside:
        warn("proker", f"{machines.FILE} was damaged, and is kept as {set_aside.name}.")


def _machines(options: Namespace) -> None:
    from proker.saving import machines
    from proker.saving.members import machine_members
    from proker.study.comparison import compared, comparison_lines

    if options.keep:
        _keep(options)
    elif stray := [it for it in _DESCRIBING if getattr(options, it, None) is not None]:
        raise UsageProblem(f"--{stray[0].replace('_', '-')} describes a machine: add --keep NAME.")
    if options.remove:
        if not machines.called(machines.load(options.dir), options.remove):
            raise UsageProblem(f"no machine is called {options.remove}.")
        machines.remove(options.dir, options.remove)
    worths = compared(machines.load(options.dir), options.by == "hour")
    if options.json:
        rows = [
            machine_members(machine) | {"percent": float(100 * returned), "an_hour": float(hour)}
            for machine, returned, hour in worths
        ]
        print_json({"machines": rows})
    elif worths:
        print(*comparison_lines(worths, False), "For perfect play, with cash back.", sep="\n")
    else:
        print("No machine is kept yet: see --keep in 'proker machines --help'.")


def add_lines(parser: ArgumentParser, flag: str) -> None:
    described = "lines played at once: 1, 3, 5 or 10"
    parser.add_argument(
        flag,
        dest="plays",
        type=int,
        choices=casino.LINES,
        default=SUPPRESS,
        metavar="N",
        help=described,
    )


def _arguments(parser: ArgumentParser) -> None:
    either, name = parser.add_mutually_exclusive_group().add_argument, checked(machine_fields.name)
    either("--keep", type=name, metavar="NAME", help="add or replace one, as the flags describe")
    either("--remove", type=name, metavar="NAME", help="forget one")
    add_table(parser)
    share, described = checked(machine_fields.cash_back), "of all that is bet, as 0.25"
    parser.add_argument("--cash-back", type=share, metavar="PERCENT", help=described)
    add_lines(parser, "--plays")
    pace = checked(whole_number(1, casino.MOST_PACE, "The number of deals"))
    described = f"deals an hour (default: {casino.USUAL_PACE})"
    parser.add_argument("--pace", type=pace, metavar="N", help=described)
    parser.add_argument(
        "--by", choices=("return", "hour"), help="what to sort by (default: return)"
    )
    add_json(parser)


COMMANDS = (Command("machines", "keep and compare casino machines", _arguments, _machines),)
