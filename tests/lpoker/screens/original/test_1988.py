import pytest

from lpoker.store import Store
from shared.screen.colours import BLACK, GREEN, GREY, Style
from tests.lpoker.fixtures import GAME, SAMPLES, contents
from tests.lpoker.screens.tables import NAMES, seat

BAR = Style(BLACK, GREY)
BEGIN = "b 2<Enter> 3<Enter> y"


def test_the_bar_wraps_and_quit_says_goodbye(play):
    assert play("lpoker", "<Escape><Up>").style(17, 17) == BAR
    assert "Goodbye" in play("lpoker", "<Up><Enter>").farewell


@pytest.mark.parametrize("key", "aePDs")
def test_functions_need_a_game(play, key):
    assert "Please BEGIN or RESTORE first." in play("lpoker", key, patience=0).line(13)


def test_restore_without_files_creates_nothing(play, tmp_path):
    screen = play("lpoker", "r", patience=0)
    assert "All Data Restored" in screen.line(13) and "No game was found" in screen.line(24)
    assert contents(tmp_path) == {}


def test_restore_shows_why_a_game_is_refused(play, tmp_path):
    (tmp_path / "LPOKER.DBF").write_bytes(b"x" * 200)
    assert "LPOKER.DBF is cut short" in play("lpoker", "r").text


def test_begin_deals_and_saves_in_dbase(play, tmp_path):
    play("lpoker", f"{BEGIN} <Space>Ann,<Space><Enter> Peña€<Enter>")
    game, file_format, *_ = Store(tmp_path).load()
    assert (game.names, game.games, file_format) == ([" Ann", "Peña"], 3, "dbase")


def test_counts_over_twenty_become_twenty(play):
    screen = play("lpoker", "b 25<Enter> 99<Enter>")
    assert screen.showed("Maximum number of players = 20")
    assert screen.showed("Maximum number of games = 20")
    assert screen.line(10)[27:54] == "Number of players ..... 20 "


@pytest.mark.parametrize("keys", ["0<Enter>3<Enter>", "2<Enter>x<Enter>", "<Escape><Escape>y"])
def test_zero_is_asked_again(play, keys):
    screen = play("lpoker", f"b {keys}")
    assert screen.cursor == (10, 52) and "1 to 20" in screen.line(24)


def test_no_asks_again_and_enter_keeps_a_value(play):
    screen = play("lpoker", "b 2<Enter>3<Enter> n <Enter>7<Enter>")
    assert (screen.line(10)[51], screen.line(12)[51]) == ("2", "7")


def test_escape_at_the_confirmation_restores(play, saved):
    assert "Game List for José" in play("lpoker", "b 2<Enter>3<Enter> <Escape> d").text


def test_escape_among_the_names_leaves_the_files_and_no_game(play, saved, tmp_path):
    assert play("lpoker", f"r {BEGIN} Ann<Enter><Escape> d").showed("Please BEGIN")
    assert contents(tmp_path) == contents(SAMPLES / "1988")


def test_a_duplicate_must_be_corrected_before_escape_works(play):
    screen = play("lpoker", f"{BEGIN} Ann<Enter> ANN<Enter>")
    assert "Improper entry." in screen.line(11) and "number 1" in screen.line(1)
    assert screen.style(5, 10) == Style(GREEN)
    assert "Improper entry." in play("lpoker", f"{BEGIN} <Enter> x <Escape>").line(11)


def test_an_arrow_that_raises_the_box_keeps_the_highlight(play, saved):
    blanked = "r e <Delete*4><Down>"
    assert play("lpoker", blanked).style(4, 10) == BAR
    assert play("lpoker", f"{blanked} x Al<Down><Up>").cursor == (4, 12)


def test_edit_wraps_keeps_the_column_and_keeps_the_format(play, saved, tmp_path):
    assert play("lpoker", "r e <End><Up>").cursor == (6, 14)
    play("lpoker", "r e <End><Up>X<Enter>")
    assert Store(tmp_path).load()[:2] == (GAME.renamed(["José", "  Ann Lee", "007 X"]), "1988")
    assert set(contents(tmp_path)) == {"LPOKER.DBF", "LPOKERNO.DBF"}


