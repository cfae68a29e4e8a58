def test_a_pay_never_becomes_another_number(play):
    assert "9762" not in play("proker", "u<Down>976.2<Down>").text
    assert "100.0000%" in play("proker", "u<Down>976<Enter>").text
