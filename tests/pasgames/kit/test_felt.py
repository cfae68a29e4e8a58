def test_a_choices_buttons_go_once_it_is_made(play):
    screens = play("baccarat", "b", seed=3).history  # a deal without a natural
    asking = next(it for it in screens if "Banker or Player?" in it)
    dealing = next(it for it in screens if "The computer bets" in it)
    assert "Banker" in asking.splitlines()[19] and "Banker" not in dealing.splitlines()[19]
