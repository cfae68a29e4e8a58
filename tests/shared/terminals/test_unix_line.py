import os
import sys

import pytest

from shared.screen import keys
from shared.screen.display import Display

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs termios")


def test_drags_and_the_wheel_arrive_as_well_as_clicks(monkeypatch):
    from shared.terminals import unix_line

    keyboard, typing = os.pipe()
    monkeypatch.setattr(unix_line, "_KEYBOARD", keyboard)
    with open(keyboard, "rb"), open(typing, "wb", buffering=0) as mouse:
        mouse.write(b"\x1b[<0;10;5M\x1b[<32;10;5M\x1b[<64;10;5M")
        line = unix_line.UnixLine(Display(), lambda: None)
        with line.opened():
            got = [line.next_key(0) for _ in range(3)]
    assert got == [keys.click(5, 10), keys.point("drag", 5, 10), keys.point("up", 5, 10)]
