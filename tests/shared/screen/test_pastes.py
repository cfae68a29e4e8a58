import pytest

from lpoker.store import Store
from pasgames.kit import word_file
from shared.screen import keys
from shared.screen.pastes import TOO_LONG, Paste
from shared.terminals.key_decoder import PASTE_LIMIT, KeyDecoder

NAMES = "b3<Enter>1<Enter>y"


def test_lines_fill_the_names_and_nothing_after_them(play, tmp_path):
    paste = keys.paste("Ann O’Hara\r\n\r\n  \nDvořák\nJose\u0301\nq\n")
    assert "Dealt and saved" in play("lpoker", NAMES + paste).keys
    assert Store(tmp_path).load().game.names == ["Ann O'Hara", "Dvorák", "José"]


def test_a_long_name_is_cut_with_a_notice(play, tmp_path):
    screen = play("lpoker", NAMES + keys.paste("abcdefghijklmnopqrstuvwxyz0123\nB\nC\n"))
    assert "Name 1: The paste was cut" in screen.keys
    assert Store(tmp_path).load().game.names[0] == "abcdefghijklmnopqrstuvwxy"


def test_a_second_line_does_not_answer_another_question(play):
    assert play("lpoker", "b" + keys.paste("3\n4\ny\n")).cursor == (12, 52)
    assert "Play again" in play("guessit", keys.paste("42\nn\n"), seed=7).prompt


@pytest.mark.parametrize(("name", "text"), [("block", "\n\n"), ("bjgame", "0\n"), ("lpoker", "q")])
def test_a_paste_never_ends_a_program(play, name, text):
    assert not play(name, keys.paste(text)).ended


def test_a_cut_line_is_pointed_out_after_the_paste(play):
    assert "room for only 60" in play("block", keys.paste(f"A{' ' * 70}B\nC\n")).message


def test_a_paste_past_the_limit_is_refused_whole(play, tmp_path):
    assert "none was taken" in play("makefile", keys.paste("a\n" * PASTE_LIMIT)).message
    assert word_file.read(tmp_path / "WORDS.DAT") is None


def test_the_longest_paste_is_65535_characters():
    assert Paste("a" * 65_535).next_key("name") == "a"
    assert Paste("a" * 65_536).next_key("name") == TOO_LONG


def test_a_paste_is_kept_only_as_far_as_shows_that_it_is_too_long(monkeypatch):
    monkeypatch.setattr("shared.terminals.key_decoder.PASTE_LIMIT", 4)
    assert KeyDecoder({}).feed("\x1b[200~abcdefg\x1b[201~z") == [*"abcdz"]


def test_nothing_in_a_paste_swallows_its_end():
    decoder = KeyDecoder({})
    decoder.feed("\x1b[200~\x1b[M\x1b[201~")
    assert not decoder.is_in_paste
