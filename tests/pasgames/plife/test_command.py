def test_it_prints_rle_on_request_and_takes_no_steps_as_a_number(plife):
    rle = "x = 6, y = 1, rule = B3/S23\n3ob2o!\n"
    assert plife("OOO.OO", "--rle", "--steps", "0") == (0, rle, "")


def test_it_says_when_no_cell_is_left(plife):
    empty = "x = 0, y = 0, rule = B3/S23\n!\n"
    assert plife("O", "--rle", "--steps", "1") == (0, empty, "plife: no cell is alive\n")


def test_steps_need_a_file(command):
    status, _, errors = command("plife", "--steps", "0")
    assert status == 2 and "--steps needs a FILE" in errors
