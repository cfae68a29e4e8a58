import sys

import pygame
import pytest

from shared.screen import keys
from shared.terminals.window import keyboard as module
from shared.terminals.window.keyboard import FULL_SCREEN, Keyboard
from tests.shared.terminals.window.events import let_go, press, text

pytestmark = pytest.mark.usefixtures("dummy_driver")


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([press(pygame.K_e), text("é"), press(pygame.K_F5)], ["é", keys.F5]),
        ([press(pygame.K_c, pygame.KMOD_LCTRL | pygame.KMOD_RALT), text("ć")], ["ć"]),
        ([press(pygame.K_a, pygame.KMOD_LCTRL, pygame.KSCAN_Q)], ["<Ctrl-A>"]),
        ([press(pygame.K_q, pygame.KMOD_RALT, pygame.KSCAN_Q), text("@")], ["@"]),
        ([press(pygame.K_KP_8), press(pygame.K_KP_8, pygame.KMOD_NUM), text("8")], [keys.UP, "8"]),
        (
            [press(pygame.K_RETURN, pygame.KMOD_LALT), press(pygame.K_RETURN)],
            [FULL_SCREEN, keys.ENTER],
        ),
        ([press(pygame.K_a, pygame.KMOD_CAPS, pygame.KSCAN_Q), text("A")], ["by place"]),
    ],
)
def test_events_become_keys(events, expected):
    assert typed(Keyboard(), events, {"q": "by place"}) == expected


def typed(keyboard, events, places=None):
    return [key for event in events for key in keyboard.keys_of(event, places or {}, 0)]


@pytest.mark.parametrize(
    ("events", "key"), [([press(pygame.K_DOWN)], keys.DOWN), ([press(pygame.K_x), text("x")], "x")]
)
def test_a_key_repeats_only_while_it_is_down(events, key):
    keyboard = Keyboard()
    assert typed(keyboard, events) == [key]
    assert [keyboard.repeat(now) for now in (0.39, 0.4, 0.42, 9, 9)] == [None, key, None, key, None]
    assert typed(keyboard, [let_go(99)]) == [] and keyboard.repeat(10) == key
    assert typed(keyboard, [let_go()]) == [] and keyboard.repeat(11) is None


def test_repeats_that_the_system_piled_up_during_slow_work_are_dropped():
    held = [press(pygame.K_x), *[text("x")] * 30, let_go()]
    assert typed(Keyboard(), held * 2) == ["x", "x"]


@pytest.mark.parametrize(
    "event", [press(pygame.K_RETURN, pygame.KMOD_LALT), press(pygame.K_ESCAPE)]
)
def test_what_switches_or_leaves_never_repeats(event):
    keyboard = Keyboard()
    assert typed(keyboard, [event]) and keyboard.repeat(9) is None


@pytest.mark.parametrize(
    ("is_latin", "key", "mod", "place", "sent", "expected"),
    [
        (False, "р", 0, pygame.KSCAN_H, "р", "h"),
        (False, "р", pygame.KMOD_LSHIFT, pygame.KSCAN_H, "Р", "H"),
        (False, ";", 0, pygame.KSCAN_Q, ";", "q"),  # Greek
        (False, "ф", pygame.KMOD_LCTRL, pygame.KSCAN_A, "ф", "<Ctrl-A>"),
        (False, "1", 0, pygame.KSCAN_1, "1", "1"),
        (True, "h", 0, pygame.KSCAN_H, "р", "h"),  # Windows names the keys of any layout in Latin
        (True, "z", 0, pygame.KSCAN_Z, "я", "z"),
        (True, "h", 0, pygame.KSCAN_H, "Ͱ", "h"),  # the first of the Greek letters
        (True, "a", 0, pygame.KSCAN_A, "Ḁ", "Ḁ"),  # the first of the later Latin ones
        (True, ",", 0, pygame.KSCAN_M, ",", ","),  # French
        (True, "a", 0, pygame.KSCAN_Q, "â", "â"),
        (True, "e", pygame.KMOD_RALT, pygame.KSCAN_E, "€", "€"),
    ],
)
def test_without_latin_letters_a_key_goes_by_its_place(
    monkeypatch, is_latin, key, mod, place, sent, expected
):
    assert module.has_latin_letters()
    monkeypatch.setattr(module, "has_latin_letters", lambda: is_latin)
    assert typed(Keyboard(), [press(ord(key), mod, place), text(sent)]) == [expected]


def test_ctrl_c_interrupts():
    with pytest.raises(KeyboardInterrupt):
        typed(Keyboard(), [press(pygame.K_c, pygame.KMOD_LCTRL)])


def test_a_macs_keypad_types_one_digit(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert typed(Keyboard(), [press(pygame.K_KP_2), text("2")]) == ["2"]


def failing():
    raise pygame.error("no owner")


@pytest.mark.parametrize(
    ("get_text", "expected"),
    [
        (lambda: "José", keys.paste("José")),
        (b"Jos\xe9".decode, keys.paste("José")),
        (failing, module.NO_PASTE),
    ],
)
@pytest.mark.parametrize(
    "event", [press(pygame.K_v, pygame.KMOD_LCTRL), press(pygame.K_INSERT, pygame.KMOD_LSHIFT)]
)
def test_no_clipboard_ends_a_game(monkeypatch, get_text, expected, event):
    monkeypatch.setattr(pygame.scrap, "get_text", get_text)
    assert typed(Keyboard(), [event]) == [expected]
