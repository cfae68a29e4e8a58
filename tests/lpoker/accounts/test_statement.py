import pytest

from lpoker.accounts.statement import short_names, text_cell


def test_long_names_are_told_apart():
    names = ["Bartholomew Smith", "Bartholomew Jones", "Christopher1", "Christopher2", "Al"]
    assert short_names(names, 10) == ["B.Smith", "B.Jones", "Christo#3", "Christo#4", "Al"]


@pytest.mark.parametrize(
    "name", ["=Ann", "+1", "-", "@Al", "007", " Al", "true", "May 5", "SEPT-1"]
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert text_cell(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "Émile", "P1", "May", "Trueman"])
def test_other_names_are_left_alone(name):
    assert text_cell(name) == name
