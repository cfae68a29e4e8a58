"""Ways into the screens that the table does not need. Each is imported when it is opened."""

from collections.abc import Callable
from functools import partial

from proker.screens.sitting import Sitting


def show_chart(sitting: Sitting) -> None:
    from proker.screens import chart

    chart.show_chart(sitting)


def show_history(sitting: Sitting) -> None:
    from proker.screens import reports

    reports.show_history(sitting)


def show_returns(sitting: Sitting) -> None:
    from proker.screens import reports

    reports.show_returns(sitting)


def show_bankroll(sitting: Sitting) -> None:
    from proker.screens import bankroll

    bankroll.show_bankroll(sitting)


def choose_speed(sitting: Sitting) -> None:
    from proker.screens import autoplay

    autoplay.choose_speed(sitting)


def new_machine(sitting: Sitting) -> None:
    from proker.screens import machines

    machines.new_machine(sitting)


def show_machines(sitting: Sitting) -> None:
    from proker.screens import machines

    machines.show_machines(sitting)


def choose_lines(sitting: Sitting) -> None:
    from proker.screens import machines

    machines.choose_lines(sitting)


def timed_test(sitting: Sitting) -> None:
    from proker.screens import timed_test

    timed_test.timed_test(sitting)


def change_game(sitting: Sitting) -> None:
    from proker.screens import settings

    settings.change_game(sitting)


def change_rules(sitting: Sitting) -> None:
    from proker.screens import settings

    settings.change_rules(sitting)


def change_preferences(sitting: Sitting, redraw: Callable[[], None]) -> None:
    from proker.screens import settings

    settings.change_preferences(sitting, redraw)


def choose_drill(sitting: Sitting) -> None:
    from proker.screens import drills

    drills.choose_drill(sitting, partial(show_chart, sitting))
