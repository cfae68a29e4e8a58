from random import Random

from pasgames.snake import rules


def test_the_snake_wants_you_more_as_you_get_rich():
    pit = rules.Pit(Random(1))
    pit.you, pit.snake, pit.heading, pit.door, pit.treasure = (
        (9, 30),
        [(9, 9)],
        (1, 0),
        (8, 8),
        (8, 9),
    )
    assert pit.weights()[0, 1] == 0
    pit.loot = 200
    assert pit.weights() == {(-1, 1): 1, (0, -1): 1, (0, 1): 20, (1, -1): 1, (1, 0): 11, (1, 1): 1}


def test_any_segment_of_the_snake_eats_you_and_the_door_is_safe():
    pit = rules.Pit(Random(1))
    body = pit.snake.copy()
    pit.move_to(pit.door)
    assert pit.snake == body and not pit.is_eaten and len(body) == 6
    pit.move_to(body[-1])
    assert pit.snake == body and pit.is_eaten


def test_a_treasure_is_worth_25_and_another_appears():
    pit = rules.Pit(Random(1))
    pit.move_to(pit.treasure)
    assert pit.loot == 25 and pit.treasure not in (pit.you, pit.door)


def test_the_corners_can_be_reached_and_not_left():
    assert [rules.stepped(*it) for it in (((1, 1), (-1, -1)), ((16, 36), (1, 1)))] == [
        (0, 0),
        (17, 37),
    ]
    beyond = (((0, 5), (-1, 0)), ((5, 0), (0, -1)), ((17, 5), (1, 0)), ((5, 37), (0, 1)))
    assert [rules.stepped(*it) for it in beyond] == [None] * 4
