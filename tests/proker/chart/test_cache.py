import json
import shutil
from dataclasses import replace
from fractions import Fraction

import pytest

from proker.chart import cache
from proker.chart.chart import Sign
from proker.chart.patterns import Pattern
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
        lambda entry: entry["exceptions"][0]["signs"][0].append(True),
    ],
)
def test_a_chart_that_was_changed_is_not_believed_and_its_file_is_set_aside(path, spoil):
    chart, stored = cache.recall(NINE_SIX, 70), json.loads(path.read_text())
    spoil(stored["charts"][KEY])
    path.write_text(json.dumps(stored))
    assert cache.recall(NINE_SIX, 70) is None
    cache.keep(chart, 70)
    assert cache.recall(NINE_SIX, 70) == chart
    assert json.loads(next(path.parent.glob("*.bad")).read_text()) == stored


def test_a_chart_cannot_pass_for_that_of_other_pays(path):
    path.write_text(path.read_text().replace("jacks 800,", "jacks 900,"))
    assert cache.recall(PayTable(JACKS, (900, *NINE_SIX.pays[1:])), 70) is None


def test_version_1_opens_and_keeps_its_charts_until_they_are_derived_again(path):
    chart = cache.recall(NINE_SIX, 70)
    shutil.copy(SAMPLE.with_name("charts-1.json"), path)
    old = json.loads(path.read_text())["charts"][KEY]
    assert cache.recall(NINE_SIX, 70) is None
    cache.keep(chart, 30)
    assert json.loads(path.read_text())["charts"][KEY] == old
    cache.keep(chart, 70)
    assert cache.recall(NINE_SIX, 70) == chart and not list(path.parent.glob("*.bad"))


def test_the_last_60_charts_are_kept(path):
    chart, stored = cache.recall(NINE_SIX, 70), json.loads(path.read_text())
    others = {f"other {n}": {"lines": [], "examples": [], "return": [1, 1]} for n in range(59)}
    charts = {"other 0": others["other 0"]} | stored["charts"] | others
    path.write_text(json.dumps(stored | {"charts": charts}))
    for length in (70, 40):
        cache.keep(chart, length)
    *older, again, newest = json.loads(path.read_text())["charts"]
    assert (older, again, newest) == ([*others][1:], KEY, KEY.replace("in 70", "in 40"))


def test_the_file_may_have_two_million_bytes(path):
    for size, is_read in ((2_000_000, True), (2_000_001, False)):
        path.write_bytes(path.read_bytes().ljust(size))
        assert bool(cache.recall(NINE_SIX, 70)) == is_read


@pytest.mark.parametrize(
    ("change", "is_sound"),
    [
        ({"better": 31, "deals": 1, "signs": (Sign(2, False, True),)}, True),
        ({"better": 32}, False),
        ({"signs": (Sign(2, False, True),) * 3}, False),
    ],
)
def test_any_exception_that_can_be_comes_back_and_no_other(change, is_sound):
    chart = cache.recall(NINE_SIX, 70)
    chart = replace(chart, value=Fraction(), penalties=[chart.penalties[0]._replace(**change)])
    cache.keep(chart, 70)
    assert cache.recall(NINE_SIX, 70) == (chart if is_sound else None)


def test_a_chart_with_a_line_in_other_words_is_derived_again(monkeypatch):
    chart, name = cache.recall(NINE_SIX, 70), Pattern.name.fget
    with monkeypatch.context() as another_release:
        reworded = property(lambda it: name(it).replace("two pair", "two pairs"))
        another_release.setattr(Pattern, "name", reworded)
        cache.keep(chart, 70)
    assert cache.recall(NINE_SIX, 70) is None


def test_a_newer_file_is_left_alone(path):
    chart = cache.recall(NINE_SIX, 70)
    path.write_text('{"version": 3}')
    cache.keep(chart, 70)
    assert path.read_text() == '{"version": 3}' and cache.recall(NINE_SIX, 70) is None
