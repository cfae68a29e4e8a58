import json
import shutil

import pytest

from proker.chart import shelf
from proker.poker.pay_table import PayTable
from proker.poker.variants import JACKS
from shared.saving.user import user_folder
from tests.scenes.proker.ready_chart import SAMPLE

NINE_SIX, KEY = PayTable(JACKS), "jacks 800,50,25,9,6,4,3,2,1 in 70"


@pytest.fixture
def path():
    return user_folder() / "charts.json"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry["lines"].pop(),
        lambda entry: entry.update({"return": [2, 1]}),
        lambda entry: entry["examples"].reverse(),
        lambda entry: entry["exceptions"][0].update(deals=1),
    ],
)
def test_a_chart_that_was_changed_is_not_believed_and_its_file_is_set_aside(path, spoil):
    chart, stored = shelf.recall(NINE_SIX, 70), json.loads(path.read_text())
    spoil(stored["charts"][KEY])
    path.write_text(json.dumps(stored))
    assert shelf.recall(NINE_SIX, 70) is None
    shelf.keep(chart, 70)
    assert shelf.recall(NINE_SIX, 70) == chart
    assert json.loads(next(path.parent.glob("*.bad")).read_text()) == stored


def test_a_chart_cannot_pass_for_that_of_other_pays(path):
    path.write_text(path.read_text().replace("jacks 800,", "jacks 900,"))
    assert shelf.recall(PayTable(JACKS, (900, *NINE_SIX.pays[1:])), 70) is None


def test_version_1_opens_and_keeps_its_charts_until_they_are_derived_again(path):
    chart = shelf.recall(NINE_SIX, 70)
    shutil.copy(SAMPLE.with_name("charts-1.json"), path)
    old = json.loads(path.read_text())["charts"][KEY]
    assert shelf.recall(NINE_SIX, 70) is None
    shelf.keep(chart, 30)
    assert json.loads(path.read_text())["charts"][KEY] == old
    shelf.keep(chart, 70)
    assert shelf.recall(NINE_SIX, 70) == chart and not list(path.parent.glob("*.bad"))


def test_the_oldest_chart_makes_room(monkeypatch):
    monkeypatch.setattr(shelf, "_MOST_CHARTS", 2)
    chart = shelf.recall(NINE_SIX, 70)
    for length in (30, 70, 40):
        shelf.keep(chart, length)
    assert [bool(shelf.recall(NINE_SIX, it)) for it in (30, 70, 40)] == [False, True, True]


def test_a_newer_file_is_left_alone(path):
    chart = shelf.recall(NINE_SIX, 70)
    path.write_text('{"version": 3}')
    shelf.keep(chart, 70)
    assert path.read_text() == '{"version": 3}' and shelf.recall(NINE_SIX, 70) is None
