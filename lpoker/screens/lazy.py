"""The screens that are imported only when they are opened, so that the menu starts quickly."""

from lpoker.screens.desk import Desk


def display(desk: Desk) -> None:
    from lpoker.screens.original import display

    display.display(desk)


def take_final_bids(desk: Desk) -> None:
    from lpoker.screens.club import final_bids

    final_bids.take_final_bids(desk)


def host(desk: Desk) -> None:
    from lpoker.screens.club import host

    host.host(desk)


def show_ledger(desk: Desk) -> None:
    from lpoker.screens.club import ledger

    ledger.show_ledger(desk)


def practise(desk: Desk) -> None:
    from lpoker.screens.practice import play

    play.practise(desk)


def print_sheets(desk: Desk) -> None:
    from lpoker.screens.original import printing

    printing.print_sheets(desk)


def referee(desk: Desk) -> None:
    from lpoker.screens.club import referee

    referee.referee(desk)


def show_season(desk: Desk) -> None:
    from lpoker.screens.club import season

    season.show_season(desk)


def select(desk: Desk) -> None:
    from lpoker.screens.original import select

    select.select(desk)


def explain(desk: Desk) -> None:
    from lpoker.screens import help

    help.explain(desk)
