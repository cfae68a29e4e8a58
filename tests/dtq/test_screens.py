import re
import runpy
import shutil
from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from dtq import score_file
from dtq.faces import Kind
from dtq.keyboard import CELL_KEYS
from dtq.match import YOU, Match
from dtq.progress import Progress, Settings
from dtq.screens import board, play
from dtq.stages import GRIDS, STAGES
from shared.art import tunes
from shared.errors import FileProblem
from shared.runner.replay import spell_keys
from shared.screen.colours import LIGHT_RED
from tests.driver import Watched
from tests.dtq.looking import keys_shown, sides
from tests.golden import pictures_of
from tests.scenes.dtq import SEED, losing

PLAY = "1 1 1"


@pytest.fixture
def boards(monkeypatch):
    """Every board that is dealt, so that a test can play with perfect knowledge."""
    dealt = []

    class Open(board.Board):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            dealt.append(self)

    monkeypatch.setattr(play, "Board", Open)
    return dealt


def keys_for(table, cell, keyboard):
    if keyboard:
        yield spell_keys([CELL_KEYS[table.match.stage.cells][cell]])
        return
    columns, tried = table.match.stage.columns, set()
    while table.position.cursor != cell:
        is_in_column = (
            table.position.cursor % columns == cell % columns and table.position.cursor not in tried
        )
        tried.add(table.position.cursor)
        yield "<Down>" if is_in_column else "<Right>"
        assert table.position.cursor in table.match.in_play
    yield "<Space>"


def winning(table, keyboard):
    match = table.match
    while match.in_play:
        face = match.faces[table.position.cursor]
        for cell in [cell for cell in match.in_play if match.faces[cell] == face]:
            yield from keys_for(table, cell, keyboard)


def saved(folder):
    return score_file.load(folder)[0]


@pytest.mark.parametrize("keyboard", [False, True])
@pytest.mark.slow
def test_all_31_stages_to_the_ending_with_breaks(play, boards, tmp_path, keyboard):
    def session(stages):
        def keys(console):
            yield f"1 {1 + keyboard} 1"
            for _ in range(stages):
                yield from winning(boards[-1], keyboard)
                assert f"{boards[-1].match.stage.cells:>10}        0" in console.text()
                yield "<Enter>"
            last_screens.append(console.text())
            yield "<Escape><Escape>"

        return keys

    last_screens = []
    for stages, place in ((7, 8), (15, 23), (9, 1)):
        assert play("dtq", session(stages), history=False).ended
        assert saved(tmp_path).stage.number == place
    assert "beaten me at all 31 stages" in last_screens[-1] and saved(tmp_path).titles == 1
    assert list(dict.fromkeys(table.match.stage for table in boards)) == STAGES


def test_a_loss_is_recorded_and_does_not_advance(play, boards, tmp_path):
    def keys(_):
        yield "1 2 1"
        match = boards[-1].match
        while match.in_play:
            by_face = sorted(match.in_play, key=match.faces.__getitem__)
            for cell in (by_face[0], by_face[-1]):
                yield from keys_for(boards[-1], cell, keyboard=True)

    assert "Stage 1 again" in play("dtq", keys).text
    assert saved(tmp_path).stage == STAGES[0] and saved(tmp_path).best[0][1] >= 16


@pytest.mark.parametrize(
    "before", ["", "<Wait*20>", "<Wait*60>2 1", f"<Wait*60>{PLAY}<Space><Right><Space><Wait*16>"]
)
def test_escape_twice_exits_from_anywhere(play, before):
    assert "Options" in play("dtq", f"{before}<Escape>", patience=0).text
    assert play("dtq", f"{before}<Escape><Escape>", patience=0).ended


@pytest.mark.parametrize("before", ["2 1 1 1 1 1 1 1<PgDn>", f"{PLAY}<PgUp>"])
def test_escape_twice_exits_from_inside_a_hot_key(play, before):
    assert play("dtq", f"{before}<Escape><Escape>").ended


def test_options_apply_at_once_and_are_remembered(play, tmp_path):
    assert keys_shown(play("dtq", f"{PLAY}<Escape>2 1"))
    play("dtq", f"{PLAY}<Escape>3<Escape>")
    assert score_file.load(tmp_path)[1] == Settings(spots=True)


