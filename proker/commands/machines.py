"""proker machines."""

from argparse import ArgumentParser, Namespace

from proker.commands import pays
from proker.commands.progress import watched
from proker.poker import casino, machine_fields
from proker.work import Steps, Work
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command
from shared.saving.saved_file import Unreadable
from shared.terminals.streams import warn


def _to_be_changed(options: Namespace) -> casino.CasinoMachine | None:
    """The machine that --machine names, or else the one that has the name already."""
    from proker.saving import machines

    if "machine" in options:
        return pays.kept_machine(options.dir, options.machine)
    try:
        return machines.called(machines.load(options.dir), options.keep)
    except Unreadable:  # keeping the new machine sets the file aside, and says so
        return None


def _keep(options: Namespace) -> None:
    from proker.saving import machines

    old = _to_be_changed(options)
    if not old and not options.denomination:
        raise UsageProblem("a new machine needs --denomination, as in 0.25.")
    is_copy = old and old.name.casefold() != options.keep.casefold()
    if is_copy and machines.called(machines.load(options.dir), options.keep):
        raise UsageProblem(f"there is a machine called {options.keep}: --remove it first.")
    machine = pays.described(options, old)._replace(name=options.keep)
    try:
        set_aside = machines.keep(options.dir, machine).kept
    except Refused as refusal:
        raise UsageProblem(str(refusal)) from None
    if not options.json:
        pays.echo(pays.Subject(machine))
    if set_aside:
        warn("proker", f"{machines.FILE} was damaged, and is kept as {set_aside.name}.")


def _solved(kept: list[casino.CasinoMachine]) -> Steps[list[casino.CasinoMachine]]:
    """The same machines, once the solver has each one's return in its cache."""
    from proker.solver.returns import expected_return

    for done, machine in enumerate(sorted(kept, key=lambda it: it.variant.name)):
        yield done / len(kept)
        expected_return(machine.table)
    return kept


def _machines(options: Namespace) -> None:
    from proker.saving import machines
    from proker.saving.members import machine_members
    from proker.saving.saves import data_folder
    from proker.study.comparison import compared, comparison_lines

    if options.keep:
        _keep(options)
    elif stray := [it for it in pays.DESCRIBING if getattr(options, it, None) is not None]:
        raise UsageProblem(f"--{stray[0].replace('_', '-')} describes a machine: add --keep NAME.")
    if options.remove:
        machines.remove(options.dir, pays.kept_machine(options.dir, options.remove).name)
    kept = watched("Working out the returns", Work(_solved(machines.load(options.dir))))
    worths = compared(kept, options.by == "hour")
    if options.json:
        rows = [
            machine_members(machine) | {"percent": float(100 * returned), "an_hour": float(hour)}
            for machine, returned, hour in worths
        ]
        print_json({"machines": rows})
    elif worths:
        print(*comparison_lines(worths, False), "For perfect play, with cash back.", sep="\n")
    else:
        print(f"No machine is kept in {data_folder(options.dir).absolute()}.")
        print("--keep adds one, and --dir looks in another folder.")


def _arguments(parser: ArgumentParser) -> None:
    either, name = parser.add_mutually_exclusive_group().add_argument, checked(machine_fields.name)
    described = "add one as the flags describe, or change only what they give"
    either("--keep", type=name, metavar="NAME", help=described)
    either("--remove", type=name, metavar="NAME", help="forget one")
    pays.add_table(parser)
    pays.add_cash_back(parser)
    pays.add_plays(parser)
    pace = checked(whole_number(1, casino.MOST_PACE, "The number of deals"))
    described = f"deals an hour (default: {casino.USUAL_PACE})"
    parser.add_argument("--pace", type=pace, metavar="N", help=described)
    parser.add_argument(
        "--by", choices=("return", "hour"), help="what to sort by (default: return)"
    )
    add_json(parser)


COMMANDS = (Command("machines", "keep and compare casino machines", _arguments, _machines),)
