from tests.faults import unix_only


def test_each_qr_code_says_which_games_it_holds(play):
    shown = "b2<Enter>12<Enter>y Ann<Enter>Bob<Enter> d#"
    assert "1 to 10" in play("lpoker", shown).text
    assert "11 to 12" in play("lpoker", f"{shown}<Space>").text


def test_the_last_code_says_done_and_eleven_games_need_two(play):
    shown = "b1<Enter>11<Enter>y Ann<Enter> d#"
    assert "next ten" in play("lpoker", shown).line(12)
    screen = play("lpoker", "r d#<Space>")
    assert "11 to 11" in screen.line(12) and "done" in screen.line(12)


def test_escape_at_the_numbers_shows_nobody_elses(play, saved):
    assert "00123456" in play("lpoker", "r d<Space>").text
    assert "RESTORE" in play("lpoker", "r d<Space><Escape>").text


def test_a_name_too_long_for_a_code_keeps_its_turn(play, saved, monkeypatch):
    monkeypatch.setattr("lpoker.qr.code_for", lambda *_: None)
    screen = play("lpoker", "r d#")
    assert "too long for a QR code" in screen.line(24) and "Game List for José" in screen.text


def test_ten_games_need_one_code_and_a_terminal_without_blocks_gets_none(play):
    assert (
        "Game List for Bob" in play("lpoker", "b2<Enter>10<Enter>y Ann<Enter>Bob<Enter> d#x").text
    )
    screen = play("lpoker", "r d#", "--charset", "ascii")
    assert "cannot draw" in screen.line(24) and "Game List for Ann" in screen.text


@unix_only
def test_keys_that_were_typed_ahead_never_pass_a_privacy_box(start, saved):
    with start("lpoker") as pty:
        pty.expect("QUIT")
        pty.expect("Press a key", after="rd")
        pty.expect("Ann Lee", after=" " * 9)
        pty.expect("Press a key")
        assert b"98765432" not in pty.raw
        pty.expect("98765432", after=" ")
