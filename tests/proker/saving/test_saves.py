import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proker.poker.game import Game, Mistake
from proker.poker.parsing import parse_hand
from proker.poker.rules import PRESETS, Preferences
from proker.saving import saves
from proker.words.phrase import Complaint

SAMPLES = Path(__file__).parents[1] / "samples"


def test_every_released_format_opens():
    assert saves.load_config(SAMPLES) == (
        Preferences(french=True, coach=True, eight_count=3),
        PRESETS[1],
    )
    assert saves.load_rules(SAMPLES / "version-1.rules") == PRESETS[2]._replace(
        hands=50, credit=200
    )
    mistakes = [Mistake(parse_hand("As Ks Qs Js 9d"), 31, 25)]
    results = [0, 0, 0, 1, 0, 0, 2, 0, 3, 6]
    assert saves.load_game(SAMPLES / "version-1.game") == Game(
        PRESETS[1], 42, 1234, 25, -50, results, 6, 4, 3, mistakes
    )


@pytest.mark.parametrize(("hold", "bet"), [(0, 1), (31, 100)])
def test_a_mistake_at_either_end_of_its_range_is_kept(tmp_path, hold, bet):
    game = Game(PRESETS[0], 1, mistakes=[Mistake(parse_hand("As Ks Qs Js 9d"), hold, bet)])
    saves.save_game(tmp_path / "g", game)
    assert saves.load_game(tmp_path / "g") == game


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_resaved_by_notepad_opens(tmp_path, encoding):
    original = SAMPLES / "version-1.game"
    (tmp_path / "g").write_bytes(original.read_text().replace("\n", "\r\n").encode(encoding))
    assert saves.load_game(tmp_path / "g") == saves.load_game(original)


@given(st.data(), st.sampled_from([None, -(10**30), 1.5, "x", [], [[]], {}, True]))
def test_any_impossible_value_is_named(tmp_path, data, junk):
    document = json.loads((SAMPLES / "version-1.game").read_text())
    part = data.draw(st.sampled_from([document, document["rules"], document["mistakes"][0]]))
    name = data.draw(st.sampled_from(sorted(set(part) - {"mistakes", "rules", "proker"})))
    part[name] = junk
    (tmp_path / "g").write_text(json.dumps(document))
    with pytest.raises(Complaint, match=name):
        saves.load_game(tmp_path / "g")
