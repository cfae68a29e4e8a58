import pytest

from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.cells import PLAIN
from shared.widgets import prompt
from tests.shared.widgets.consoles import typing


def test_a_prompt_says_why_and_asks_again():
    said = []
    console = typing("x<Enter> 123<Backspace>€<Enter>")
    answer = prompt.ask(console, prompt.Field(1, 1, 2, PLAIN), whole_number(1, 9), said.append)
    assert answer.value == 1
    assert ["whole number" in said[0], "room for" in said[1], "437" in said[2]] == [True] * 3


@pytest.mark.parametrize(
    ("typed", "answer", "is_refused"),
    [
        ("ab<Home><Insert>X", "Xab", False),
        ("abc<Home><Insert>X", "abc", True),
        ("abc<Home>X", "Xbc", False),
    ],
)
def test_a_full_field_can_be_typed_over_but_takes_nothing_in_between(typed, answer, is_refused):
    said = []
    given = prompt.ask(typing(f"{typed}<Enter>"), prompt.Field(1, 1, 3, PLAIN), str, said.append)
    assert (given.value, said) == (answer, ["There is room for only 3 here."] * is_refused)


@pytest.mark.parametrize(
    ("place", "kind", "second"),
    [((1, 1), None, "b"), ((1, 9), None, "typed"), ((2, 1), "name", "b")],
)
def test_a_paste_goes_on_only_into_the_same_field_or_one_of_its_kind(place, kind, second):
    console = typing(keys.paste("a\nb\n") + "typed<Enter>")
    fields = [prompt.Field(*it, 5, PLAIN) for it in ((1, 1), place)]
    assert [prompt.ask(console, it, str, print, kind=kind).value for it in fields] == ["a", second]