def test_page_up_resets_only_when_confirmed_and_only_in_play(play, tmp_path):
    score_file.save(tmp_path, Progress(STAGES[20]), Settings())
    play("dtq", f"{PLAY}<PgUp>n <Escape>6 2 1 1 1 1 1 1 1 <PgUp>y")
    assert saved(tmp_path).stage == STAGES[20]
    assert "Stage 1: Deux" in play("dtq", f"{PLAY}<PgUp>y<Escape>").text
    assert saved(tmp_path) == Progress()


def test_page_down_shows_groups_for_each_total(play):
    screen = play("dtq", "2 2 1 1 1 1 1 1 <PgDn>xxx", "--charset", "ascii")
    assert screen.showed(f"1 of {len(GRIDS)}") and sides(screen) == (0, 72, 0)
    names = [word for word in screen.text.split() if word.isupper() and word.isalpha()]
    assert len(names) > 60 and all(screen.text.count(name) >= 3 for name in names)


def test_hidden_moves_show_nothing_and_beep_at_a_miss(play, boards):
    screen = play("dtq", "2 1 4 1 2 1 2 1 sd")
    assert boards[-1].match.side == YOU and screen.terminal.beeps == 1
    assert play("dtq", "2 1 4 1 2 1 2 1 sd", "--mute").terminal.beeps == 0


def test_moves_are_hidden_only_in_practice(play, tmp_path):
    score_file.save(tmp_path, Progress(), Settings(hidden_moves=True))
    assert play("dtq", losing, seed=SEED).terminal.beeps == 0


def test_a_missing_score_file_is_written(play, tmp_path):
    assert "Writing score file" in play("dtq", "").history[10]
    assert saved(tmp_path) == Progress() and not play("dtq", "").showed("Writing")


@pytest.mark.parametrize("bad", [b"", b"1992", bytes(score_file.SIZE), bytes(10**6)], ids=len)
def test_a_bad_score_file_is_kept(play, tmp_path, bad):
    (tmp_path / "dtq.dat").write_bytes(bad)
    assert "Bad file - restarting" in play("dtq", "xxx", patience=0).text
    assert (tmp_path / "dtq.BAD").read_bytes() == bad and saved(tmp_path) == Progress()


def test_a_folder_in_the_way_is_a_red_message_and_a_failure(play, tmp_path):
    def keys(console):
        seen.append((console.line(11).strip(), console.rows[10][40][1].fg))
        yield "<Escape><Escape>"

    seen = []
    (tmp_path / "DTQ.DAT").mkdir()
    with pytest.raises(FileProblem, match="is a folder"):
        play("dtq", keys, patience=0)
    assert seen == [("Score file required", LIGHT_RED)]


def test_a_failed_save_in_mid_game_can_be_retried(play, boards, tmp_path):
    def keys(console):
        yield "1 2 1"
        (tmp_path / "DTQ.DAT").unlink()
        (tmp_path / "DTQ.DAT").mkdir()
        yield from winning(boards[-1], keyboard=True)
        assert "retry" in console.text()
        (tmp_path / "DTQ.DAT").rmdir()
        yield "r"

    play("dtq", keys)
    assert saved(tmp_path).stage == STAGES[1]


def test_a_second_copy_keeps_the_further_stage_and_the_other_settings(play, boards, tmp_path):
    def keys(_):
        yield "1 2 1"
        score_file.save(tmp_path, Progress(STAGES[20]), Settings(keyboard=True, spots=True))
        yield from winning(boards[-1], keyboard=True)

    assert "Next is stage 21" in play("dtq", keys).text
    assert score_file.load(tmp_path) == (Progress(STAGES[20]), Settings(True, True))


def test_two_copies_keep_the_better_scores_and_a_title():
    first, second = Progress().scored(12, 6).advanced(), Progress().scored(8, 10)
    assert first.joined(second) == second.joined(first) == Progress().scored(12, 10).advanced()
    assert Progress(STAGES[30]).joined(Progress(titles=1)) == Progress(titles=1)
    assert first.joined(Progress(STAGES[11])) == Progress(STAGES[11])


