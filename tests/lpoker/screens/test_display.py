def test_each_qr_code_says_which_games_it_holds(play):
    shown = "b2<Enter>12<Enter>y Ann<Enter>Bob<Enter> d#"
    assert "1 to 10" in play("lpoker", shown).text
    assert "11 to 12" in play("lpoker", f"{shown}<Space>").text
