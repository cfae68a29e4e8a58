from proker.saving import saves


def test_a_thousand_hands_at_once(play, tmp_path):
    assert "1,000 hands" in play("proker", "z<Up><Enter><Down*3><Enter>").text
    assert saves.load_game(saves.data_file(tmp_path, saves.LAST_GAME_FILE)).hands == 1000
