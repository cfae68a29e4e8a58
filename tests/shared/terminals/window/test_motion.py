from shared.art.svg import nothing
from shared.screen.cells import WHOLE
from shared.screen.sprites import Sprite
from shared.terminals.window.motion import POSE_SECONDS, Motion


def ball(row, column, **more):
    return Sprite("ball", nothing, ("still",), row, column, 1, 1, **more)


def looks(motion, sprite, *times):
    """The place and the pose at each time, or None while it is unseen."""
    found = [motion.seen({WHOLE: [sprite]}, now) for now in times]
    return [(it[0][1].row, it[0][1].column, *it[0][1].arguments) if it else None for it in found]


def places(motion, sprite, *times):
    return [look and look[:2] for look in looks(motion, sprite, *times)]


def test_it_keeps_one_speed_round_a_corner():
    sprite = ball(3, 5, seconds=4, via=((1, 1), (1, 5)))
    assert places(Motion(), sprite, 0, 1, 2, 3, 4, 9) == [
        (1, 1),
        (1, 3),
        (1, 5),
        (2, 5),
        (3, 5),
        (3, 5),
    ]


def test_sent_elsewhere_it_turns_from_where_it_is():
    motion = Motion()
    places(motion, ball(1, 9, seconds=2, via=((1, 1),)), 0)
    assert places(motion, ball(5, 5, seconds=2), 1, 2, 3) == [(1, 5), (3, 5), (5, 5)]


def test_a_new_one_is_unseen_until_its_delay_is_up_and_an_old_one_waits():
    motion = Motion()
    assert places(motion, ball(1, 1, delay=1), 0, 0.9, 1) == [None, None, (1, 1)]
    assert places(motion, ball(1, 3, delay=1, seconds=2), 2, 3, 4) == [(1, 1), (1, 1), (1, 2)]


def test_a_blast_goes_through_its_poses_once_and_is_gone():
    blast = ball(1, 1, seconds=2, poses=(("small",), ("large",)), fleeting=True)
    assert looks(Motion(), blast, 0.5, 1.4, 1.5, 2.5, 3) == [
        *[(1, 1, "small")] * 2,
        (1, 1, "large"),
        None,
        None,
    ]


def test_legs_go_round_until_it_arrives():
    horse = ball(1, 1, seconds=1, poses=(("in",), ("out",)))
    times = 0, 1.5 * POSE_SECONDS, 2.5 * POSE_SECONDS, 1
    assert [look[2] for look in looks(Motion(), horse, *times)] == ["in", "out", "in", "still"]


def test_a_new_look_does_not_start_the_journey_again():
    motion, sprite = Motion(), ball(1, 5, seconds=2, via=((1, 1),))
    looks(motion, sprite, 0)
    assert looks(motion, sprite._replace(arguments=("lit",), seconds=0), 1) == [(1, 3, "lit")]
    assert motion.is_moving(1) and not motion.is_moving(2)
    motion.finish()
    assert places(motion, sprite, 1) == [(1, 5)] and not motion.is_moving(1)


def test_a_sprite_that_names_no_time_is_at_its_new_place_at_once():
    motion = Motion()
    places(motion, ball(1, 1), 0)
    assert places(motion, ball(9, 9), 5) == [(9, 9)]


def test_it_can_change_its_poses_without_moving():
    motion = Motion()
    looks(motion, ball(1, 1), 0)
    waving = ball(1, 1, seconds=1, poses=(("wave",),))
    assert looks(motion, waving, 2, 2.5, 3) == [(1, 1, "wave"), (1, 1, "wave"), (1, 1, "still")]
