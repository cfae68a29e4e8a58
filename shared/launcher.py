"""The shelf command, which is also every other program when it is called by that one's name."""

import sys
from pathlib import Path

from shared.runner import catalogue
from shared.runner.program import Machine, Program, load

NAMES = (*catalogue.PROGRAMS, "pasgames")


def _menu(machine: Machine) -> None:
    from shared.runner.menu import run_menu

    run_menu(machine, "Shareware Shelf", list(catalogue.PROGRAMS))


PROGRAM = Program("shelf", _menu, members=(*NAMES, "install", "records"))


def main() -> int:
    called = Path(sys.argv[0]).name.lower().removesuffix(".exe")
    return (load(called) if called in NAMES else PROGRAM).main()
