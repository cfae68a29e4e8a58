import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proker.poker.game import Game, OldMistake
from proker.poker.parsing import parse_hand
from proker.poker.pay_table import PayTable
from proker.poker.rules import PRESETS, GameRules, Preferences
from proker.poker.variants import JACKS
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
    mistakes = [OldMistake(parse_hand("As Ks Qs Js 9d"), 31, 25)]
    results = [0, 0, 0, 1, 0, 0, 2, 0, 3, 6]
    assert saves.load_game(SAMPLES / "version-1.game") == Game(
        PRESETS[1], 42, 1234, 25, -50, results, 6, 4, 3, mistakes
    )


@pytest.mark.parametrize(("hold", "bet"), [(0, 1), (31, 100)])
def test_a_mistake_at_either_end_of_its_range_is_kept(tmp_path, hold, bet):
    game = Game(PRESETS[0], 1, old_mistakes=[OldMistake(parse_hand("As Ks Qs Js 9d"), hold, bet)])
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


def test_the_coach_is_off_at_first(tmp_path):
    assert not saves.load_config(tmp_path).preferences.coach


@pytest.mark.parametrize(
    "config",
    [
        saves.Config(
            Preferences(last_card_percent=0, eight_count=0), GameRules(PayTable(JACKS, (0,) * 9))
        ),
        saves.Config(
            Preferences(last_card_percent=100, eight_count=20),
            GameRules(PayTable(JACKS, (10**6,) * 9), hands=10**6, credit=10**6),
        ),
        saves.Config(
            rules=GameRules(PayTable(JACKS, (1601, 100, 50, 18, 12, 8, 6, 4, 2), coins=2))
        ),
    ],
)
def test_settings_at_the_ends_of_their_ranges_come_back(tmp_path, config):
    saves.save_config(tmp_path, config)
    assert saves.load_config(tmp_path) == config


@pytest.mark.parametrize(
    ("config", "member"),
    [
        (saves.Config(Preferences(last_card_percent=101)), "last_card_percent"),
        (saves.Config(rules=GameRules(hands=10**6 + 1)), "hands"),
    ],
)
def test_a_setting_past_its_range_is_named(tmp_path, config, member):
    saves.save_config(tmp_path, config)
    with pytest.raises(Complaint, match=member):
        saves.load_config(tmp_path)


@pytest.mark.parametrize(
    ("version", "spoil", "member"),
    [
        (1, lambda it: it["mistakes"][0].update(hold=32), "hold"),
        (1, lambda it: it.update(lines=3), "version"),
        (1, lambda it: it.update(version=2), "game"),
        (3, lambda it: it["rules"].pop("coins"), "coins"),
    ],
)
def test_what_a_game_of_its_version_cannot_be_is_named(tmp_path, version, spoil, member):
    document = json.loads((SAMPLES / f"version-{version}.game").read_bytes())
    spoil(document)
    (tmp_path / "g").write_text(json.dumps(document), encoding="utf-8")
    with pytest.raises(Complaint, match=f"{member}' is missing or impossible"):
        saves.load_game(tmp_path / "g")


def test_a_game_is_not_taken_for_rules():
    with pytest.raises(Complaint, match="is not a PROKER rules file"):
        saves.load_rules(SAMPLES / "version-1.game")


def test_files_are_found_in_any_case(tmp_path):
    (tmp_path / "PROKER_DATA").mkdir()
    (tmp_path / "PROKER_DATA" / "LAST.GAME").write_bytes(b"from DOS")
    assert saves.data_file(tmp_path, "Last.game").read_bytes() == b"from DOS"
