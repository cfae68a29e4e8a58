import doctest
from pathlib import Path


def test_the_examples_of_what_is_promised():
    page = Path(__file__).parents[1] / "docs" / "api.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed
