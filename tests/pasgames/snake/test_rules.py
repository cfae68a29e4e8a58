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
