def test_the_game_can_be_chosen_on_the_command_line(play):
    assert "Deuces Wild" in play("proker", "", "--game", "deuces", patience=0).text
