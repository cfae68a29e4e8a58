from types import SimpleNamespace

import pytest

from lpoker.screens.club.unsettled import Unsettled
from tests.lpoker.screens.tables import NAMES, words


@pytest.mark.parametrize(
    ("debts", "last"), [(10, "Jj owes Zed $1.00"), (11, "and 2 more: see the Ledger")]
)
def test_ten_debts_fit_and_more_are_counted(desk, debts, last):
    balances = dict.fromkeys(NAMES[:debts], -100) | {"Zed": 100 * debts}
    Unsettled(desk, SimpleNamespace(balances=balances)).draw()
    assert [words(desk.console, 21, *it) for it in ((4, 41), (42, 78))] == [
        "Ii owes Zed $1.00",
        last,
    ]


def test_long_names_and_sums_keep_to_their_column(desk):
    balances = {"Bartholomew": -100_000_000, "Maximilian": 100_000_000}
    Unsettled(desk, SimpleNamespace(balances=balances)).draw()
    line = words(desk.console, 17, 4, 78)
    assert len(line) == 37 and line[10:].startswith(" owes Maximilian $1,000,000")


def test_the_debts_show_at_once_and_tab_is_offered_only_until_they_are_carried(play, saved):
    assert "Not settled yet" in play("lpoker", "r f12<Enter><Escape> b").line(16)
    screen = play("lpoker", "r b<Tab><Enter><Enter>")
    assert words(screen, 22, 3, 78) == "They go into the new deal."
