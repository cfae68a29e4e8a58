from shared.screen import keys


def test_a_paste_too_long_for_its_field_is_cut_at_the_end_and_says_so(play):
    name = "Abcdefghijklmnopqrstuvwxyz0123"
    played = play("lpoker", f"b2<Enter>1<Enter>y {keys.paste(name)}")
    assert name[:25] in played.text and played.showed("The paste was cut")
