import pytest

from lpoker.accounts.people import merger, near_match, person_called, regulars
from shared.errors import Refused
from tests.lpoker.fixtures import books_in, club

KNOWN = ["José", "Ann", "Cy Young", "Christopher", "Bob", "Dee"]


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        *[("Jose", "José"), ("Anne", "Ann"), (" ann", "Ann"), ("Cy", "Cy Young")],
        *[("CyYoung", "Cy Young"), ("Christofer", "Christopher"), ("Bbo", "Bob")],
        *[("Dan", None), ("Ed", None), ("Flo", None), ("Rob", None), ("C", None), ("??", None)],
    ],
)
def test_near_matches(typed, known):
    assert near_match(typed, KNOWN) == known


def test_the_same_letters_come_before_a_short_form():
    assert near_match("Jose", ["Joseph", "José"]) == "José"


def test_a_name_is_found_in_any_case_and_exactly_first():
    assert person_called("JOSE\u0301", KNOWN) == "José"
    assert [person_called(it, [" Al", "Al"]) for it in ("al", " al", "al ")] == ["Al", " Al", " Al"]
    with pytest.raises(Refused, match=r"nobody is called Jose; there are José, Ann, .*Dee$"):
        person_called("Jose", KNOWN)


def test_the_regulars_and_who_among_them_can_be_one_person(tmp_path):
    club(tmp_path)
    books = books_in(tmp_path)
    assert regulars(books) == ["Ann", "José", "Cy Young", "Flo", "Jose", "Dee"]
    assert merger(books, "Jose", "José") == ("Jose", "José")
    for other, why in (("Dee", "two people"), ("JOSÉ", "one name")):
        with pytest.raises(Refused, match=why):
            merger(books, other, "José")


def test_one_wrong_letter_in_four_is_a_near_match():
    assert near_match("Dale", ["Dave"]) == "Dave"


@pytest.mark.parametrize(("people", "end"), [(20, "P19, P20"), (21, "P19, P20 and others")])
def test_a_refusal_lists_twenty_names_at_most(people, end):
    with pytest.raises(Refused, match=f"{end}$"):
        person_called("Zed", [f"P{it + 1}" for it in range(people)])
