import pytest

from shared.console import Console
from shared.screen import keys
from shared.screen.cells import Area, MouseUse
from shared.terminals.headless import HeadlessTerminal

CLICK, FIELD = keys.click(9, 9), Area(1, 1, 2, 2)


class Desk(HeadlessTerminal):
    def __init__(self, *typed):
        super().__init__(typed)
        self.reports, self.uses = [], []

    def report_clicks(self, wanted):
        self.reports.append(wanted)

    def read(self, screen, seconds):
        self.uses.append(screen.mouse_use)
        return super().read(screen, seconds)


def typing(*typed):
    return Console(Desk(*typed))


def pasting(text, *typed):
    """With the cursor in a field, and the paste just arrived."""
    console = typing(keys.paste(text), *typed)
    console.cursor = (1, 1)
    assert console.key_within(None) is None and console.is_pasting
    return console


def test_a_paste_is_typed_into_a_field_but_never_into_a_timed_wait():
    console = pasting("abc", "x", "y")
    assert [console.key(), console.key_within(1), console.key()] == ["a", "x", "y"]


def test_the_rest_of_a_paste_does_not_answer_the_next_round():
    console = pasting("abc", "x")
    console.drop_spare_keys()
    assert console.key() == "x"


def test_a_hot_key_is_served_within_its_block_and_is_no_answer():
    console, served = typing("?", "?", "a", "?"), []
    with console.hot_keys({"?": lambda: served.append(console.write(1, 1, "Help"))}):
        assert console.key() == "a"
    assert console.key() == "?"
    assert len(served) == 2 and not console.text().strip()


def test_the_key_that_ends_a_pause_is_kept_unless_it_is_discarded():
    console = typing(None, "a", "b", "c")
    assert console.pause(1) and not console.pause(1)
    console.discard("b")
    assert console.key() == "a" and not console.pause(1)
    console.discard("b")
    assert console.key() == "c"


def test_the_length_of_the_last_wait_is_known(monkeypatch):
    monkeypatch.setattr("shared.console.monotonic", iter([100, 102.5]).__next__)
    console = typing("a")
    assert console.last_wait == 0
    console.key()
    assert console.last_wait == 2.5


def test_a_pause_follows_only_the_wheel_and_each_block_puts_the_mouse_back():
    console = typing("a", None, "b", "c")
    with console.scrolling("u", "d"), console.pointing(FIELD):
        console.key()
        console.pause(1)
        console.key()
    console.key()
    following = MouseUse(("u", "d"), FIELD, over_buttons=False, is_pausing=False)
    pausing = MouseUse(("u", "d"), is_pausing=True)
    assert console.terminal.uses == [following, pausing, following, MouseUse()]


@pytest.mark.parametrize(
    "block", [Console.mouse, Console.hovering, lambda console: console.pointing(FIELD)]
)
def test_the_mouse_is_taken_for_the_length_of_a_block_that_uses_it(block):
    console = typing(*"abcd")
    console.key()
    assert console.terminal.reports == []
    with block(console):
        console.key()
        console.key()
    assert console.terminal.reports == [True]
    console.key()
    assert console.terminal.reports == [True, False]


def test_a_button_takes_the_mouse_at_once_but_an_animation_does_not_give_it_back():
    console = typing(None, None, "a")
    console.button(FIELD, "b")
    console.pause(1)
    console.forget_buttons()
    console.pause(1)
    assert console.terminal.reports == [True]
    console.key()
    assert console.terminal.reports == [True, False]


@pytest.mark.parametrize(
    ("before", "keeps_the_mouse"),
    [
        (["a"], False),
        ([CLICK], True),
        ([CLICK, "a"], False),
        ([CLICK, "down"], True),
        (["down"], False),
        (["a", keys.point(keys.OVER, 1, 1)], False),
    ],
)
def test_text_can_be_selected_unless_the_reader_came_by_mouse(before, keeps_the_mouse):
    console = typing(*before, "z")
    console.button(FIELD, "b")
    with console.scrolling("up", "down"):
        for _ in before:
            console.key()
    with console.mouse(False):
        console.key()
    assert console.terminal.reports[-1] == keeps_the_mouse