def test_a_newer_score_file_stays_as_it_is(play, boards, tmp_path):
    def keys(_):
        yield "1 2 1"
        yield from winning(boards[-1], keyboard=True)

    (tmp_path / "DTQ.DAT").write_bytes(newer := b"DTQ\x1a\2" + bytes(99))
    screen = play("dtq", keys)
    assert screen.showed("made by a newer version") and "Next is stage 2" in screen.text
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [newer]


def test_a_click_turns_a_cell_and_space_moves_off_one_that_is_up(play, boards):
    play("dtq", "2 3 1 1 1 1 1 1 <Click:9,18> <Click:9,30> <Click:9,18> <Space><Space>")
    assert boards[-1].match.turned == [7, 8, 9]


def test_a_faster_speed_shortens_every_wait_and_is_remembered(play, monkeypatch):
    def waits(keys):
        seconds.clear()
        play("dtq", f"{PLAY}{keys}<Space><Right><Space>")
        return [wait for wait in seconds[seconds.index(None) :] if wait]

    seconds, read = [], Watched.read
    monkeypatch.setattr(Watched, "read", lambda *it: seconds.append(it[2]) or read(*it))
    waits("")
    usual, fastest = waits(""), waits("<Escape>ss1")
    assert len(usual) == len(fastest) and sum(fastest) == pytest.approx(sum(usual) / 4)
    assert "Fastest" in play("dtq", "<Escape>").text


@pytest.mark.parametrize(
    ("changes", "typed"), [("", "2q>"), ("k", "éa/"), ("kk", "2q:"), ("k", "é<Escape>1a/")]
)
def test_keys_match_their_places_on_each_keyboard(play, boards, changes, typed):
    play("dtq", f"2 3 3 1 2 1 1 1 <Escape>{changes}1 {typed}")
    assert boards[-1].match.turned == [1, 9, 71]


def test_a_question_mark_that_is_a_cell_is_not_help(play, boards):
    play("dtq", "2 3 3 1 2 1 1 1 ?")
    assert boards[-1].match.turned == [CELL_KEYS[72].index("?")]


def test_capitals_alone_on_72_cells_raise_a_doubt(play):
    assert "Lock" in play("dtq", "2 3 3 1 2 1 1 1 Q").text
    assert "Lock" not in play("dtq", "2 3 3 1 2 1 1 1 wQ").text


@pytest.mark.parametrize("clones", [2, 3, 4])
def test_the_gallery_has_every_spot_as_often_as_the_series_does(play, clones):
    screen = play(
        "dtq", f"2 {clones - 1} 1 1 1 2 1 1<PgDn>{'x' * (clones - 1)}", "--charset", "ascii"
    )
    pages = [re.findall(r"\d\d", page) for page in screen.history[-clones:]]
    assert Counter(chain(*pages)) == {f"{number:02}": clones for number in range(1, 73)}


def test_settings_of_version_1_open(play, tmp_path):
    shutil.copy(Path(__file__).parent / "samples" / "version-1.cfg", tmp_path / "DTQ.CFG")
    options = play("dtq", "2 1 1 1 1 1 1 1<Escape>").text
    assert re.search(r"Speed: +Fast ", options) and re.search("Keyboard: +AZERTY", options)


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"version": 9}', "newer")])
def test_settings_that_cannot_be_read_are_not_dropped_in_silence(play, tmp_path, text, cause):
    (tmp_path / "DTQ.CFG").write_text(text)
    played = play("dtq", "<Escape>s")
    assert played.showed(cause) and played.showed("keyboard QWERTY")
    assert ("lasts until you leave" in played.text) == (cause == "newer")


def test_equal_scores_are_called_a_tie(play, monkeypatch):
    monkeypatch.setattr(Match, "score", lambda *_: 8)
    monkeypatch.setattr("dtq.screens.results.headline", lambda *it: headlines.append(it[2]))
    headlines = []
    play("dtq", losing, seed=SEED)
    assert headlines[-1] == "A TIE 8-8"