def test_add(play, saved, tmp_path):
    screen = play("lpoker", "r a 18<Enter> 2<Enter> n 1<Escape> y Dee<Enter>")
    assert screen.showed("room for 17 more") and screen.showed("players ...... 4")
    game = Store(tmp_path).load().game
    assert (game.players[:3], game.names[3], game.games) == (GAME.players, "Dee", 2)


def test_escape_in_add_drops_only_the_new_players(play, saved):
    screen = play("lpoker", "r a 2<Enter> y Dee<Enter><Escape> s")
    assert "007" in screen.text and "Dee" not in screen.text


def test_display_never_shows_a_name_beside_numbers(play, saved):
    screen = play("lpoker", "r d<Space>")
    assert screen.line(5)[7:33] == "Game No. 2  ..... 77712345"
    assert "José" not in screen.text


def test_select_flashes_and_displays_in_list_order(play, saved):
    chosen = "r s <Up><Enter><Enter>"
    screen = play("lpoker", chosen)
    assert [screen.style(row, 12).blink for row in (4, 5, 6)] == [True, False, True]
    assert play("lpoker", chosen, "--no-blink").line(4)[35] == "*"
    assert "Game List for 007" in play("lpoker", f"{chosen} d<Space><Space>").text


def test_a_conflict_with_another_copy_is_reported(play, saved, tmp_path):
    def keys(_):
        yield "r e X"
        Store(tmp_path).update(Store(tmp_path).load(), GAME.renamed(["A", "B", "C"]))
        yield "<Escape>"

    assert "Not saved. Another copy" in play("lpoker", keys).text
    assert Store(tmp_path).load().game.names == ["A", "B", "C"]


def test_a_failed_save_can_be_retried(play, tmp_path):
    def keys(console):
        (tmp_path / "LPOKER.DBF").mkdir()
        yield f"{BEGIN} A<Enter>B<Enter>"
        assert "is a folder" in console.text()
        (tmp_path / "LPOKER.DBF").rmdir()
        yield "<Enter>"

    play("lpoker", keys)
    assert Store(tmp_path).load().game.names == ["A", "B"]


def test_a_missing_shell_is_only_a_message(play, monkeypatch):
    monkeypatch.setenv("COMSPEC", "/no/such/shell")
    assert "/no/such/shell cannot be started" in play("lpoker", "!").text


@pytest.mark.parametrize("typed", ["", "0", "x"])
def test_a_count_that_is_no_number_keeps_the_game_in_memorys(play, saved, typed):
    screen = play("lpoker", f"r b{typed}<Enter>{typed}<Enter>")
    assert " 3 " in screen.line(10) and " 2 " in screen.line(12)


def test_escape_after_correcting_the_last_name_leaves_the_saved_deal(play, saved, tmp_path):
    before = contents(tmp_path)
    assert "Nothing was dealt" in play("lpoker", "b1<Enter>1<Enter>y <Enter>x Zed<Escape>").line(24)
    assert contents(tmp_path) == before


def test_add_confirms_nobody_and_takes_escape_for_yes(play, saved):
    assert "...... 3" in play("lpoker", "r a<Enter>").line(12)
    assert "Nobody was added" in play("lpoker", "r a-1<Enter>y").line(24)
    assert play("lpoker", "r a1<Enter><Escape>").cursor == (7, 10)


@pytest.mark.parametrize(("seated", "last_column"), [(3, 62), (11, 61), (19, 60)])
def test_where_the_strip_about_room_ends(play, seated, last_column):
    names = "".join(f"P{seat}<Enter>" for seat in range(seated))
    screen = play("lpoker", f"b{seated}<Enter>1<Enter>y{names} a20<Enter>", patience=0)
    assert screen.line(1).index("═", 20) == last_column


