from shared.screen.cells import Screen
from shared.terminals.headless import HeadlessTerminal


def test_so_many_timed_waits_run_out_before_each_key():
    terminal = HeadlessTerminal("abc", patience=2)
    assert [terminal.read(Screen(), 1) for _ in range(6)] == [None, None, "a", None, None, "b"]
    assert terminal.read(Screen(), None) == "c"


def test_beeps_are_counted():
    terminal = HeadlessTerminal("")
    terminal.beep()
    assert terminal.beeps == 1