def test_the_computers_misses_and_matches_sound_different(play, monkeypatch):
    def end_turn(match, *rules, **more):
        if match.side != YOU:
            heard.add((match.is_matched, played[-1]))
        usual(match, *rules, **more)

    heard, played, usual = set(), [], Match.end_turn
    monkeypatch.setattr(Match, "end_turn", end_turn)
    monkeypatch.setattr(Watched, "play", lambda _, tune: played.append(tune))
    play("dtq", losing, seed=SEED)
    assert heard == {(True, tunes.MATCH), (False, tunes.MISS)}


def test_practice_stays_on_its_stage_and_leaves_the_players_place_alone(play, boards, tmp_path):
    def keys(_):
        yield "2 1 1 1 2 1 1 1"
        yield from winning(boards[-1], keyboard=True)
        yield "<Enter>"

    play("dtq", keys)
    assert [it.match.stage for it in boards] == [STAGES[0]] * 2 and saved(tmp_path) == Progress()


def test_the_package_runs_as_a_program(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["dtq", "--help"])
    with pytest.raises(SystemExit):
        runpy.run_module("dtq", run_name="__main__")
    assert "--seed" in capsys.readouterr().out


def test_enter_at_each_menu_keeps_the_settings(play, tmp_path):
    score_file.save(tmp_path, Progress(), chosen := Settings(keyboard=True, spots=True))
    assert keys_shown(play("dtq", "<Enter>" * 3))
    assert score_file.load(tmp_path)[1] == chosen


def test_a_setting_that_is_changed_back_is_saved_again(play, tmp_path):
    play("dtq", "<Escape>2 2")
    assert score_file.load(tmp_path)[1] == Settings()


def test_news_of_the_score_file_cannot_be_hurried_away(play):
    assert "Writing score file" in play("dtq", "<Space><Enter>", patience=0).text


@pytest.mark.parametrize(
    ("found", "news"),
    [
        (b"1992", "A bad score file is kept as DTQ.BAD."),
        (b"DTQ\x1a\2", "You can play, but your place will not be saved."),
    ],
    ids=["bad", "newer"],
)
def test_a_score_file_replaced_in_mid_game_is_reported_once(play, tmp_path, found, news):
    def keys(console):
        yield "<Escape>"
        (tmp_path / "DTQ.DAT").write_bytes(found)
        yield "2"
        assert news in console.text()
        yield "x 3"

    played = play("dtq", keys)
    assert news not in played.text and "Colour spots" in played.text


def test_starting_over_brings_back_the_title_and_nothing_of_the_board(play):
    assert play("dtq", f"{PLAY}<Escape>6").text == play("dtq", "").text


def test_the_opening_shows_each_series_and_ends_by_itself_or_at_any_key(play):
    whole = play("dtq", "", "--charset", "ascii")
    assert all(map(whole.showed, ("D E U X", "T R O I S", "Q U A T R E")))
    skipped = play("dtq", "<Wait>1", "--charset", "ascii", patience=0)
    assert skipped.text == whole.text and "Play or Practise?" in whole.text


def test_an_options_key_means_the_same_in_every_way_of_playing(play):
    def items(keys):
        return re.findall(r"║  (\w)  (\w+)", play("dtq", f"{keys}<Escape>").text)[-10:]

    alone, practising, two = map(items, (PLAY, "2 1 1 1 1 1 1 1", "<F2><Enter*3>"))
    assert alone == practising == two[:-1] and ("4", "Computer") in alone


def test_f3_is_the_options_and_esc_then_only_closes_them(play):
    assert play("dtq", f"{PLAY}<F3><Escape>").text == play("dtq", PLAY).text


def test_plain_spots_are_remembered_for_the_player(play):
    def kind(keys):
        played = play("dtq", f"{keys}<Space>", seed=None)
        return next(it.arguments[1] for it in pictures_of(played.screen) if it.side == "up")

    kinds = [kind(it) for it in ("1 1 3", "n 1 1<Enter>", "n 1 1 1<Escape>3 1", "n<Enter*3>")]
    assert kinds == [Kind.PLAIN, Kind.PLAIN, Kind.SPOT, Kind.SPOT]
