from tests.proker.screens.watching import pad, said


def test_a_long_line_of_the_chart_leaves_room_for_all_the_holds(play, monkeypatch):
    monkeypatch.setattr("proker.screens.table.coach.line_that_applies", lambda *_: "x" * 300)
    played = play("proker", "<Enter>h", patience=0)
    assert [line for line in played.lines if "xxx" in line] == [f"║ {'x' * 76} ║"] * 2


def test_best_choice_says_when_it_holds_nothing(play):
    def keys(console):
        yield "<Enter>b"
        while "HELD" in console.text():
            yield "<Enter><Enter>b"

    played = play("proker", keys)
    assert said(played) == "Best Choice holds nothing: Return draws five new cards."
    assert "HELD" not in played.text


def test_a_hand_is_typed_by_mouse(play):
    def keys(console):
        yield "a"
        yield from (pad(console, it) for it in [*"K♥Q♥J♥T♥2♣", "<Enter>"])

    assert "All 32 Holds: K♥ Q♥ J♥ 10♥ 2♣" in play("proker", keys).text
