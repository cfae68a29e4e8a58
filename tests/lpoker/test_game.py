import pytest

from lpoker.game import Damaged, from_rows

NUMBER = "12345678"


def test_twenty_players_may_have_names_of_twenty_five_letters():
    names = [f"{seat:x>25}" for seat in range(20)]
    assert from_rows((name, [NUMBER]) for name in names).names == names


@pytest.mark.parametrize(
    ("name", "slots", "message"),
    [
        ("", [NUMBER], "has no name for player 2"),
        ("x" * 26, [NUMBER], "has a name of more than 25 characters for player 2"),
        ("Bea", [NUMBER] * 2, "gives Al 1 number, but Bea 2"),
        ("Bea", ["9" * 30], f"has '{'9' * 20}' for Bea in game 1, not 8 digits"),
    ],
)
def test_a_damaged_row_is_told_by_its_player(name, slots, message):
    with pytest.raises(Damaged) as damage:
        from_rows([("Al", [NUMBER]), (name, slots)])
    assert str(damage.value) == message
