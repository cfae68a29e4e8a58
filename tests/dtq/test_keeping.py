import pytest

from dtq import score_file
from dtq.duo import Duo, Handicap
from dtq.progress import Progress, Settings
from dtq.stage_setup import StageSetup
from dtq.stages import STAGES
from shared.errors import FileProblem
from shared.runner.replay import spell_keys
from shared.saving.game_file import GameFile, waiting
from shared.saving.players import FIRST
from shared.saving.records import records_file
from shared.saving.saved_file import Unreadable
from tests.scenes.dtq import DEUX, FOR_TWO, SEED
from tests.scenes.shelf import put_down
from tests.shared.runner.dealing import Dealing

BEGUN, REST = "1 2 1" + spell_keys(DEUX[:4]), spell_keys(DEUX[4:])
EXIT = "<Escape><Escape>"


@pytest.fixture
def sit(play):
    return lambda keys, **settings: play("dtq", keys, seed=None, chance=Dealing(SEED), **settings)


def test_a_continued_stage_counts_once_and_then_waits_no_more(sit, tmp_path):
    sit(BEGUN + EXIT)
    assert "Next is stage 2" in sit("c" + REST).text
    assert score_file.load(tmp_path)[0].stage.number == 2 and waiting(FIRST) == []
    assert records_file().read() == {"dtq": (1, 1, 1)}


def test_keys_keep_the_meaning_that_the_options_gave_them(sit):
    before = sit("1 1 1<Right><Space><Escape>2 1 w <Escape>k1 z")
    assert sit("c").text == before.text


def test_an_option_changed_on_the_way_out_holds(sit):
    sit(f"{BEGUN}<Escape>2<Escape>")
    continued = sit("c")
    assert "Arrows" in continued.text and "You  4" in continued.text


@pytest.mark.parametrize("keys", ["<PgUp>y", "<Escape>4"])
def test_a_stage_that_is_given_up_does_not_wait(sit, keys):
    sit(BEGUN + keys)
    assert waiting(FIRST) == []


def test_a_stage_from_another_folder_moves_no_place(sit, tmp_path):
    sit(BEGUN)
    score_file.save(tmp_path, Progress(STAGES[14]), Settings(keyboard=True))
    assert "your place is stage 15" in sit("c" + REST).text
    assert score_file.load(tmp_path)[0] == Progress(STAGES[14])


def test_a_win_that_could_not_be_saved_is_saved_next_time(sit, tmp_path):
    def keys(_):
        yield BEGUN
        (tmp_path / "DTQ.DAT").rename(tmp_path / "moved")
        (tmp_path / "DTQ.DAT").mkdir()
        yield REST

    assert "Score file required" in sit(keys).text
    (tmp_path / "DTQ.DAT").rmdir()
    (tmp_path / "moved").rename(tmp_path / "DTQ.DAT")
    assert "Next is stage 2" in sit("c").text
    assert records_file().read() == {"dtq": (1, 1, 1)}


@pytest.mark.parametrize(
    "setup",
    [
        StageSetup(STAGES[30], practising=False),
        StageSetup(STAGES[0], practising=True),
        StageSetup(STAGES[2], True, Duo(("Ann", "Zoë"), Handicap(1, 3, 2), (4, 5), 1)),
        StageSetup(STAGES[2], True, Duo(("Ann", "Bob"), Handicap(0, 1, 1))),
        StageSetup(STAGES[2], True, Duo(("Ann", "Bob"), Handicap(1, 9, 9))),
    ],
)
def test_a_setup_is_read_as_it_was_stored(setup):
    assert StageSetup.read(setup.stored()) == setup


@pytest.mark.parametrize(("stage", "keys"), [(32, "x"), (1, "cx")], ids=["setup", "steps"])
def test_one_that_cannot_be_continued_is_set_aside(sit, stage, keys):
    put_down("dtq", {"stage": stage, "practising": False})
    played = sit(keys)
    assert played.showed("cannot be continued") and "Play or Practise?" in played.text
    assert waiting(FIRST) == []


@pytest.mark.parametrize("option", "45", ids=["hidden moves", "alternate moves"])
def test_turns_are_played_again_by_the_rules_that_they_had(sit, option):
    two_pairs, miss = spell_keys(DEUX[:4]), spell_keys([DEUX[4], DEUX[6]])
    stray_key = f"<Space>{spell_keys(DEUX[8])}<Wait*200>"  # in the computer's turn
    turns = f"{two_pairs}{miss}{stray_key}"
    before = sit(f"<Wait*60> 2 1 1 1 2 1 1 1 {turns}<Escape>{option}1", patience=0)
    assert sit("c").text == before.text


@pytest.mark.parametrize("wrong", [{"side": 2}, {"starter": 2}, {"tries": 10}, {"worth": 10}])
def test_a_setup_out_of_range_is_unreadable(wrong):
    stored = StageSetup(STAGES[0], True, Duo(("Ann", "Bob"))).stored()
    with pytest.raises(Unreadable):
        StageSetup.read(stored | wrong)


def test_a_board_for_two_waits_under_their_names(sit):
    sit(f"{FOR_TWO} 1 1 2 1 1 1<Space>")
    (path,) = waiting(FIRST)
    file = GameFile.claimed(path)
    assert file.read()[0].setup["stage"] == 3  # the first of 24 cells
    file.close()
    assert "Ann and Bob: Deux, 24 cells" in sit("").text


def test_on_leaving_you_are_told_if_the_stage_could_not_be_kept(sit, monkeypatch):
    def begun(*_):
        raise FileProblem("no room")

    monkeypatch.setattr(GameFile, "begun", begun)
    assert "could not be kept up to here: no room." in sit(BEGUN + EXIT).text
