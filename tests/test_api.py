import doctest
from pathlib import Path

from tests.scenes.proker.ready_chart import charted


def test_the_examples_of_what_is_promised():
    charted()  # or it would be derived
    page = Path(__file__).parents[1] / "docs" / "api.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed
