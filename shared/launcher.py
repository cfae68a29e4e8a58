"""The shelf command, which is also every other program when it is called by that one's name."""

import sys
from pathlib import Path

from shared.runner import catalogue
from shared.runner.program import Context, Program, load


def _menu(context: Context) -> None:
    from shared.runner.menu.running import run_menu

    run_menu(context, "Shareware Shelf", list(catalogue.PROGRAMS))


PROGRAM = Program("shelf", _menu, members=(*catalogue.NAMES, "install", "records"))


def main() -> int:
    called = Path(sys.argv[0]).name.lower().removesuffix(".exe")
    return (load(called) if called in catalogue.NAMES else PROGRAM).main()
