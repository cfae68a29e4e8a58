import pytest

from lpoker.names import matches, near_match, short_names, the_one_called
from shared.errors import Refused

KNOWN = ["José", "Ann", "Anna", "Cy Young", "Christopher", "Bob", "Zoë", "Dave Lee", "Dave Kim"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[("JOSE\u0301", "José"), ("Zoe", "Zoë"), ("zo", "Zoë"), ("ann", "Ann"), ("anna", "Anna")],
        *[("lee", "Dave Lee"), ("dave k", "Dave Kim"), (" bob ", "Bob")],
    ],
)
def test_a_name_is_found_by_any_start_that_fits_nobody_else(typed, name):
    assert KNOWN[the_one_called(typed, KNOWN)] == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("an", "more than one name: Ann, Anna"),
        ("dave", "more than"),
        ("Sy", "Nobody"),
        ("", "Nobody"),
    ],
)
def test_any_other_start_is_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        the_one_called(typed, KNOWN)


def test_accents_and_spaces_count_between_names_that_differ_in_no_more():
    names = ["José", "Jose", " Al", "Al"]
    assert [matches(it, names) for it in ("josé", "JOSE", " al", "al")] == [[0], [1], [2], [3]]


@pytest.mark.parametrize(("people", "end"), [(20, "P19, P20."), (21, "P19, P20 and others.")])
def test_a_refusal_lists_twenty_names_at_most(people, end):
    with pytest.raises(Refused, match=f"{end}$"):
        the_one_called("Zed", [f"P{it + 1}" for it in range(people)])


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        *[("Jose", "José"), ("Anne", "Ann"), ("Cy", "Cy Young"), ("Christofer", "Christopher")],
        *[("Bbo", "Bob"), ("Ed", None), ("Rob", None), ("C", None), ("??", None)],
    ],
)
def test_near_matches(typed, known):
    assert near_match(typed, KNOWN) == known


def test_long_names_are_told_apart():
    names = ["Bartholomew Smith", "Bartholomew Jones", "Christopher1", "Christopher2", "Al"]
    assert short_names(names, 10) == ["B.Smith", "B.Jones", "Christo#3", "Christo#4", "Al"]
