import re

import pytest

from lpoker.store import Store
from shared.errors import FileProblem
from shared.terminals.frames import fitted_to_height
from tests.golden import FOLDER, buttons_of
from tests.lpoker.fixtures import contents
from tests.lpoker.screens.tables import NAMES, notice, seat


@pytest.mark.parametrize(("seed", "shown"), [(12345678, "12345678"), (123456789, "given")])
def test_the_seed_is_shown_if_it_fits(play, seed, shown):
    assert notice(play("lpoker", "", seed=seed)).endswith(f"Seed {shown}")


@pytest.mark.parametrize("key", "fclh")
def test_our_own_screens_restore_the_game_by_themselves(play, saved, key):
    screen = play("lpoker", key)
    assert "José" in screen.text and not screen.showed("RESTORE first")


def test_without_a_game_they_say_so(play):
    assert notice(play("lpoker", "f")) == "There is no game here yet: BEGIN deals one."


@pytest.mark.parametrize(
    ("quiet", "told"), [("r<Down>", "r e<End>x<Escape>"), ("f", "f<Enter>"), ("h", "hz")]
)
def test_a_notice_moves_no_key(play, saved, quiet, told):
    before, after = play("lpoker", quiet), play("lpoker", told)
    assert notice(before) != notice(after)
    assert buttons_of(before.screen) == buttons_of(after.screen)


def test_the_menus_keys_are_shown_and_clicked_on_a_terminal_of_24_rows(play):
    shown = fitted_to_height(play("lpoker", "", seed=None).rows, 24)[-1]
    column = "".join(glyph for glyph, _ in shown).index("Ledger")
    assert "Settle up" in play("lpoker", f"<Click:24,{column}>", seed=None).text


def test_a_letter_means_one_thing_on_all_our_screens():
    meanings = {}
    for path in (FOLDER / "lpoker").glob("*.txt"):
        cells = "\n".join(re.findall(r"^ ?\d+\|.*", path.read_text("utf-8"), re.M)[:25])
        keys = "\n".join(cells.splitlines()[-2:])
        hints = [
            *re.findall(r"[ ╡]([A-Z]) (\w+)", keys),
            *re.findall(r" ([A-Z]) \.\.\. (\w+)", cells),
        ]
        for letter, meaning in hints:
            meanings.setdefault(letter, set()).add(meaning)
    del meanings["Y"], meanings["N"]  # which answer questions
    assert len(meanings) > 10 and meanings.keys().isdisjoint("BDRSQ")
    assert {letter: it for letter, it in meanings.items() if len(it) > 1} == {}


def test_how_long_the_1988_messages_stay(play, pauses):
    play("lpoker", "a r b21<Enter>20<Enter>y")
    assert pauses == [3, 2, 2]


def test_a_warning_too_long_for_its_row_waits_in_a_pop_up(play, saved, tmp_path, monkeypatch):
    loaded = Store(tmp_path).load()._replace(warnings=("word " * 16,))
    monkeypatch.setattr(Store, "load", lambda _: loaded)
    assert "All Data Restored, but:" in play("lpoker", "r").text


def test_a_failed_restore_forgets_the_game_and_leaves_its_reason(play, saved, tmp_path):
    def keys(console):
        yield "r"
        (tmp_path / "LPOKER.DBF").write_bytes(b"x")
        yield "r<Space>"
        assert "LPOKER.DBF" in notice(console)
        yield "a"

    assert play("lpoker", keys).showed("Please BEGIN or RESTORE first.")


def test_a_save_that_is_given_up_says_why_at_the_menu(play, saved, monkeypatch):
    def refuse(*_):
        raise FileProblem("The disk is full")

    monkeypatch.setattr(Store, "update", refuse)
    assert notice(play("lpoker", "r ex<Escape><Escape>")) == "The disk is full."


def test_a_result_for_a_deal_that_is_gone_is_refused(play, saved, tmp_path):
    def keys(_):
        yield "f12"
        seat(tmp_path, NAMES[:3])
        yield "<Enter><Space>"

    assert "Not saved." in notice(play("lpoker", keys)) and "LPOKERLG.DBF" not in contents(tmp_path)
