"""The dialog for a save that failed."""

from collections.abc import Callable
from typing import TypeVar

from shared.console import Console
from shared.errors import FileProblem
from shared.screen import keys
from shared.widgets import popup

T = TypeVar("T")

CHOICE = "Press Esc to give up, or another key to try again ..."


def insist(
    console: Console,
    save: Callable[[], T],
    explain: Callable[[FileProblem], str] = "{}.".format,
    choice: str = CHOICE,
    hopeless: tuple[type[FileProblem], ...] = (),
) -> T:
    """Try until it works. If the user gives up, or trying is hopeless, the problem is raised."""
    while True:
        try:
            return save()
        except hopeless:
            raise
        except FileProblem as problem:
            with console.hot_keys({}):
                if popup.message(console, explain(problem), choice) == keys.ESCAPE:
                    raise
