import pytest

from lpoker.store import Store
from lpoker.store.folder import LEDGER_FILE
from shared.errors import FileProblem
from tests.lpoker.fixtures import contents
from tests.lpoker.screens.tables import NAMES, notice, seat, words
from tests.lpoker.screens.test_referee import ONE_RESULT


@pytest.mark.parametrize(("length", "shown"), [(78, "x" * 78), (79, "x" * 75 + "...")])
def test_a_notice_is_cut_only_if_it_is_wider_than_the_frame(desk, length, shown):
    desk.view.notice("x" * length)
    assert desk.console.line(24) == f"║{shown}║"


def test_clearing_takes_all_between_the_title_and_the_notice(desk):
    for row in range(1, 26):
        desk.console.write(row, 2, "¿")
    desk.view.clear()
    assert [row for row in range(1, 26) if "¿" in desk.console.line(row)] == [1, 24, 25]


@pytest.mark.parametrize(("length", "gap"), [(62, " "), (63, "  ")])
def test_the_frame_opens_as_wide_as_the_keys_in_it_need(desk, length, gap):
    desk.view.footer([("K", "x" * length)])
    assert f"═╡{gap}K {'x' * length} ╞═" in desk.console.line(25)


def test_news_is_told_once(play, saved):
    assert notice(play("lpoker", "r hz")).startswith("That key does nothing here")
    assert notice(play("lpoker", "r hz<Down>")).startswith("Up, Down Move the bar")


def test_how_long_the_1988_messages_stay(play, pauses):
    play("lpoker", "a r b21<Enter>20<Enter>y")
    assert pauses == [3, 2, 2]


@pytest.mark.parametrize(("length", "is_a_pop_up"), [(78, False), (79, True)])
def test_a_warning_too_long_for_its_row_waits_in_a_pop_up(
    play, saved, tmp_path, monkeypatch, length, is_a_pop_up
):
    loaded = Store(tmp_path).load()._replace(warnings=("word " * 15 + "x" * (length - 75),))
    monkeypatch.setattr(Store, "load", lambda _: loaded)
    assert ("All Data Restored, but:" in play("lpoker", "r").text) == is_a_pop_up


def test_a_failed_restore_forgets_the_game_and_leaves_its_reason(play, saved, tmp_path):
    def keys(console):
        yield "r"
        (tmp_path / "LPOKER.DBF").write_bytes(b"x")
        yield "r<Space>"
        assert "LPOKER.DBF" in console.line(24)
        yield "a"

    assert play("lpoker", keys).showed("Please BEGIN or RESTORE first.")


def test_a_save_that_is_given_up_says_why_at_the_menu(play, saved, monkeypatch):
    def refuse(*_):
        raise FileProblem("The disk is full")

    monkeypatch.setattr(Store, "update", refuse)
    assert notice(play("lpoker", "r ex<Escape><Escape>")) == "The disk is full."


def test_a_result_for_a_deal_that_is_gone_is_refused_in_a_pop_up(play, saved, tmp_path):
    def keys(console):
        yield "r f12"
        seat(tmp_path, NAMES[:3])
        yield "<Enter>"
        assert any("Not saved." in console.line(row) for row in range(2, 24))
        yield "<Space>"

    assert "Not saved." in notice(play("lpoker", keys)) and LEDGER_FILE not in contents(tmp_path)


def test_an_edit_says_that_it_is_saved(play, saved):
    assert notice(play("lpoker", "r e<End>x<Escape>")) == "Saved."


def test_a_name_that_another_copy_has_changed_is_taken_up(play, saved, tmp_path):
    def keys(_):
        yield ONE_RESULT
        Store(tmp_path).merge("007", "Bond")
        yield "l<Escape>s"

    assert words(play("lpoker", keys), 6, 10, 35) == "Bond"
