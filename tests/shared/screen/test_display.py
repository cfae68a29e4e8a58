import locale
from types import SimpleNamespace

import pytest

from shared.screen import display
from shared.screen.display import Display, default_charset, default_depth

TURNED = {"LC_CTYPE": "C.UTF-8"}  # as Python leaves it, when it finds the C locale


def test_a_display_has_everything_unless_it_is_told_otherwise():
    assert Display() == Display(depth="true", charset="utf8", blink=True, sound=True)


@pytest.mark.parametrize(
    ("platform", "encoding", "utf8_mode", "environment", "charset"),
    [
        ("win32", "cp1252", 0, {}, "utf8"),
        ("linux", "UTF-8", 0, {"LANG": "en_GB.UTF-8"}, "utf8"),
        ("linux", "IBM437", 0, {}, "cp437"),
        ("linux", "ISO-8859-1", 0, {}, "latin1"),
        ("linux", "ISO-8859-15", 0, {}, "latin1"),
        ("linux", "ANSI_X3.4-1968", 1, {"LC_CTYPE": "UTF-8", "LANG": "C"}, "utf8"),
        ("linux", "ANSI_X3.4-1968", 1, {"LANG": "en_US.UTF-8"}, "utf8"),
        ("linux", "ANSI_X3.4-1968", 1, {"LC_ALL": "C", "LANG": "en_US.UTF-8"}, "ascii"),
        ("linux", "KOI8-R", 0, {}, "ascii"),
        ("linux", "UTF-8", 1, TURNED | {"LANG": "C"}, "ascii"),
        ("linux", "UTF-8", 1, TURNED | {"LANG": "POSIX"}, "ascii"),
        ("linux", "UTF-8", 1, TURNED, "utf8"),
        ("linux", "UTF-8", 0, TURNED | {"LANG": "C"}, "utf8"),
        ("linux", "UTF-8", 1, {"LANG": "C", "LC_CTYPE": "en_GB.UTF-8"}, "utf8"),
    ],
)
def test_the_charset_comes_from_the_locale(
    monkeypatch, platform, encoding, utf8_mode, environment, charset
):
    flags = SimpleNamespace(utf8_mode=utf8_mode)
    monkeypatch.setattr(display, "sys", SimpleNamespace(platform=platform, flags=flags))
    monkeypatch.setattr(display, "os", SimpleNamespace(environ=environment))
    monkeypatch.setattr(locale, "getencoding", lambda: encoding)
    assert default_charset() == charset


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, "mono"),
        ({"COLORTERM": "truecolor", "NO_COLOR": ""}, "true"),
        ({"TERM": "tmux-256color"}, "256"),
        ({"TERM": "mystery"}, "16"),
        ({"TERM": "xterm"}, "256"),
        ({"TERM": "putty"}, "256"),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, "256"),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "screen", "COLORTERM": "truecolor", "TMUX": "/socket"}, "true"),
    ],
)
def test_depth_comes_from_the_environment(environment, depth):
    assert default_depth("utf8", environment) == depth
