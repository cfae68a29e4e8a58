"""Ways into the screens that the menu does not need. Each is imported when it is opened."""

from lpoker.screens.desk import Desk


def display(desk: Desk) -> None:
    from lpoker.screens import display

    display.display(desk)


def take_final_bids(desk: Desk) -> None:
    from lpoker.screens import final_bids

    final_bids.take_final_bids(desk)


def host(desk: Desk) -> None:
    from lpoker.screens import host

    host.host(desk)


def show_ledger(desk: Desk) -> None:
    from lpoker.screens import ledger

    ledger.show_ledger(desk)


def practise(desk: Desk) -> None:
    from lpoker.screens import practice

    practice.practise(desk)


def print_sheets(desk: Desk) -> None:
    from lpoker.screens import printing

    printing.print_sheets(desk)


def referee(desk: Desk) -> None:
    from lpoker.screens import referee

    referee.referee(desk)


def show_season(desk: Desk) -> None:
    from lpoker.screens import season

    season.show_season(desk)


def select(desk: Desk) -> None:
    from lpoker.screens import select

    select.select(desk)