def test_edit_resumes_the_key_that_raised_the_box_and_insert_lasts_until_then(play, saved):
    assert "x  Ann Lee" in play("lpoker", "r e<Insert><Down>x").line(5)
    screen = play("lpoker", "r e<Insert><Up><Delete*3>josé<Up> x Z<Escape> !")
    assert screen.cursor == (5, 15) and "  An! Lee" in screen.line(5)


def test_a_control_letter_is_any_key_and_a_field_ignores_ctrl_j(play, saved):
    assert "00123456" in play("lpoker", "r d<Ctrl-A>").text
    assert play("lpoker", "b1<Ctrl-J><Ctrl-A>").cursor == (10, 53)


@pytest.mark.parametrize("typed", ["+2", "<Space>2"])
def test_begin_keeps_a_count_unless_a_digit_comes_first(play, saved, typed):
    assert " 3 " in play("lpoker", f"r b{typed}<Enter><Enter>").line(10)


@pytest.mark.parametrize(("typed", "count"), [("&7", 7), ("&8", 0), ("+2", 2), ("<Space>2", 2)])
def test_add_reads_its_count_as_basic_did(play, saved, typed, count):
    assert f" {count} " in play("lpoker", f"r a{typed}<Enter>").line(10)


def test_twenty_of_each_is_not_too_many(play):
    screen = play("lpoker", "b20<Enter>20<Enter>")
    assert "Is this correct" in screen.text and not screen.showed("Maximum")


def test_a_third_digit_of_a_count_types_over_the_second(play):
    assert play("lpoker", "b123").line(10)[51:54] == "13 "


def test_escape_at_the_confirmation_restores_on_an_empty_screen(play, saved):
    screen = play("lpoker", "b2<Enter>2<Enter><Escape>", patience=0)
    assert "All Data Restored" in screen.text and "Number of players" not in screen.text


def test_add_can_fill_the_table_and_waits_five_seconds_if_it_would_overflow(play, saved, pauses):
    screen = play("lpoker", "r a18<Enter>17<Enter>")
    assert "Total number of players ...... 20" in screen.text and pauses == [2, 5]


def test_the_strip_is_as_wide_for_room_for_ten_as_for_more(play, tmp_path):
    seat(tmp_path, NAMES[:10])
    screen = play("lpoker", "r<Wait>a11<Enter>", patience=0)
    assert [column for column in range(1, 81) if screen.style(1, column) == BAR] == [*range(19, 63)]


def test_enter_in_edit_goes_to_the_start_of_the_next_name(play, saved):
    assert play("lpoker", "r e<End><Enter>").cursor == (5, 10)


def test_the_title_comes_back_for_a_second_blank_name_and_after_a_correction(play):
    for keys in ("<Enter>x<Enter>", "<Enter>xAnn<Enter>"):
        assert "═ Enter / Edit Names ═" in play("lpoker", f"{BEGIN}{keys}").line(1)


def test_a_blank_name_is_called_blank(play):
    assert "A name cannot be blank." in play("lpoker", f"{BEGIN}<Enter>").line(24)


def test_a_stray_key_leaves_selects_bar_and_a_click_chooses_a_name(play, saved):
    assert play("lpoker", "r sz").screen.focus == (4, 10)
    assert "Game List for 007" in play("lpoker", "r s<Click:6,10>d").text


def test_whoever_is_away_is_named_even_if_nothing_is_printed(play, saved):
    assert "Away, so no sheet: José." in play("lpoker", "r h<Space><Escape> p<Escape>").line(24)


def test_what_a_pasted_name_lost_is_told_there_and_at_the_menu(play):
    pasted = f"{BEGIN}<Paste:{'Ann Ж'.encode().hex()}><Enter>"
    assert "Name 1: " in play("lpoker", pasted).line(24)
    assert "Name 1: " in play("lpoker", f"{pasted}Bob<Enter>").line(24)


def test_adds_confirmation_leaves_nothing_of_what_was_typed(play, saved):
    assert play("lpoker", "r a02<Enter>").line(12)[24:79].rstrip().endswith("...... 5")
